<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document {{namespaces}}>
  <w:body>{{body}}
    <w:sectPr>
      <w:headerReference w:type="default" r:id="header"/>
      <w:headerReference w:type="first" r:id="firstHeader"/>
      <w:pgSz w:w="{{width}}" w:h="{{height}}"/>
      <w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="{{left}}" w:header="720" w:footer="720" w:gutter="0"/>
      <w:pgNumType w:start="{{first}}"/>
      <w:titlePg/>
    </w:sectPr>
  </w:body>
</w:document>

<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:settings {{namespaces}}>
  <w:trackRevisions w:val="{{tracks}}"/>
  <w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr>
  <w:compat>
    <w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>
  </w:compat>
</w:settings>

<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:footnotes {{namespaces}}>
  <w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote>
  <w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>
  {{footnotes}}
</w:footnotes>

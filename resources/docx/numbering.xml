<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:numbering {{namespaces}}>
  <w:abstractNum w:abstractNumId="0"><w:multiLevelType w:val="multilevel"/>{{bullets}}</w:abstractNum>
  <w:abstractNum w:abstractNumId="1"><w:multiLevelType w:val="multilevel"/>{{numbers}}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  {{lists}}
</w:numbering>

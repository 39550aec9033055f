<w:lvl w:ilvl="{{level}}">
  <w:start w:val="1"/><w:numFmt w:val="{{format}}"/><w:lvlText w:val="{{label}}"/><w:lvlJc w:val="left"/>
  <w:pPr><w:ind w:left="{{indent}}" w:hanging="360"/></w:pPr>
</w:lvl>

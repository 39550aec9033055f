<w:style w:type="paragraph" w:styleId="Heading{{level}}">
  <w:name w:val="heading {{level}}"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
  <w:pPr>
    <w:keepNext/><w:keepLines/><w:spacing w:before="480" w:after="360"/>
    <w:jc w:val="{{alignment}}"/><w:outlineLvl w:val="{{outline}}"/>
  </w:pPr>
  <w:rPr><w:b w:val="{{bold}}"/><w:bCs w:val="{{bold}}"/><w:sz w:val="{{size}}"/><w:szCs w:val="{{size}}"/></w:rPr>
</w:style>

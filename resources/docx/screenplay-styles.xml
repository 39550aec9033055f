<w:style w:type="paragraph" w:styleId="Title">
  <w:name w:val="Title"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="4320" w:line="240" w:lineRule="exact"/><w:jc w:val="center"/></w:pPr>
  <w:rPr><w:caps/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Byline">
  <w:name w:val="Byline"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="240" w:line="240" w:lineRule="exact"/><w:jc w:val="center"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Contact">
  <w:name w:val="Contact"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="3600" w:line="240" w:lineRule="exact"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="SceneHeading">
  <w:name w:val="Scene Heading"/><w:basedOn w:val="Normal"/><w:next w:val="Action"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="480" w:line="240" w:lineRule="exact"/></w:pPr>
  <w:rPr><w:caps/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Action">
  <w:name w:val="Action"/><w:basedOn w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:before="240" w:line="240" w:lineRule="exact"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Character">
  <w:name w:val="Character"/><w:basedOn w:val="Normal"/><w:next w:val="Dialogue"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="240" w:line="240" w:lineRule="exact"/><w:ind w:left="3168"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Parenthetical">
  <w:name w:val="Parenthetical"/><w:basedOn w:val="Normal"/><w:next w:val="Dialogue"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="0" w:line="240" w:lineRule="exact"/><w:ind w:left="2304" w:right="2736"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Dialogue">
  <w:name w:val="Dialogue"/><w:basedOn w:val="Normal"/><w:next w:val="Action"/><w:qFormat/>
  <w:pPr><w:spacing w:before="0" w:line="240" w:lineRule="exact"/><w:ind w:left="1440" w:right="1872"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Transition">
  <w:name w:val="Transition"/><w:basedOn w:val="Normal"/><w:next w:val="SceneHeading"/><w:qFormat/>
  <w:pPr><w:spacing w:before="240" w:line="240" w:lineRule="exact"/><w:jc w:val="right"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Centred">
  <w:name w:val="Centred"/><w:basedOn w:val="Normal"/><w:next w:val="Action"/><w:qFormat/>
  <w:pPr><w:spacing w:before="240" w:line="240" w:lineRule="exact"/><w:jc w:val="center"/></w:pPr>
</w:style>

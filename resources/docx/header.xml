<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:hdr {{namespaces}}>
  <w:p>
    <w:pPr><w:pStyle w:val="Header"/></w:pPr>
    <w:r><w:t xml:space="preserve">{{before}}</w:t></w:r>
    <w:fldSimple w:instr="PAGE"><w:r><w:t>2</w:t></w:r></w:fldSimple>
    <w:r><w:t>{{after}}</w:t></w:r>
  </w:p>
</w:hdr>

<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:hdr {{namespaces}}>
  <w:p><w:pPr><w:pStyle w:val="Header"/></w:pPr><w:r><w:t>{{words}}</w:t></w:r></w:p>
</w:hdr>

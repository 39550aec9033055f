<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w15:commentsEx {{namespaces}}>{{threads}}</w15:commentsEx>

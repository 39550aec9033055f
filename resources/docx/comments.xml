<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:comments {{namespaces}}>{{comments}}</w:comments>

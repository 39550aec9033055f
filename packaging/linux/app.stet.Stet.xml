<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-fountain">
    <comment>Fountain screenplay</comment>
    <comment xml:lang="de">Fountain-Drehbuch</comment>
    <comment xml:lang="es">Guion Fountain</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fountain"/>
  </mime-type>
</mime-info>

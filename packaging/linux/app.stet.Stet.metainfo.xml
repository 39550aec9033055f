<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.stet.Stet</id>
  <name>Stet</name>
  <summary>Write with a panel of advisors, and keep the last word</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Stet is an editor for novels, essays and screenplays. A panel of advisors reads the draft and pins each
      note to its words. Where the advisors overlap, they answer each other. You accept a note, argue with it,
      or keep your own words.
    </p>
    <p>
      The advisors are voiced by a language model, on your computer with Ollama or at Anthropic or OpenAI.
      Spelling and the built-in checks need no model.
    </p>
  </description>
  <launchable type="desktop-id">app.stet.Stet.desktop</launchable>
  <provides>
    <binary>stet</binary>
    <mediatype>text/markdown</mediatype>
    <mediatype>text/x-fountain</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>

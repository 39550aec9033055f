stet_add_module(Formats
    SOURCES
        draftreader.h
        exporting.cpp exporting.h
        htmlwriter.cpp htmlwriter.h
        importing.cpp importing.h
        losses.cpp losses.h
        paper.h
        screenplayreader.cpp screenplayreader.h
        docx/commentmarks.cpp docx/commentmarks.h
        docx/docxreader.cpp docx/docxreader.h
        docx/docxwriter.cpp docx/docxwriter.h
        docx/fields.cpp docx/fields.h
        docx/numbering.cpp docx/numbering.h
        docx/paragraphformat.cpp docx/paragraphformat.h
        docx/storyreader.cpp docx/storyreader.h
        docx/storywriter.cpp docx/storywriter.h
        docx/stylesheet.cpp docx/stylesheet.h
        docx/xmlreader.cpp docx/xmlreader.h
        docx/xmlwriter.cpp docx/xmlwriter.h
        markdown/blockreader.cpp markdown/blockreader.h
        markdown/changes.cpp markdown/changes.h
        markdown/inlinewriter.cpp markdown/inlinewriter.h
        markdown/markdowntext.cpp markdown/markdowntext.h
        markdown/markdownwriter.cpp markdown/markdownwriter.h
        markdown/prosereader.cpp markdown/prosereader.h
        notes/annotations.cpp notes/annotations.h
        notes/commentwording.cpp notes/commentwording.h
        notes/incoming.cpp notes/incoming.h
        notes/outgoing.cpp notes/outgoing.h
        notes/report.cpp notes/report.h
        notes/returnedcopy.cpp notes/returnedcopy.h
        notes/stockphrase.cpp notes/stockphrase.h
        pages/composer.cpp pages/composer.h
        pages/glyphs.cpp pages/glyphs.h
        pages/metrics.cpp pages/metrics.h
        pages/pages.cpp pages/pages.h
        rich/attachments.cpp rich/attachments.h
        rich/redline.cpp rich/redline.h
        rich/richtext.cpp rich/richtext.h
        rich/structure.cpp rich/structure.h
        zip/package.cpp zip/package.h
    PUBLIC Stet::Files
    PRIVATE Qt6::Gui PkgConfig::libzip PkgConfig::md4c stet_translations
    PCH core
)

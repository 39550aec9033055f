#pragma once

#include "formats/zip/package.h"
#include "support/otherprograms.h"

/// Word files made by hand, and other programs to read Stet's with.
namespace stet::test::word {

inline QString run(const QString &text, const QString &properties = {})
{
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + text.toHtmlEscaped()
           + "</w:t></w:r>";
}

inline QString paragraph(const QString &runs, const QString &properties = {})
{
    return "<w:p><w:pPr>" + properties + "</w:pPr>" + runs + "</w:p>";
}

inline QString line(const QString &text, const QString &style = {})
{
    return paragraph(run(text), style.isEmpty() ? style : "<w:pStyle w:val='" + style + "'/>");
}

/// `kind` is `ins`, `del`, `moveFrom` or `moveTo`.
inline QString tracked(const QString &kind, QString runs, const QString &author = "Ana Ruiz")
{
    if (kind == u"del")
        runs.replace("<w:t ", "<w:delText ").replace("</w:t>", "</w:delText>");
    return "<w:" + kind + " w:id='90' w:author='" + author + "'>" + runs + "</w:" + kind + u'>';
}

inline QString trackedMark(const QString &kind, const QString &author = "Ana Ruiz")
{
    return "<w:rPr>" + tracked(kind, {}, author) + "</w:rPr>";
}

inline QString commented(int id, const QString &runs)
{
    const QString name = QString(" w:id='%1'/>").arg(id);
    return "<w:commentRangeStart" + name + runs + "<w:commentRangeEnd" + name + "<w:r><w:commentReference"
           + name + "</w:r>";
}

struct Comment {
    QString author;
    QString text;
    int parent = -1;
    bool isResolved = false;
};

inline docx::Part part(const QString &name, const QString &root, const QString &content)
{
    const QString xml = "<" + root
                        + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main' "
                          "xmlns:r='urn:r' xmlns:a='urn:a' xmlns:w14='urn:14' xmlns:w15='urn:15'>"
                        + content + "</" + root + u'>';
    return {"word/" + name, xml.toUtf8()};
}

/// A comment's id is its index.
inline QByteArray file(const QString &body, const QList<Comment> &comments = {}, QList<docx::Part> parts = {})
{
    QString texts;
    QString threads;
    for (int id = 0; const Comment &comment : comments) {
        texts += QString("<w:comment w:id='%1' w:author='%2'><w:p w14:paraId='A%1'>%3</w:p></w:comment>")
                     .arg(QString::number(id), comment.author.toHtmlEscaped(), run(comment.text));
        threads += QString("<w15:commentEx w15:paraId='A%1' w15:paraIdParent='A%2' w15:done='%3'/>")
                       .arg(id++)
                       .arg(comment.parent)
                       .arg(int(comment.isResolved));
    }
    parts << part("document.xml", "w:document", "<w:body>" + body + "</w:body>")
          << part("comments.xml", "w:comments", texts)
          << part("commentsExtended.xml", "w15:commentsEx", threads);
    return docx::pack(parts).value();
}

/// "The sea was very calm. Nobody trusted it.", with a change, a comment and a reply.
inline QByteArray editedChapter()
{
    return file(paragraph(run("The sea was ") + tracked("del", run("very ")) + run("calm. ")
                          + commented(0, run("Nobody")) + run(" trusted it.")),
                {{"Ana Ruiz", "Not even <b>Ines</b>?"}, {"Tom", "Least of all.", 0}});
}

} // namespace stet::test::word

#include "formats/docx/docxwriter.h"

#include "base/resource.h"
#include "formats/docx/commentmarks.h"
#include "formats/docx/footnotemarks.h"
#include "formats/docx/storywriter.h"
#include "formats/zip/package.h"

#include <QLocale>

namespace stet::docx {
namespace {

QString filled(const QString &name, QHash<QString, QString> values = {})
{
    values.insert("namespaces", resourceText("docx/namespaces.txt").simplified());
    return fillTemplate(resourceText("docx/" + name), values);
}

QString escaped(const QString &text)
{
    return fitForXml(text).toHtmlEscaped();
}

QString paragraphIdOf(qsizetype comment)
{
    return QString::number(0x10000001 + comment, 16).toUpper();
}

QString threadsOf(const QList<rich::Comment> &comments)
{
    XmlWriter xml;
    for (qsizetype i = 0; i < comments.size(); ++i) {
        const std::pair<QString, QString> own{"w15:paraId", paragraphIdOf(i)};
        const std::pair<QString, QString> done{"w15:done", QString::number(int(comments[i].isResolved))};
        if (comments[i].parent < 0)
            xml.empty("w15:commentEx", {own, done});
        else
            xml.empty("w15:commentEx", {own, {"w15:paraIdParent", paragraphIdOf(comments[i].parent)}, done});
    }
    return xml.written();
}

/// Word keeps a language for each of three kinds of script.
QString languageProperty(const QString &language)
{
    if (language.isEmpty())
        return {};
    XmlWriter xml;
    const QLocale locale(language);
    if (locale.textDirection() == Qt::RightToLeft)
        xml.empty("w:lang", {{"w:val", language}, {"w:bidi", language}});
    else if (QList{QLocale::Chinese, QLocale::Japanese, QLocale::Korean}.contains(locale.language()))
        xml.empty("w:lang", {{"w:val", language}, {"w:eastAsia", language}});
    else
        xml.value("w:lang", language);
    return xml.written();
}

QString listLevels(bool areBullets)
{
    QString levels;
    for (int level = 0; level < rich::deepestIndent; ++level) {
        levels += filled("list-level.xml",
                         {{"level", QString::number(level)},
                          {"format", areBullets ? QString("bullet") : QString("decimal")},
                          {"label", areBullets ? QString("•") : u'%' + QString::number(level + 1) + u'.'},
                          {"indent", QString::number(720 * (level + 1))}});
    }
    return levels;
}

QString headingStyles(rich::Layout layout)
{
    QString styles;
    for (int level = 1; level <= 6; ++level) {
        const int size = rich::isSubmission(layout) ? 24 : std::max(24, 36 - 4 * level);
        styles += filled("heading-style.xml",
                         {{"level", QString::number(level)},
                          {"outline", QString::number(level - 1)},
                          {"alignment", level <= 3 && layout != rich::Layout::Report ? QString("center")
                                                                                     : QString("left")},
                          {"bold", QString::number(int(!rich::isSubmission(layout)))},
                          {"size", QString::number(size)}});
    }
    return styles;
}

/// `width` is that of the text, in twentieths of a point.
QString stylesFor(rich::Layout layout, const QString &width)
{
    if (layout == rich::Layout::Screenplay)
        return filled("screenplay-styles.xml");
    if (layout == rich::Layout::Report)
        return filled("report-styles.xml");
    return filled("prose-styles.xml")
           + (rich::isSubmission(layout) ? filled("submission-styles.xml", {{"width", width}})
                                         : filled("title-styles.xml"));
}

} // namespace

Result<QByteArray> write(const rich::Text &text, Paper paper, const QDateTime &time)
{
    constexpr int inch = 72;
    const bool isScreenplay = text.layout == rich::Layout::Screenplay;
    const int leftMargin = isScreenplay ? inch * 3 / 2 : inch;
    const QSizeF page = sizeOf(paper);
    Writing writing{.text = text,
                    .date = time.toUTC().toString(Qt::ISODate),
                    .textArea = page - QSizeF(leftMargin + inch, 2 * inch),
                    .lastId = text.comments.size()};

    const rich::Footnoted story =
        withOneMarkEach(rich::separateFootnotes(withCommentMarks(text.paragraphs, text.comments)));
    StoryWriter body(writing);
    body.writeBody(story.body);
    StoryWriter footnotes(writing);
    for (qsizetype i = 0; i < story.footnotes.size(); ++i)
        footnotes.writeFootnote(i + 1, story.footnotes[i]);
    StoryWriter comments(writing);
    for (qsizetype i = 0; i < text.comments.size(); ++i)
        comments.writeComment(i, text.comments[i], paragraphIdOf(i));

    const auto twentieths = [](qreal points) { return QString::number(qRound(points * 20)); };
    const QList<std::pair<QString, QString>> xmlParts{
        {"[Content_Types].xml", filled("content-types.xml")},
        {"_rels/.rels", filled("relationships.xml", {{"entries", filled("package-parts.xml")}})},
        {"docProps/core.xml",
         filled("core.xml",
                {{"title", escaped(text.title)}, {"author", escaped(text.author)}, {"date", writing.date}})},
        {"word/document.xml",
         filled("document.xml", {{"body", body.content()},
                                 {"width", twentieths(page.width())},
                                 {"height", twentieths(page.height())},
                                 {"left", twentieths(leftMargin)},
                                 {"first", QString::number(int(!text.hasTitlePage()))}})},
        {"word/_rels/document.xml.rels",
         filled("relationships.xml", {{"entries", filled("document-parts.xml") + body.relationships()}})},
        {"word/styles.xml",
         filled("styles.xml", {{"font", isScreenplay || text.usesCourier ? QString("Courier New")
                                                                         : QString("Times New Roman")},
                               {"language", languageProperty(text.language)},
                               {"headings", headingStyles(text.layout)},
                               {"own", stylesFor(text.layout, twentieths(writing.textArea.width()))}})},
        {"word/settings.xml",
         filled("settings.xml",
                {{"tracks", QString::number(int(!text.revisions.isEmpty() || !text.comments.isEmpty()))}})},
        {"word/numbering.xml", filled("numbering.xml", {{"bullets", listLevels(true)},
                                                        {"numbers", listLevels(false)},
                                                        {"lists", writing.lists.written()}})},
        {"word/header1.xml", filled("header.xml", {{"before", escaped(text.runningHead())},
                                                   {"after", QString(int(isScreenplay), u'.')}})},
        {"word/header2.xml", filled("first-header.xml", {{"words", escaped(text.firstHead())}})},
        {"word/footnotes.xml", filled("footnotes.xml", {{"footnotes", footnotes.content()}})},
        {"word/_rels/footnotes.xml.rels",
         filled("relationships.xml", {{"entries", footnotes.relationships()}})},
        {"word/comments.xml", filled("comments.xml", {{"comments", comments.content()}})},
        {"word/commentsExtended.xml", filled("threads.xml", {{"threads", threadsOf(text.comments)}})}};

    QList<Part> parts;
    for (const auto &[name, xml] : xmlParts)
        parts.append({name, xml.toUtf8()});
    for (const auto &[key, name] : writing.imageParts.asKeyValueRange())
        parts.append({"word/" + name, text.images.value(key).bytes});
    return pack(parts);
}

} // namespace stet::docx

#include "formats/docx/storywriter.h"

#include "text/characters.h"

namespace stet::docx {
namespace {

constexpr int twipsPerPoint = 20;
constexpr int twipsPerIndent = 720;

QString styleIdOf(const rich::Format &format)
{
    static const QStringList ids{"BodyText",      "Heading",    "Title",        "Byline", "Contact",
                                 "SceneBreak",    "SourceCode", "SceneHeading", "Action", "Character",
                                 "Parenthetical", "Dialogue",   "Transition",   "Centred"};
    if (format.role == rich::Role::Heading)
        return "Heading" + QString::number(format.level);
    if (format.role != rich::Role::Body)
        return ids[int(format.role)];
    if (format.cell)
        return "TableText";
    if (!format.footnote.isEmpty())
        return "FootnoteText";
    if (format.quoteDepth > 0)
        return "Quote";
    if (format.listDepth > 0)
        return format.listMark == rich::ListMark::None ? QString("ListContinue") : QString("ListParagraph");
    return ids.first();
}

QString initialsOf(const QString &name)
{
    QString initials;
    for (const QString &word : name.split(u' ', Qt::SkipEmptyParts).mid(0, 3)) {
        if (word.front().isUpper())
            initials += word.front();
    }
    return initials;
}

struct DirectedStretch {
    Range range;
    bool isRightToLeft = false;
};

/// Word takes a run's direction as given. Spaces and signs go with the letters around them, or else with the
/// paragraph.
QList<DirectedStretch> byDirection(QStringView text, bool ofParagraph)
{
    QList<DirectedStretch> stretches;
    const auto extend = [&](qsizetype end, bool isRightToLeft) {
        const qsizetype done = stretches.isEmpty() ? 0 : stretches.last().range.end;
        if (done > 0 && stretches.last().isRightToLeft == isRightToLeft)
            stretches.last().range.end = end;
        else if (end > done)
            stretches.append({{done, end}, isRightToLeft});
    };
    for (qsizetype i = 0; i < text.size(); i += unitCount(codePointAt(text, i))) {
        const QChar::Direction direction = QChar::direction(codePointAt(text, i));
        const bool isRightToLeft = direction == QChar::DirR || direction == QChar::DirAL;
        if (!isRightToLeft && direction != QChar::DirL && direction != QChar::DirNSM)
            continue;
        const bool previous = stretches.isEmpty() ? ofParagraph : stretches.last().isRightToLeft;
        const bool own = direction == QChar::DirNSM ? previous : isRightToLeft;
        extend(i, own == previous ? own : ofParagraph);
        extend(i + unitCount(codePointAt(text, i)), own);
    }
    extend(text.size(), ofParagraph);
    return stretches;
}

} // namespace

void StoryWriter::writeBody(const rich::Paragraphs &paragraphs)
{
    for (std::span<const rich::Paragraph> rest = rich::spanOf(paragraphs); !rest.empty();) {
        if (!rest.front().format.cell) {
            writeParagraph(rest.front());
            rest = rest.subspan(1);
            continue;
        }
        writeTable(rich::takeTable(rest));
        // Word joins tables that meet, and ends nothing with one.
        if (rest.empty() || rest.front().format.cell)
            m_xml.empty("w:p");
    }
}

void StoryWriter::writeFootnote(qsizetype id, const rich::Paragraphs &paragraphs)
{
    m_xml.open("w:footnote", {{"w:id", QString::number(id)}});
    m_opensFootnote = true;
    writeBody(paragraphs.isEmpty() ? rich::Paragraphs(1) : paragraphs);
    m_xml.close();
}

void StoryWriter::writeComment(qsizetype id, const rich::Comment &comment, const QString &paragraphId)
{
    m_xml.open("w:comment", {{"w:id", QString::number(id)},
                             {"w:author", comment.author},
                             {"w:date", m_writing.date},
                             {"w:initials", initialsOf(comment.author)}});
    const QStringList lines = comment.text.split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (i + 1 < lines.size())
            m_xml.open("w:p");
        else
            m_xml.open("w:p", {{"w14:paraId", paragraphId}});
        m_xml.open("w:pPr");
        m_xml.value("w:pStyle", "CommentText");
        m_isRightToLeft = lines[i].isRightToLeft();
        if (m_isRightToLeft)
            m_xml.empty("w:bidi");
        m_xml.close();
        if (i == 0)
            writeReference("CommentReference", "w:annotationRef");
        writeRun({.text = lines[i]});
        m_xml.close();
    }
    m_xml.close();
}

void StoryWriter::writeTable(const rich::Table &table)
{
    const qsizetype columns = table.first().size();
    const QString width = QString::number(int(m_writing.textArea.width()) * twipsPerPoint / columns);
    m_xml.open("w:tbl");
    m_xml.open("w:tblPr");
    m_xml.value("w:tblStyle", "Table");
    m_xml.empty("w:tblW", {{"w:w", "5000"}, {"w:type", "pct"}});
    m_xml.empty("w:tblLook", {{"w:val", "0020"}, {"w:firstRow", "1"}});
    m_xml.close();
    m_xml.open("w:tblGrid");
    for (qsizetype i = 0; i < columns; ++i)
        m_xml.empty("w:gridCol", {{"w:w", width}});
    m_xml.close();
    for (const QList<rich::Paragraphs> &row : table) {
        m_xml.open("w:tr");
        if (&row == &table.first()) {
            m_xml.open("w:trPr");
            m_xml.empty("w:tblHeader");
            m_xml.close();
        }
        for (const rich::Paragraphs &cell : row) {
            m_xml.open("w:tc");
            for (const rich::Paragraph &paragraph :
                 cell.isEmpty() ? rich::Paragraphs{{.format = {.cell = rich::Cell()}}} : cell)
                writeParagraph(paragraph);
            m_xml.close();
        }
        m_xml.close();
    }
    m_xml.close();
}

void StoryWriter::writeParagraph(const rich::Paragraph &paragraph)
{
    m_xml.open("w:p");
    writeFormat(paragraph);
    if (std::exchange(m_opensFootnote, false)) {
        writeReference("FootnoteReference", "w:footnoteRef");
        writeRun({.text = " "});
    }
    if (!paragraph.sceneNumber.isEmpty())
        writeRun({.text = paragraph.sceneNumber + u'\t', .tracking = paragraph.tracking});
    QString link;
    for (const rich::Run &run : paragraph.runs) {
        if (run.link != link && !link.isEmpty())
            m_xml.close();
        if (run.link != link && !run.link.isEmpty())
            m_xml.open("w:hyperlink", {{"r:id", refer("hyperlink", run.link)}});
        link = run.link;
        writeRun(run);
    }
    if (!link.isEmpty())
        m_xml.close();
    m_xml.close();
}

void StoryWriter::writeFormat(const rich::Paragraph &paragraph)
{
    const rich::Format &format = paragraph.format;
    const QList<rich::ListCounter::Item> &items = m_lists.advance(paragraph);
    m_xml.open("w:pPr");
    m_xml.value("w:pStyle", styleIdOf(format));
    if (paragraph.startsPage)
        m_xml.empty("w:pageBreakBefore");
    if (format.listMark != rich::ListMark::None)
        writeListItem(items);
    m_isRightToLeft = paragraph.plainText().isRightToLeft();
    if (m_isRightToLeft)
        m_xml.empty("w:bidi");
    const int drop = m_writing.text.layout == rich::Layout::Novel ? 5 : 3;
    if (paragraph.startsPage && format.role == rich::Role::Heading)
        m_xml.empty("w:spacing", {{"w:before", QString::number(drop * twipsPerIndent)}});
    else if (m_followsTable && format.role == rich::Role::Body && !format.cell)
        m_xml.empty("w:spacing", {{"w:before", QString::number(twipsPerIndent / 3)}});
    m_followsTable = format.cell.has_value();
    if (const qsizetype steps = format.quoteDepth + items.size();
        steps > 1 && format.listMark == rich::ListMark::None)
        m_xml.empty("w:ind", {{"w:left", QString::number(steps * twipsPerIndent)}});
    if (!paragraph.sceneNumber.isEmpty())
        m_xml.empty("w:ind", {{"w:left", "0"}, {"w:hanging", QString::number(twipsPerIndent)}});
    if (paragraph.tracking.isTracked()) {
        m_xml.open("w:rPr");
        openChange(paragraph.tracking);
        m_xml.close(2);
    }
    m_xml.close();
}

void StoryWriter::writeListItem(const QList<rich::ListCounter::Item> &items)
{
    const rich::ListCounter::Item &item = items.last();
    const qsizetype level = items.size() - 1;
    m_listIds.resize(items.size());
    if (item.mark == rich::ListMark::Bullet) {
        m_listIds.last() = 1;
    } else if (item.isFirst) {
        m_listIds.last() = ++m_writing.lastList;
        XmlWriter &lists = m_writing.lists;
        lists.open("w:num", {{"w:numId", QString::number(m_listIds.last())}});
        lists.value("w:abstractNumId", 1);
        lists.open("w:lvlOverride", {{"w:ilvl", QString::number(level)}});
        lists.value("w:startOverride", item.number);
        lists.close(2);
    }
    m_xml.open("w:numPr");
    m_xml.value("w:ilvl", level);
    m_xml.value("w:numId", m_listIds.last());
    m_xml.close();
}

void StoryWriter::writeRun(const rich::Run &run)
{
    using Kind = rich::Run::Kind;
    if (run.kind == Kind::CommentStart)
        return m_xml.empty("w:commentRangeStart", {{"w:id", run.target}});
    if (run.kind == Kind::CommentEnd) {
        m_xml.empty("w:commentRangeEnd", {{"w:id", run.target}});
        return writeReference("CommentReference", "w:commentReference", run.target);
    }
    if (run.tracking.isTracked())
        openChange(run.tracking);
    for (const auto &[range, isRightToLeft] : byDirection(run.text, m_isRightToLeft)) {
        m_xml.open("w:r");
        writeLooks(run, isRightToLeft);
        if (run.kind == Kind::FootnoteMark)
            m_xml.empty("w:footnoteReference", {{"w:id", run.target}});
        else if (run.kind == Kind::Image)
            writePicture(run);
        else
            writeWords(range.of(run.text).toString(), run.tracking.isDeleted());
        m_xml.close();
    }
    if (run.tracking.isTracked())
        m_xml.close();
}

void StoryWriter::writeLooks(const rich::Run &run, bool isRightToLeft)
{
    using rich::Look;
    // In the order that the standard demands.
    static const std::array<std::tuple<Look, QString, QString>, 9> properties{
        {{Look::Bold, "w:b", "1"},
         {Look::Bold, "w:bCs", "1"},
         {Look::Italic, "w:i", "1"},
         {Look::Italic, "w:iCs", "1"},
         {Look::SmallCaps, "w:smallCaps", "1"},
         {Look::Struck, "w:strike", "1"},
         {Look::Underlined, "w:u", "single"},
         {Look::Raised, "w:vertAlign", "superscript"},
         {Look::Lowered, "w:vertAlign", "subscript"}}};
    const bool isMark = run.kind == rich::Run::Kind::FootnoteMark;
    if (!run.looks && run.link.isEmpty() && !isMark && !isRightToLeft)
        return;
    const rich::Looks looks =
        isMark || run.looks.testFlag(Look::Raised) ? run.looks & ~rich::Looks(Look::Lowered) : run.looks;
    m_xml.open("w:rPr");
    if (isMark)
        m_xml.value("w:rStyle", "FootnoteReference");
    else if (looks.testFlag(Look::Code))
        m_xml.value("w:rStyle", "VerbatimChar");
    else if (!run.link.isEmpty())
        m_xml.value("w:rStyle", "Hyperlink");
    for (const auto &[look, name, value] : properties) {
        if (looks.testFlag(look))
            m_xml.value(name, value);
    }
    if (isRightToLeft)
        m_xml.empty("w:rtl");
    m_xml.close();
}

void StoryWriter::writeWords(const QString &words, bool isDeleted)
{
    constexpr qsizetype longestText = 100'000; // Readers limit the size of an element.
    for (qsizetype start = 0, end = 0; start < words.size(); start = end + 1) {
        end =
            std::find_if(words.begin() + start, words.end(), [](QChar c) { return c == u'\n' || c == u'\t'; })
            - words.begin();
        for (qsizetype cut = 0; start < end; start = cut) {
            cut = std::min(start + longestText, end);
            cut += int(cut < end && words[cut].isLowSurrogate());
            m_xml.text(isDeleted ? QString("w:delText") : QString("w:t"), words.sliced(start, cut - start));
        }
        if (end < words.size())
            m_xml.empty(words[end] == u'\n' ? QString("w:br") : QString("w:tab"));
    }
}

void StoryWriter::writePicture(const rich::Run &run)
{
    constexpr double unitsPerPoint = 12700;
    const rich::Image image = m_writing.text.images.value(run.target);
    if (!m_writing.imageParts.contains(run.target))
        m_writing.imageParts.insert(run.target, QString("media/image%1.").arg(m_writing.imageParts.size() + 1)
                                                    + QString::fromLatin1(image.format));
    const QSize size = (image.sizeWithin(m_writing.textArea) * unitsPerPoint).toSize();
    const XmlWriter::Attributes extent{{"cx", QString::number(size.width())},
                                       {"cy", QString::number(size.height())}};
    const QString id = QString::number(++m_writing.lastId);

    m_xml.open("w:drawing");
    m_xml.open("wp:inline");
    m_xml.empty("wp:extent", extent);
    m_xml.empty("wp:docPr", {{"id", id}, {"name", "Picture " + id}, {"descr", run.description}});
    m_xml.open("a:graphic");
    m_xml.open("a:graphicData", {{"uri", "http://schemas.openxmlformats.org/drawingml/2006/picture"}});
    m_xml.open("pic:pic");
    m_xml.open("pic:nvPicPr");
    m_xml.empty("pic:cNvPr", {{"id", id}, {"name", "Picture " + id}});
    m_xml.empty("pic:cNvPicPr");
    m_xml.close();
    m_xml.open("pic:blipFill");
    m_xml.empty("a:blip", {{"r:embed", refer("image", m_writing.imageParts[run.target])}});
    m_xml.open("a:stretch");
    m_xml.empty("a:fillRect");
    m_xml.close(2);
    m_xml.open("pic:spPr");
    m_xml.open("a:xfrm");
    m_xml.empty("a:off", {{"x", "0"}, {"y", "0"}});
    m_xml.empty("a:ext", extent);
    m_xml.close();
    m_xml.empty("a:prstGeom", {{"prst", "rect"}});
    m_xml.close(6);
}

void StoryWriter::writeReference(const QString &style, const QString &element, const QString &id)
{
    m_xml.open("w:r");
    m_xml.open("w:rPr");
    m_xml.value("w:rStyle", style);
    m_xml.close();
    if (id.isEmpty())
        m_xml.empty(element);
    else
        m_xml.empty(element, {{"w:id", id}});
    m_xml.close();
}

void StoryWriter::openChange(rich::Tracking tracking)
{
    const QString author =
        m_writing.text.revisions[tracking.isDeleted() ? tracking.deletion : tracking.insertion].author;
    m_xml.open(
        tracking.isDeleted() ? QString("w:del") : QString("w:ins"),
        {{"w:id", QString::number(++m_writing.lastId)}, {"w:author", author}, {"w:date", m_writing.date}});
}

QString StoryWriter::refer(const QString &kind, const QString &target)
{
    QString &id = m_relationshipIds[kind + target];
    if (id.isEmpty()) {
        id = kind + QString::number(m_relationshipIds.size());
        m_relationships.empty(
            "Relationship",
            {{"Id", id},
             {"Type", "http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + kind},
             {"Target", target},
             {"TargetMode", kind == u"image" ? QString("Internal") : QString("External")}});
    }
    return id;
}

} // namespace stet::docx

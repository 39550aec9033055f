#include "formats/rtf/rtfstory.h"

#include "formats/docx/paragraphformat.h"
#include "formats/rich/structure.h"

#include <QRegularExpression>

namespace stet::rtf {
namespace {

/// Without control characters and halves of characters, which a text file cannot hold.
QString cleanText(const QString &text)
{
    QString clean;
    for (const char32_t c : text.toUcs4()) {
        if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator || c == U'\v' || c == U'\r')
            clean += u'\n';
        else if ((c >= U' ' || c == U'\n' || c == U'\t') && c != rich::objectCharacter.unicode())
            clean += QStringView(QChar::fromUcs4(c));
    }
    return clean;
}

} // namespace

void Story::add(const rich::Run &run)
{
    const bool continues = run.kind == rich::Run::Kind::Text && !m_runs.isEmpty()
                           && m_runs.last().resembles(run) && m_runs.last().tracking == run.tracking;
    m_state.runs += int(!continues);
    m_state.characters += run.text.size() + (continues ? 0 : run.link.size());
    if (continues)
        m_runs.last().text += run.text;
    else
        m_runs.append(run);
}

void Story::endParagraph(const ParagraphFormat &format, rich::Tracking tracking)
{
    const QString label = std::exchange(m_label, {});
    rich::Paragraph paragraph{.runs = std::exchange(m_runs, {}), .tracking = tracking};
    if (!format.isInTable)
        m_cell = {};
    const bool endsTracked = !m_paragraphs.isEmpty() && m_paragraphs.last().tracking.isTracked();
    if (paragraph.runs.isEmpty() && !tracking.isTracked() && !endsTracked) {
        ++m_blanks;
        return;
    }
    for (rich::Run &run : paragraph.runs) {
        if (run.kind == rich::Run::Kind::Text)
            run.text = cleanText(run.text);
    }
    const docx::Purpose purpose =
        docx::purposeOf(format.properties, paragraph.plainText(),
                        m_paragraphs.isEmpty() ? rich::Format() : m_paragraphs.last().format, true, m_state);
    paragraph.format = purpose.format;
    paragraph.blanksAbove = std::exchange(m_blanks, 0);
    if (!label.isEmpty() || (format.isListed && paragraph.format.role == rich::Role::Body))
        applyLabel(paragraph, cleanText(label), format.properties.listLevel.value_or(0));
    else if (purpose.isOnlyIndented)
        m_indented.append(m_paragraphs.size());
    if (format.isInTable) {
        rich::spellOutListMark(paragraph);
        paragraph.format = {.cell = m_cell};
    }
    ++m_state.runs;
    m_paragraphs.append(paragraph);
}

void Story::applyLabel(rich::Paragraph &paragraph, const QString &label, int level)
{
    static const QRegularExpression ordinal(
        R"(^\(?(?:(?:\d+\.)*(\d{1,5})[.)]?|(?:\p{L}|[ivxlcIVXLC]+)[.)])$)");
    const QRegularExpressionMatch match = ordinal.match(label);
    if (paragraph.format.role != rich::Role::Body || (!match.hasMatch() && label.size() > 2)) {
        m_state.characters += label.size();
        paragraph.runs.prepend({.text = label + u' ', .tracking = paragraph.tracking});
        return;
    }
    paragraph.format = {.listDepth = level + 1,
                        .listMark = match.hasMatch() ? rich::ListMark::Number : rich::ListMark::Bullet};
    if (!match.hasMatch())
        return;
    auto &[list, due] = m_due[level];
    if (match.hasCaptured(1)) {
        paragraph.number = match.captured(1).toInt();
    } else {
        const QString letters = label.toLower().remove(u'(').chopped(1);
        paragraph.number = letters == u"a" || (letters == u"i" && due != 9) ? 1 : std::max(due, 1);
        m_state.losses.add(Loss::ListLetters);
    }
    list += int(paragraph.number != due);
    due = paragraph.number + 1;
    paragraph.list = list;
}

void Story::endCell(ParagraphFormat format)
{
    format.isInTable = true;
    endParagraph(format);
    m_cell.column = std::min(m_cell.column + 1, rich::mostColumns);
}

rich::Paragraphs Story::finish(const ParagraphFormat &format)
{
    endParagraph(format);
    rich::dropCommonIndent(m_paragraphs, m_indented);
    return m_paragraphs;
}

} // namespace stet::rtf

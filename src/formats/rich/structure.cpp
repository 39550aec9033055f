#include "formats/rich/structure.h"

#include "base/tr.h"

namespace stet::rich {

const QList<ListCounter::Item> &ListCounter::advance(const Paragraph &paragraph)
{
    const Format &format = paragraph.format;
    const qsizetype kept = std::ranges::upper_bound(m_depths, format.listDepth) - m_depths.begin();
    m_open.resize(kept);
    m_depths.resize(kept);
    if (format.listMark == ListMark::None)
        return m_open;
    if (m_depths.isEmpty() || m_depths.last() < format.listDepth) {
        m_open.append(Item());
        m_depths.append(format.listDepth);
    }
    Item &item = m_open.last();
    const bool staysNumbered = item.mark == ListMark::Number && format.listMark == ListMark::Number;
    const bool restarts = staysNumbered && item.list != paragraph.list;
    const bool isFirst = item.mark != format.listMark || restarts;
    item = {format.listMark, isFirst ? paragraph.number : item.number + 1, isFirst, paragraph.list,
            staysNumbered && item.isAlternate != restarts};
    return m_open;
}

void spellOutListMark(Paragraph &paragraph)
{
    const ListMark mark = std::exchange(paragraph.format.listMark, ListMark::None);
    if (mark != ListMark::None)
        paragraph.runs.prepend(
            {.text = mark == ListMark::Bullet ? QString("• ") : QString::number(paragraph.number) + ". ",
             .tracking = paragraph.tracking});
}

void dropCommonIndent(Paragraphs &paragraphs, const QList<qsizetype> &indented)
{
    if (indented.size() * 2 <= paragraphs.size())
        return;
    for (const qsizetype index : indented)
        paragraphs[index].format.quoteDepth = 0;
}

Table takeTable(std::span<const Paragraph> &paragraphs)
{
    Table table;
    qsizetype width = 0;
    std::optional<Cell> last;
    // The next table, if it follows at once, starts its count again. An empty `cell` is less than any.
    for (; !paragraphs.empty() && paragraphs.front().format.cell && paragraphs.front().format.cell >= last;
         paragraphs = paragraphs.subspan(1)) {
        const Cell cell = *paragraphs.front().format.cell;
        if (!last || cell.row != last->row)
            table.emplaceBack();
        table.last().resize(std::min(cell.column + 1, mostColumns));
        table.last().last().append(paragraphs.front());
        width = std::max(width, table.last().size());
        last = cell;
    }
    for (QList<Paragraphs> &row : table)
        row.resize(width);
    return table;
}

Footnoted separateFootnotes(const Paragraphs &paragraphs)
{
    QHash<QString, qsizetype> numbers;
    for (const Paragraph &paragraph : paragraphs) {
        for (const Run &run : paragraph.runs) {
            if (run.kind == Run::Kind::FootnoteMark && !numbers.contains(run.target))
                numbers.insert(run.target, numbers.size() + 1);
        }
    }
    Footnoted parts{.footnotes = QList<Paragraphs>(numbers.size())};
    for (Paragraph paragraph : paragraphs) {
        for (Run &run : paragraph.runs) {
            if (run.kind == Run::Kind::FootnoteMark)
                run.target = QString::number(numbers.value(run.target));
        }
        const qsizetype number = numbers.value(paragraph.format.footnote);
        paragraph.format.footnote = number > 0 ? QString::number(number) : QString();
        (number > 0 ? parts.footnotes[number - 1] : parts.body).append(paragraph);
    }
    return parts;
}

QList<FootnotePlace> findFootnotes(const Paragraphs &paragraphs)
{
    QHash<QString, Range> marks;
    for (const Paragraph &paragraph : paragraphs) {
        for (const Run &run : paragraph.runs) {
            if (run.kind == Run::Kind::FootnoteMark && paragraph.format.footnote.isEmpty()
                && !marks.contains(run.target))
                marks.insert(run.target, run.range());
        }
    }
    QList<FootnotePlace> places;
    QString previous;
    for (const Paragraph &paragraph : paragraphs) {
        const QString &label = paragraph.format.footnote;
        const bool begins = std::exchange(previous, label) != label;
        if (!marks.contains(label))
            continue;
        if (begins)
            places.append(
                {marks[label], {paragraph.runs.isEmpty() ? paragraph.end : paragraph.runs.first().position}});
        places.last().text.end = paragraph.end;
    }
    return places;
}

Paragraphs withEndnotes(const Paragraphs &paragraphs)
{
    auto [all, footnotes] = separateFootnotes(paragraphs);
    if (!footnotes.isEmpty())
        all.append({.runs = {{.text = Tr::tr("Notes")}}, .format = {Role::Heading, 2}});
    for (const Paragraphs &footnote : std::as_const(footnotes)) {
        ListMark mark = ListMark::Number;
        for (Paragraph paragraph : footnote.isEmpty() ? Paragraphs(1) : footnote) {
            paragraph.format = {.listDepth = 1,
                                .listMark = std::exchange(mark, ListMark::None),
                                .footnote = paragraph.format.footnote};
            all.append(paragraph);
        }
    }
    return all;
}

} // namespace stet::rich

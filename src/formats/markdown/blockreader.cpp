#include "formats/markdown/blockreader.h"

#include "manuscript/markdown.h"
#include "manuscript/markdownreader.h"
#include "text/characters.h"
#include "text/edit.h"

#include <QRegularExpression>

namespace stet::rich {
namespace {

QString textOf(const MD_ATTRIBUTE &attribute)
{
    QString text;
    for (int i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size; ++i) {
        const MD_OFFSET start = attribute.substr_offsets[i];
        const QString piece =
            QString::fromUtf8(attribute.text + start, attribute.substr_offsets[i + 1] - start);
        text += attribute.substr_types[i] == MD_TEXT_ENTITY ? decodeEntity(piece) : piece;
    }
    return text;
}

/// md4c 0.4 takes no rule with fewer than three marks to a column, and drops the cells that the rule has no
/// column for. So it is given another.
Edit ampleRuleFor(const QString &table)
{
    const std::optional<Range> rule = findTableRule(table);
    if (!rule)
        return {};
    qsizetype bars = 0;
    for (const QStringView row : QStringView(table).tokenize(u'\n'))
        bars = std::max(bars, row.count(u'|'));
    return {*rule, QString("|---").repeated(bars + 1) + u'|'};
}

class BlockReader final : public MarkdownReader {
public:
    /// `rule` is the edit that was made to the masked block before md4c got it.
    BlockReader(const MarkdownSource &source, Edit rule)
        : m_source(source), m_rule(std::move(rule)), m_done(source.range.start)
    {
    }

    Paragraphs paragraphs;

private:
    struct OpenList {
        ListMark mark;
        int number;
        char delimiter = 0;
    };

    void enterBlock(MD_BLOCKTYPE type, void *detail) override
    {
        m_isInParagraph = false;
        if (type == MD_BLOCK_QUOTE) {
            ++m_quoteDepth;
        } else if (type == MD_BLOCK_UL) {
            m_lists.append({ListMark::Bullet, 0});
        } else if (type == MD_BLOCK_OL) {
            const auto *list = static_cast<MD_BLOCK_OL_DETAIL *>(detail);
            m_lists.append({ListMark::Number, int(list->start) - 1, list->mark_delimiter});
        } else if (type == MD_BLOCK_LI) {
            ++m_lists.last().number;
            m_opensItem = true;
        } else if (type == MD_BLOCK_H) {
            m_format = {Role::Heading, int(static_cast<MD_BLOCK_H_DETAIL *>(detail)->level)};
        } else if (type == MD_BLOCK_CODE) {
            m_format = {Role::Code};
        } else if (type == MD_BLOCK_TR) {
            m_cell = {m_cell.row + 1, -1};
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            ++m_cell.column;
            m_format.cell = m_cell;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type, void *) override
    {
        if (type == MD_BLOCK_QUOTE)
            --m_quoteDepth;
        else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            m_lists.removeLast();
        m_isInParagraph = false;
        m_format = {};
        m_tags.clear();
    }

    void enterSpan(MD_SPANTYPE type, void *detail) override
    {
        static const QHash<int, Look> looks{{MD_SPAN_EM, Look::Italic},
                                            {MD_SPAN_STRONG, Look::Bold},
                                            {MD_SPAN_DEL, Look::Struck},
                                            {MD_SPAN_CODE, Look::Code}};
        Run span = m_spans.last();
        if (type == MD_SPAN_A) {
            span.link = textOf(static_cast<MD_SPAN_A_DETAIL *>(detail)->href);
        } else if (type == MD_SPAN_IMG && span.kind != Run::Kind::Image) {
            span.kind = Run::Kind::Image;
            span.target = textOf(static_cast<MD_SPAN_IMG_DETAIL *>(detail)->src);
            span.text = objectCharacter;
            add(span, find(u"!["));
        } else if (type == MD_SPAN_DEL && opensSubscript(find(u"~"))) {
            span.looks |= Look::Lowered;
        } else if (looks.contains(type)) {
            span.looks |= looks[type];
        }
        m_spans.append(span);
    }

    void leaveSpan(MD_SPANTYPE, void *) override { m_spans.removeLast(); }

    void addText(MD_TEXTTYPE type, Range range) override
    {
        range = Range{offsetInDraft(range.start), offsetInDraft(range.end)}.clampedTo(m_source.range);
        const QStringView text = range.of(m_source.draft);
        if (type == MD_TEXT_ENTITY)
            addWords(decodeEntity(text), range.start);
        else if (type == MD_TEXT_NORMAL)
            addProse(range);
        else if (type != MD_TEXT_HTML || !obeyTag(text.toString(), range.start))
            addWords(text.toString(), range.start);
        m_done = std::max(m_done, range.end);
    }

    void addSpacing(MD_TEXTTYPE type, QLatin1StringView spacing) override
    {
        if (type == MD_TEXT_NULLCHAR)
            return;
        if (m_format.role == Role::Code) {
            addWords(spacing, m_done);
            return;
        }
        const qsizetype lineEnd = find(u"\n");
        const bool isKept = type == MD_TEXT_BR;
        if (isKept || !isUnspaced(codePointBefore(m_source.draft, lineEnd))
            || !isUnspaced(codePointAt(m_source.draft, lineEnd + 1)))
            addWords(isKept ? QString("\n") : QString(" "), lineEnd);
    }

    [[nodiscard]] qsizetype offsetInDraft(qsizetype parsed) const
    {
        const qsizetype pastRule = parsed - m_rule.range.start - m_rule.text.size();
        return m_source.range.start
               + (pastRule < 0 ? std::min(parsed, m_rule.range.end) : m_rule.range.end + pastRule);
    }

    [[nodiscard]] qsizetype find(QStringView mark) const
    {
        return std::max(m_source.draft.first(m_source.range.end).indexOf(mark, m_done), m_done);
    }

    /// As in pandoc's `H~2~O`, which md4c would strike out.
    [[nodiscard]] bool opensSubscript(qsizetype tilde) const
    {
        return QChar::isLetterOrNumber(codePointBefore(m_source.draft, tilde))
               && codePointAt(m_source.draft, tilde + 1) != U'~';
    }

    void addProse(Range range)
    {
        const QList<MarkOfFootnote> &marks = m_source.footnoteMarks;
        for (auto mark = std::ranges::upper_bound(marks, range.start, {},
                                                  [](const MarkOfFootnote &each) { return each.range.end; });
             mark != marks.end() && mark->range.start < range.end; ++mark) {
            if (mark->range.start >= range.start) {
                addWords(Range{range.start, mark->range.start}.of(m_source.draft).toString(), range.start);
                add({.text = objectCharacter,
                     .looks = m_spans.last().looks,
                     .kind = Run::Kind::FootnoteMark,
                     .target = mark->label},
                    mark->range.start);
            }
            range.start = std::min(mark->range.end, range.end);
        }
        addWords(range.of(m_source.draft).toString(), range.start);
    }

    /// Any other tag is text: in a novel, `<Run,> she thought` is likelier than HTML.
    bool obeyTag(const QString &html, qsizetype position)
    {
        static const QRegularExpression tag(R"(^<(/?)([a-z]+)(\s+[\w-]+=.*|\s*/?)>$)");
        static const QHash<QString, Looks> known{
            {"b", Look::Bold},      {"strong", Look::Bold}, {"i", Look::Italic},   {"em", Look::Italic},
            {"cite", Look::Italic}, {"s", Look::Struck},    {"del", Look::Struck}, {"u", Look::Underlined},
            {"sup", Look::Raised},  {"sub", Look::Lowered}, {"code", Look::Code},  {"span", {}},
            {"small", {}}};
        const QRegularExpressionMatch match = tag.match(html);
        const QString name = match.captured(2);
        const auto open = std::find_if(m_tags.rbegin(), m_tags.rend(),
                                       [&](const auto &each) { return each.first == name; });
        if (name == u"br")
            addWords("\n", position);
        else if (!known.contains(name))
            return false;
        else if (match.capturedLength(1) == 0 && m_tags.size() < deepestIndent)
            m_tags.append({name, html.contains("small-caps") || html.contains("smallcaps") ? Look::SmallCaps
                                                                                           : known[name]});
        else if (match.capturedLength(1) > 0 && open != m_tags.rend())
            m_tags.erase(std::prev(open.base()));
        return true;
    }

    void addWords(const QString &words, qsizetype position)
    {
        Run run = m_spans.last();
        run.text = words;
        if (run.kind == Run::Kind::Image)
            paragraphs.last().runs.last().description += words;
        else if (!words.isEmpty())
            add(run, position);
    }

    void add(Run run, qsizetype position)
    {
        if (!std::exchange(m_isInParagraph, true)) {
            Paragraph &paragraph = paragraphs.emplaceBack(Paragraph{.format = m_format});
            paragraph.format.quoteDepth = std::min(m_quoteDepth, deepestIndent);
            paragraph.format.listDepth = std::min(int(m_lists.size()), deepestIndent);
            if (std::exchange(m_opensItem, false) && !m_lists.isEmpty()) {
                paragraph.format.listMark = m_lists.last().mark;
                paragraph.number = m_lists.last().number;
                paragraph.list = int(m_lists.last().delimiter == ')');
            }
        }
        for (const auto &[name, looks] : std::as_const(m_tags))
            run.looks |= looks;
        run.position = position;
        paragraphs.last().append(run);
        m_done = paragraphs.last().end = run.range().end;
    }

    const MarkdownSource &m_source;
    Edit m_rule;
    qsizetype m_done; ///< How far the draft has been read.
    Format m_format;
    int m_quoteDepth = 0;
    QList<OpenList> m_lists;
    Cell m_cell{-1, -1};
    bool m_opensItem = false;
    bool m_isInParagraph = false;
    QList<Run> m_spans{Run()}; ///< For each open span, a run as it would be there.
    QList<std::pair<QString, Looks>> m_tags;
};

} // namespace

std::optional<Range> findTableRule(const QString &block)
{
    static const QRegularExpression rule(
        R"(\A[^|\n]*+\|.*\n[>\h]*+\K(?=.*\|)\|?(?:\h*+:?-++:?\h*+(?:\||$))++\h*$)",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = rule.match(block);
    if (!match.hasMatch())
        return {};
    return Range{match.capturedStart(), match.capturedEnd()};
}

Paragraphs readBlock(const MarkdownSource &source)
{
    unsigned flags = MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS;
    if (source.isTable)
        flags |= MD_FLAG_TABLES;

    const Edit rule = source.isTable ? ampleRuleFor(source.masked) : Edit();
    BlockReader reader(source, rule);
    reader.read(QString(applyEdits(source.masked, {rule}) + "\n\n" + source.linkDefinitions), flags);
    return std::move(reader.paragraphs);
}

} // namespace stet::rich

#include "manuscript/markdown.h"

#include "base/resource.h"
#include "manuscript/markdownreader.h"
#include "text/characters.h"
#include "text/cuts.h"
#include "text/markup.h"

#include <QRegularExpression>

#include <optional>
#include <span>

namespace stet {
namespace {

/// Whether indented lines are sentences that a writer opened with a tab, and not code.
bool readsAsProse(QStringView lines)
{
    static const QRegularExpression sentences(
        R"(^[\p{Lu}\p{Lo}\p{Pi}\p{Ps}"'*_—¿¡][^={}\\|<>]*[.!?…—。！？][\p{Pf}\p{Pi}"'*_」]*$)");
    return sentences.match(lines.trimmed().toString()).hasMatch();
}

class BlockFinder final : public MarkdownReader {
public:
    explicit BlockFinder(QStringView text) : m_text(text) {}

    std::vector<MarkdownBlock> blocks;

private:
    using Kind = MarkdownBlock::Kind;

    static std::optional<Kind> kindOf(MD_BLOCKTYPE type)
    {
        switch (type) {
        case MD_BLOCK_H:
            return Kind::Heading;
        case MD_BLOCK_CODE:
            return Kind::Code;
        case MD_BLOCK_TABLE:
            return Kind::Table;
        default:
            return {};
        }
    }

    void enterBlock(MD_BLOCKTYPE type, void *) override
    {
        if (kindOf(type))
            m_seen.reset();
    }

    void leaveBlock(MD_BLOCKTYPE type, void *detail) override
    {
        const auto kind = kindOf(type);
        if (!kind || !m_seen)
            return;
        const Range lines = linesAround(m_text, *m_seen);
        const bool isIndented =
            type == MD_BLOCK_CODE && static_cast<MD_BLOCK_CODE_DETAIL *>(detail)->fence_char == 0;
        const int level = type == MD_BLOCK_H ? int(static_cast<MD_BLOCK_H_DETAIL *>(detail)->level) : 0;
        if (!isIndented || !readsAsProse(lines.of(m_text)))
            blocks.push_back({lines, *kind, level});
    }

    void addText(MD_TEXTTYPE, Range range) override { m_seen = m_seen.value_or(range).united(range); }

    QStringView m_text;
    std::optional<Range> m_seen;
};

/// Gives each character its styles. Whatever md4c does not report as text is markup.
class ParagraphStyler final : public MarkdownReader {
public:
    explicit ParagraphStyler(qsizetype size) : styles(size, Style::Markup) {}

    void set(Range range, Styles value) { std::fill_n(styles.begin() + range.start, range.length(), value); }

    void add(Range range, Styles value)
    {
        for (Styles &each : std::span(styles).subspan(range.start, range.length()))
            each |= value;
    }

    std::vector<Styles> styles;
    StyledParagraph paragraph;

private:
    void enterBlock(MD_BLOCKTYPE type, void *detail) override
    {
        if (type == MD_BLOCK_H)
            paragraph.headingLevel = int(static_cast<MD_BLOCK_H_DETAIL *>(detail)->level);
        paragraph.isQuotation |= type == MD_BLOCK_QUOTE;
    }

    void enterSpan(MD_SPANTYPE type, void *) override
    {
        static const QHash<int, Style> spanStyles{{MD_SPAN_EM, Style::Emphasis},
                                                  {MD_SPAN_STRONG, Style::Strong},
                                                  {MD_SPAN_DEL, Style::Struck},
                                                  {MD_SPAN_CODE, Style::Code}};
        m_open.push_back(m_open.back() | spanStyles.value(type, Style::Link));
    }

    void leaveSpan(MD_SPANTYPE, void *) override { m_open.pop_back(); }

    void addText(MD_TEXTTYPE type, Range range) override
    {
        if (type == MD_TEXT_CODE)
            set(range, m_open.back() | Style::Code);
        else if (type == MD_TEXT_ENTITY)
            add(range, Style::Entity);
        else if (type != MD_TEXT_HTML)
            set(range, m_open.back());
    }

    std::vector<Styles> m_open{Styles()};
};

/// What md4c cannot know from one paragraph, or does not know at all.
void styleExtensions(QStringView paragraph, ParagraphStyler &styler)
{
    static const QRegularExpression address(
        R"((?:\b(?:https?|ftp)://|\bwww\.|\b[\w.+-]{1,64}@(?=[\w-]+\.\w))[^\s<>]*[^\s<>.,;:!?)\]*_'"’”])");
    const auto isText = [&](qsizetype at) {
        return !styler.styles[at].testAnyFlags(Style::Markup | Style::Code | Style::Address);
    };
    qsizetype opener = -1;
    for (qsizetype at = paragraph.indexOf(u'['); at >= 0; at = paragraph.indexOf(u'[', at + 1)) {
        const bool isFootnote = paragraph.sliced(at).startsWith(u"[^");
        const qsizetype start = isFootnote || at == 0 ? at : at - 1;
        if (const qsizetype length = letteredMarkLength(paragraph, start); length > 0 && isText(at)) {
            styler.set({start, start + length}, isFootnote ? Style::Footnote : Style::Markup);
            if (!isFootnote && opener >= 0) { // The words of a link whose address is defined elsewhere.
                for (qsizetype i = opener; i < start; ++i)
                    styler.styles[i].setFlag(Style::Link, isText(i));
                styler.set({opener, opener + 1}, Style::Markup);
                opener = -1;
            }
        } else if (isText(at)) {
            opener = at;
        }
    }
    if (!paragraph.contains(u'@') && !paragraph.contains(u'/') && !paragraph.contains(u"www."))
        return;
    for (const QRegularExpressionMatch &match : address.globalMatch(paragraph.toString())) {
        Range range{match.capturedStart(), match.capturedStart()};
        while (isText(match.capturedStart()) && range.end < match.capturedEnd()
               && !styler.styles[range.end].testFlag(Style::Private))
            ++range.end;
        styler.set(range, Style::Address);
    }
}

void styleDialect(const DialectSpan &span, ParagraphStyler &styler)
{
    using enum DialectSpan::Kind;
    // The checks must not run the words of a footnote into those around it.
    const Styles marks = span.kind == InlineNote ? Style::Footnote | Style::Address : Styles(Style::Markup);
    for (const Range mark : span.marks())
        styler.set(mark, marks);
    switch (span.kind) {
    case Private:
        styler.add(span.range, Style::Private);
        break;
    case Formula:
        styler.add(span.words, Style::Code);
        break;
    case Citation:
    case Embed:
        styler.add(span.words, Style::Address);
        break;
    case WikiLink:
        styler.add(span.words, span.marks()[0].length() == 2 ? Style::Address : Style::Link);
        break;
    case Highlight:
    case CriticHighlight:
        styler.add(span.words, Style::Highlighted);
        break;
    case CriticChange:
        styler.add(span.range, Style::Tracked);
        styler.add(span.words, Style::Struck);
        if (span.words.end == span.range.end)
            styler.add(span.range.widened(-3), Style::Address);
        else if (span.marks()[1].length() > 3)
            styler.add({span.words.end + 2, span.range.end - 3}, Style::Address);
        break;
    default:
        break;
    }
}

} // namespace

QString maskedForParser(QStringView paragraph, const DialectSpans &spans)
{
    using enum DialectSpan::Kind;
    static const QRegularExpression misread(
        R"(^[>\h]*+(?:\d{4,9}\K[.)]|\d++\K[.)](?=\s*+\z)|(?:[-+*]\h++)?\K\[(?!\^)[^\[\]\n]++\]:.*))",
        QRegularExpression::MultilineOption);
    QString masked = paragraph.toString();
    for (const DialectSpan &span : spans) {
        if (span.kind == Formula || span.kind == Citation || span.kind == Embed)
            overwrite(masked, span.words, u',');
        for (const Range mark : span.marks())
            overwrite(masked, mark, span.kind == LineMarker ? u' ' : u',');
    }
    const QStringView opening = paragraph.trimmed().left(1);
    if (!paragraph.contains(u"]:") && !opening.startsWith(u'>') && !QChar::isDigit(codePointAt(opening, 0)))
        return masked;
    for (const QRegularExpressionMatch &match : misread.globalMatch(QString(masked))) {
        if (match.capturedLength() == 1)
            masked[match.capturedStart()] = u',';
        else if (labelDefinedBy(match.capturedView()).isEmpty())
            masked[match.capturedStart() + match.capturedView().indexOf(u"]:") + 1] = u',';
    }
    return masked;
}

QString labelDefinedBy(QStringView line, const std::function<bool(const QString &)> &isUsed)
{
    static const QRegularExpression definition(R"(^\[([^^\]][^\]]*)\]:\s*(\S+)(?:\s+["'(].*)?$)");
    static const QRegularExpression address(R"(^[#<]|/|\w[.:]\p{Ll}{2})");
    line = line.trimmed();
    if (!line.startsWith(u'['))
        return {};
    const QRegularExpressionMatch match = definition.match(line.toString());
    const QString label = match.captured(1).simplified().toCaseFolded();
    return match.hasMatch() && (match.captured(2).contains(address) || (isUsed && isUsed(label))) ? label
                                                                                                  : QString();
}

QString plainTextOf(QStringView paragraph)
{
    QString text;
    qsizetype done = 0;
    for (const StyledRun &run : styleParagraph(paragraph).runs) {
        if (!run.styles.testAnyFlags(Style::Markup | Style::Footnote))
            continue;
        text += Range{std::exchange(done, run.range.end), run.range.start}.of(paragraph);
        if (!run.styles.testFlag(Style::Entity))
            continue;
        for (const QStringView name : run.range.of(paragraph).tokenize(u';', Qt::SkipEmptyParts))
            text += decodeEntity({name.begin(), name.end() + 1});
    }
    return text.append(paragraph.sliced(done)).simplified();
}

QString decodeEntity(QStringView entity)
{
    static const QHash<QString, char32_t> named = [] {
        QHash<QString, char32_t> table;
        for (const QString &line : resourceLines("export/entities.txt")) {
            for (const QString &pair : line.split(u' '))
                table.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1).toUInt(nullptr, 16));
        }
        return table;
    }();
    const QStringView name = entity.sliced(1).chopped(1);
    char32_t code = named.value(name.toString());
    if (name.startsWith(u'#'))
        code = name.startsWith(u"#x", Qt::CaseInsensitive) ? name.sliced(2).toUInt(nullptr, 16)
                                                           : name.sliced(1).toUInt();
    const bool isCharacter = code >= U' ' && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return isCharacter ? QString::fromUcs4(&code, 1) : entity.toString();
}

StyledParagraph styleParagraph(QStringView paragraph)
{
    // md4c would take a footnote's text for the definition of a link.
    const qsizetype label = paragraph.startsWith(u"[^") ? letteredMarkLength(paragraph, 0) : 0;
    const qsizetype skipped = label > 0 && codePointAt(paragraph, label) == U':' ? label + 1 : 0;
    ParagraphStyler styler(paragraph.size());
    const DialectSpans spans = findDialectSpans(paragraph);
    styler.read(overwritten(maskedForParser(paragraph, spans), {{0, skipped}}, u' '),
                MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS | MD_FLAG_TASKLISTS);
    styler.set({0, skipped}, Style::Footnote);
    for (const DialectSpan &span : spans)
        styleDialect(span, styler);
    styleExtensions(paragraph, styler);

    std::vector<StyledRun> &runs = styler.paragraph.runs;
    for (qsizetype i = 0; i < paragraph.size(); ++i) {
        const Styles styles = styler.styles[i];
        const bool continues = !runs.empty() && runs.back().range.end == i && runs.back().styles == styles;
        if (continues && paragraph[i] != u'\n')
            ++runs.back().range.end;
        else if (styles && !(styles == Style::Markup && paragraph[i].isSpace()))
            runs.push_back({{i, i + 1}, styles});
    }
    return std::move(styler.paragraph);
}

std::vector<MarkdownBlock> findMarkdownBlocks(QStringView text, Indentation indentation)
{
    BlockFinder finder(text);
    finder.read(text, MD_FLAG_TABLES | MD_FLAG_NOHTMLBLOCKS | MD_FLAG_TASKLISTS
                          | (indentation == Indentation::IsProse ? MD_FLAG_NOINDENTEDCODEBLOCKS : 0));
    return std::move(finder.blocks);
}

QString escapeMarkdown(QStringView text)
{
    static const QRegularExpression special(
        R"re(([\\`*_~\[\]<>&|#${]|(?<=%)%|(?<==)=|^[-+=]|(?<=^\d|^\d\d)[.)]))re");
    return text.toString().simplified().replace(special, R"(\\1)");
}

} // namespace stet

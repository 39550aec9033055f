#include "formats/markdown/printable.h"

#include "manuscript/frontmatter.h"
#include "manuscript/markdown.h"
#include "manuscript/privacy.h"
#include "text/characters.h"
#include "text/comments.h"
#include "text/cuts.h"

#include <QRegularExpression>

namespace stet {
namespace {

using Dialect = DialectSpan::Kind;

/// A line that holds nothing else goes whole, so that it parts no paragraph and leaves no empty item.
Range withEmptiedLine(QStringView text, Range cut)
{
    static const QRegularExpression marker(R"(^[>\h]*(?:[-*+]\h*)?$)");
    constexpr qsizetype longestMarker = 20;
    const qsizetype reach = std::min(cut.start, longestMarker);
    const qsizetype start = cut.start - reach + text.sliced(cut.start - reach, reach).lastIndexOf(u'\n') + 1;
    const bool isAlone = (cut.end == text.size() || text[cut.end] == u'\n')
                         && (start == 0 || text[start - 1] == u'\n')
                         && Range{start, cut.start}.of(text).toString().contains(marker);
    if (!isAlone)
        return cut;
    const bool isParagraph =
        (start == 0 || text.first(start).endsWith(u"\n\n")) && text.sliced(cut.end).startsWith(u"\n\n");
    return {start, std::min(text.size(), cut.end + (isParagraph ? 2 : 1))};
}

QString attributeOf(const QString &tag, const QString &name)
{
    return QRegularExpression("\\s" + name + R"re(=(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re")
        .match(tag)
        .captured(1);
}

QString imageLink(QString description, const QString &path)
{
    return "![" + description.remove(u'[').remove(u']') + "](<" + path + ">)";
}

/// The edits that put one span in common Markdown.
class Translator {
public:
    Translator(QStringView text, Losses &losses) : m_text(text), m_losses(losses) {}

    void translate(const DialectSpan &span)
    {
        const QString source = span.range.of(m_text).trimmed().toString();
        switch (span.kind) {
        case Dialect::Formula:
            m_losses.add(Loss::Formula, source);
            break;
        case Dialect::Citation: // A bare name is as likely to be someone's handle.
            if (!std::ranges::all_of(source.sliced(1), [](QChar c) { return c.isLetter(); }))
                m_losses.add(Loss::Citation, source);
            break;
        case Dialect::Directive:
            m_losses.add(Loss::Directive, source);
            replaceMarks(span);
            break;
        case Dialect::Attributed:
            translateAttributes(span);
            break;
        case Dialect::Tag:
            translateTag(span, source);
            break;
        case Dialect::Callout:
            translateCallout(span, source);
            break;
        case Dialect::LineMarker:
            if (source == u"|")
                keepLineOfVerse(span.range);
            else if (source != u"-")
                m_losses.add(Loss::Callout, source + u'>');
            replaceMarks(span);
            break;
        case Dialect::Embed:
            edits.append({span.range, imageLink({}, span.words.of(m_text).toString())});
            break;
        case Dialect::WikiLink:
        case Dialect::Highlight:
            m_losses.add(span.kind == Dialect::WikiLink ? Loss::PageLink : Loss::Colour);
            replaceMarks(span);
            break;
        default:
            break;
        }
    }

    Edits edits;

private:
    void replaceMarks(const DialectSpan &span, const QString &opener = {}, const QString &closer = {})
    {
        edits.append({span.marks()[0], opener});
        if (!span.marks()[1].isEmpty())
            edits.append({span.marks()[1], closer});
    }

    void translateAttributes(const DialectSpan &span)
    {
        const QString attributes = span.marks()[1].of(m_text).sliced(1).toString();
        if (attributes == u"{.smallcaps}") {
            replaceMarks(span, R"(<span class="smallcaps">)", "</span>");
        } else if (attributes == u"{.underline}") {
            replaceMarks(span, "<u>", "</u>");
        } else {
            m_losses.add(Loss::Directive, attributes);
            replaceMarks(span);
        }
    }

    void translateTag(const DialectSpan &span, const QString &tag)
    {
        static const QRegularExpression withinLine(R"(^</?(?:a|abbr|font|kbd|mark)\b)");
        if (tag.startsWith(u"<img")) {
            edits.append({span.range, imageLink(attributeOf(tag, "alt"), attributeOf(tag, "src"))});
            return;
        }
        if (!tag.startsWith(u"</"))
            m_losses.add(Loss::Html, tag);
        const char32_t before = codePointBefore(m_text, span.range.start);
        const bool partsWords = before != 0 && !QChar::isSpace(before) && span.range.end < m_text.size()
                                && !m_text[span.range.end].isSpace() && !tag.contains(withinLine)
                                && (before != U'>' || tag.startsWith(u"</"));
        replaceMarks(span, QString(int(partsWords), u' '));
    }

    /// One of pandoc's line blocks.
    void keepLineOfVerse(Range marker)
    {
        const qsizetype end = linesAround(m_text, marker).end;
        if (m_text.sliced(end).startsWith(u"\n| "))
            edits.append({{end, end}, "\\"});
    }

    /// Its title becomes a paragraph in bold.
    void translateCallout(const DialectSpan &span, const QString &label)
    {
        m_losses.add(Loss::Callout, label);
        const Range line = linesAround(m_text, span.range);
        const Range title = trimRange(m_text, {span.range.end, line.end});
        if (title.isEmpty() || title.of(m_text).contains(u'*')) {
            replaceMarks(span);
            return;
        }
        edits.append({{span.range.start, title.start}, " **"});
        edits.append({{title.end, title.end}, "**\n>"});
    }

    QStringView m_text;
    Losses &m_losses;
};

/// In order, and without any that would overlap an earlier one.
Edits inOrder(Edits edits)
{
    std::ranges::stable_sort(edits, {}, &Edit::range);
    qsizetype done = 0;
    Edits apart;
    for (Edit &edit : edits) {
        edit.range = {std::max(edit.range.start, done), std::max(edit.range.end, done)};
        done = apart.emplaceBack(edit).range.end;
    }
    return apart;
}

/// A heading of only a comment or attributes is a page break. It gets a space to keep, since a bare `#` would
/// be a scene break.
void keepEmptyHeadings(NotedText &draft)
{
    static const QRegularExpression opening(R"(^#{1,6} +(?=<!--|%%|\{))",
                                            QRegularExpression::MultilineOption);
    if (!draft.text.contains(opening))
        return;
    Edits edits;
    const BlockList list = findBlocks(draft.text, Syntax::Markdown);
    for (const Block &block : list.blocks) {
        const QString source = block.range.of(draft.text).toString();
        const qsizetype marker =
            block.kind == Block::Kind::Heading ? opening.match(source).capturedEnd() : -1;
        if (marker > 0 && plainTextOf(source).isEmpty())
            edits.append({Range{marker, marker}.shifted(block.range.start), "&nbsp; "});
    }
    draft.edit(edits);
}

/// Pandoc's blocks of Word's XML, TeX and the like, which look like code and are not to be shown.
void removeRawBlocks(NotedText &draft, Losses &losses)
{
    static const QRegularExpression raw(R"(^[`~]{3,}\h*\K\{=\w+\})");
    Edits cuts;
    for (const Range code : draft.text.contains(u"{=") ? scanForComments(draft.text).code : QList<Range>()) {
        if (const QRegularExpressionMatch match = raw.match(code.of(draft.text).toString());
            match.hasMatch()) {
            losses.add(Loss::Directive, match.captured());
            cuts.append({code});
        }
    }
    draft.edit(cuts);
}

/// Makes an ordinary footnote, at the end of the text, of each that stands within its sentence.
void hoistFootnotes(NotedText &draft)
{
    Edits edits;
    QString footnotes;
    QList<Range> moved;
    QList<qsizetype> offsets; // Of each of those in `footnotes`.
    for (const DialectSpan &span : findSpansInBook(draft.text)) {
        if (span.kind != Dialect::InlineNote || (!moved.isEmpty() && span.range.start < moved.last().end))
            continue;
        const QString mark = QString("[^inline:%1]").arg(edits.size() + 1);
        edits.append({span.range, mark});
        footnotes += "\n\n" + mark + ": ";
        moved.append(span.words);
        offsets.append(footnotes.size());
        footnotes += span.words.of(draft.text).toString().replace(u'\n', u' ');
    }
    if (edits.isEmpty())
        return;
    QList<Note> inside;
    draft.annotations.notes.removeIf([&](Note note) {
        const auto words = std::ranges::upper_bound(std::as_const(moved), note.range.start, {}, &Range::end);
        if (words == moved.cend() || !words->contains(note.range) || !note.standsIn(draft.text))
            return false;
        note.range = note.range.shifted(offsets[words - moved.cbegin()] - words->start);
        note.words.replace(u'\n', u' ');
        inside.append(note);
        return true;
    });
    draft.edit(edits);
    for (Note &note : inside)
        note.range = note.range.shifted(draft.text.size());
    draft.annotations.notes += inside;
    draft.text += footnotes + u'\n';
}

} // namespace

void NotedText::edit(const Edits &edits)
{
    if (edits.isEmpty())
        return;
    const QString before = std::exchange(text, applyEdits(text, edits));
    const RangeMapper mapper(edits);
    for (Note &note : annotations.notes) {
        if (!note.standsIn(before)) {
            const bool isTaken = note.isPlaced() && !note.range.isEmpty() && mapper.map(note.range).isEmpty();
            note.state = isTaken ? NoteState::Done : note.state;
            note.match = Match::None;
            if (const QString words = withoutWithheld(note.words, Syntax::Markdown); words != note.words) {
                note.words = words;
                note.edits.clear();
            }
            continue;
        }
        Edits changes = note.editsInText();
        for (Edit &change : changes) {
            const bool cutsSpace = change.text.isEmpty() && change.range.of(before).endsWith(u' ');
            change.range = mapper.map(change.range);
            // The space that it cut may have gone with a comment, and left another.
            if (cutsSpace && &change == &changes.last() && codePointBefore(text, change.range.end) != U' '
                && codePointAt(text, change.range.end) == U' ')
                ++change.range.end;
        }
        if (const Range range = mapper.map(note.range); range.isEmpty())
            note.state = NoteState::Done;
        else
            note.pin(text, range, changes, note.match);
    }
}

void removePrivateParts(NotedText &draft, Losses &losses)
{
    const QStringView text = draft.text;
    QList<Range> cuts;
    for (const DialectSpan &span : findSpansInBook(text)) {
        const QStringView source = span.range.of(text).trimmed();
        if (span.kind == Dialect::Unclosed) {
            losses.add(Loss::OpenAside, text.mid(span.range.start, 200).toString().section(u'\n', 0, 0));
        } else if (span.kind == Dialect::Private) {
            // One of several lines is quoted, in case it hides more than the writer meant.
            losses.add(Loss::Aside, source.contains(u'\n') ? source.toString() : QString());
            cuts.append(span.range);
        } else if (span.kind == Dialect::CriticChange || span.kind == Dialect::CriticHighlight) {
            losses.add(span.kind == Dialect::CriticChange ? Loss::CriticChange : Loss::Colour,
                       span.kind == Dialect::CriticChange ? source.toString() : QString());
            cuts << span.marks()[0] << span.marks()[1];
        }
    }
    cuts = mergedRanges(std::move(cuts));
    for (Range &cut : cuts)
        cut = withEmptiedLine(text, cut);
    Edits edits;
    for (const Range cut : mergedRanges(std::move(cuts)))
        edits.append({cut});
    draft.edit(edits);
}

void makePrintable(NotedText &draft, Losses &losses)
{
    keepEmptyHeadings(draft);
    removePrivateParts(draft, losses);
    removeRawBlocks(draft, losses);
    const FrontMatter head = readFrontMatter(draft.text);
    for (const QString &forReaders : QStringList{"subtitle", "dedication", "epigraph", "abstract"}) {
        if (!head.fields.value(forReaders).isEmpty())
            losses.add(Loss::FrontMatter, forReaders);
    }
    Translator translator(draft.text, losses);
    for (const DialectSpan &span : findSpansInBook(draft.text))
        translator.translate(span);
    draft.edit(inOrder(translator.edits));
    hoistFootnotes(draft);
}

} // namespace stet

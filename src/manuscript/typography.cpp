#include "manuscript/typography.h"

#include "text/characters.h"

#include <QMap>

namespace stet {
namespace {

/// What opens and what closes, with any space that goes inside them.
struct QuotePair {
    QString open;
    QString close;
};

/// The caret's line up to the caret, or nothing if that ends in code or a tag.
QStringView typedProse(QStringView text, qsizetype caret)
{
    const QStringView line = Range{linesAround(text, {caret, caret}).start, caret}.of(text);
    const bool isInCode = line.count(u'`') % 2 == 1 || line.lastIndexOf(u'<') > line.lastIndexOf(u'>');
    return isInCode ? QStringView() : line;
}

char32_t beforeEmphasis(QStringView text, qsizetype position)
{
    while (codePointBefore(text, position) == U'*' || codePointBefore(text, position) == U'_')
        --position;
    return codePointBefore(text, position);
}

bool leadsIntoQuotation(char32_t before)
{
    return before == 0 || QChar::isSpace(before)
           || std::u32string_view(U"([{").find(before) != std::u32string_view::npos;
}

QString commonest(const QMap<QString, int> &counts)
{
    return counts.isEmpty() ? QString() : std::max_element(counts.begin(), counts.end()).key();
}

/// The double marks that `text` has most, leaving out the one at `typed`. Empty if it has none.
QuotePair doubleMarksOf(QStringView text, qsizetype typed)
{
    QMap<QString, int> openers;
    QMap<QString, int> closers;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (i == typed || !QStringView(u"\"“”„«»").contains(text[i]))
            continue;
        const bool followsGap = leadsIntoQuotation(beforeEmphasis(text, i));
        const bool standsApart = followsGap && (i + 1 == text.size() || !text[i + 1].isLetterOrNumber());
        if (standsApart && text[i] == u'«' && QChar::isSpace(codePointAt(text, i + 1)))
            ++openers[text.sliced(i, 2).toString()];
        else if (standsApart && text[i] == u'»' && i > 0 && text[i - 1] != u'\n')
            ++closers[text.sliced(i - 1, 2).toString()];
        else
            ++(followsGap ? openers : closers)[text[i]];
    }
    QuotePair pair{commonest(openers), commonest(closers)};
    static const QMap<QString, QString> partners{{"\"", "\""}, {"“", "”"}, {"„", "“"},
                                                 {"«", "»"},   {"»", "«"}, {"”", "”"}};
    // A straight mark among the closers of curly ones is a slip, and the other way round.
    if (pair.close.isEmpty() || (pair.close == u"\"") != (pair.open == u"\""))
        pair.close = pair.open.mid(1) + partners.value(pair.open.left(1));
    return pair;
}

QuotePair marksFor(QStringView text, qsizetype typed, bool curlsUnasked)
{
    const QuotePair doubles = doubleMarksOf(text, typed);
    const bool isDouble = text[typed] == u'"';
    const qsizetype curly = text.count(u'’') + text.count(u'‘');
    const qsizetype straight = text.count(u'\'') - qsizetype(!isDouble);
    const bool curlsSingles = curly != straight        ? curly > straight
                              : doubles.open.isEmpty() ? curlsUnasked
                                                       : doubles.open != u"\"";
    if (isDouble)
        return !doubles.open.isEmpty() ? doubles : curlsSingles ? QuotePair{"“", "”"} : QuotePair{"\"", "\""};
    if (!curlsSingles)
        return {"'", "'"};
    return doubles.open == u"„"   ? QuotePair{"‚", "‘"}
           : doubles.open == u"»" ? QuotePair{"›", "‹"}
                                  : QuotePair{"‘", "’"};
}

} // namespace

std::optional<Edit> followQuotationMarks(QStringView text, qsizetype caret, bool curlsUnasked)
{
    constexpr qsizetype reach = 20'000;
    const QStringView line = typedProse(text, caret);
    if (!line.endsWith(u'"') && !line.endsWith(u'\''))
        return {};
    const Range near = Range{caret, caret}.widened(reach).clampedTo(wholeOf(text));
    const QuotePair marks = marksFor(near.of(text), caret - 1 - near.start, curlsUnasked);
    if (marks.open == line.last(1))
        return {};
    const QStringView head = line.chopped(1);
    const char32_t before = beforeEmphasis(head, head.size());
    const bool isOpen = head.lastIndexOf(marks.open.trimmed()) > head.lastIndexOf(marks.close.trimmed());
    const bool followsOpener = std::u32string_view(U"“‘„«»").find(before) != std::u32string_view::npos
                               && leadsIntoQuotation(beforeEmphasis(head, head.size() - 1));
    // After a dash, a mark closes speech that was broken off, and otherwise opens it.
    const bool opens = leadsIntoQuotation(before) || followsOpener || (before == U'—' && !isOpen);
    const bool isApostrophe = line.endsWith(u'\'') && !opens && !isOpen;
    return Edit{{caret - 1, caret}, opens ? marks.open : isApostrophe ? QString("’") : marks.close};
}

std::optional<Edit> joinDashesAndDots(QStringView text, qsizetype caret)
{
    const QStringView line = typedProse(text, caret);
    if (line.endsWith(u"..."))
        return Edit{{caret - 3, caret}, "…"};
    // Hyphens with no word before them are a scene break or a table's rule.
    if (line.endsWith(u"--") && std::ranges::any_of(line, [](QChar c) { return c.isLetterOrNumber(); }))
        return Edit{{caret - 2, caret}, "—"};
    return {};
}

} // namespace stet

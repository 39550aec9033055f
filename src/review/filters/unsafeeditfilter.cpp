#include "review/filters/unsafeeditfilter.h"

#include "checks/wordset.h"
#include "manuscript/advisor.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/words.h"

#include <QRegularExpression>

namespace stet {
namespace {

QStringList keysOf(QStringView text)
{
    QStringList keys;
    for (const Range word : findWords(text))
        keys.append(keyOf(word.of(text)));
    return keys;
}

qsizetype unpairedMarks(QStringView text)
{
    qsizetype unpaired = text.count(u'"') % 2 + text.count(u'*') % 2 + text.count(u'`') % 2;
    for (const QStringView pair : {u"()", u"[]", u"“”", u"«»"})
        unpaired += std::abs(text.count(pair[0]) - text.count(pair[1]));
    return unpaired;
}

/// The places where words or marks meet as they never do in whole text.
qsizetype badJoins(const QString &text)
{
    static const QRegularExpression join(
        R"((?:^|\n\n|(?<![.\s]\p{L}|\.)[.!?]\s+)["“‘*_]*\p{Ll})" // A sentence without its capital,
        R"(|(?:^|[.!?,;:]\s*)[,;:]|[,;:]\s*[.!?](?!\.))"         // two marks together,
        R"(|(?i:\b(?:an?|the|and|or|because|my|your|their|its)\s*[.!?;](?!\.)))" // a sentence that breaks
                                                                                 // off,
        R"(|(?i:\b(\p{L}+(?:\s+\p{L}+){0,5})\s+\1\b))",                          // or words said twice.
        QRegularExpression::UseUnicodePropertiesOption);
    return text.count(join);
}

bool endsWithStop(QStringView text)
{
    static const QRegularExpression stop(R"([.!?…。！？]["”’'»*_)]*\s*$)");
    return text.contains(stop);
}

/// The words ended a sentence, and what replaces them runs into the next.
bool losesStop(const Note &note, QStringView following)
{
    static const QRegularExpression ending(R"([.!?…。！？,;:—–-]["”’'»*_)]*\s*$)");
    const QString replacement = *note.replacement();
    const QStringView next = following.trimmed();
    return endsWithStop(note.words) && !keysOf(replacement).isEmpty() && !replacement.contains(ending)
           && (next.isEmpty() || next.front().isUpper() || QStringView(u"“‘\"").contains(next.front()))
           && keysOf(replacement) != keysOf(note.words); // As in "Mrs." to "Mrs".
}

bool mayHaveVerb(const QStringList &keys)
{
    return std::ranges::any_of(keys, [](const QString &key) {
        return wordClass("subject").contains(key) || wordClass("finite").contains(key) || key.endsWith(u"ed")
               || key.contains(u'\'') || (key.endsWith(u's') && !wordClass("function").contains(key));
    });
}

bool isDependentClause(QStringView sentence)
{
    return wordClass("subordinator").contains(keysOf(sentence).value(0)) && !sentence.contains(u',')
           && !sentence.contains(u'?');
}

/// An edit within one sentence takes its verb away, or leaves only a clause that hung on it.
bool leavesFragment(QStringView before, QStringView after)
{
    const QStringList was = keysOf(before);
    const QStringList is = keysOf(after);
    const bool onlyCuts = std::ranges::all_of(is, [&](const QString &key) { return was.contains(key); });

    return !is.isEmpty()
           && ((isDependentClause(after) && !isDependentClause(before) && is.size() < was.size())
               || (onlyCuts && is.size() > 1 && mayHaveVerb(was) && !mayHaveVerb(is)));
}

/// The mending of a slip has no call to lose words, so the model has given only the words that it mended.
bool mendsOnlyPart(const Note &note)
{
    const bool isSlip = note.author == theProofreader || note.topic == u"spelling" || note.topic == u"grammar"
                        || note.topic == u"punctuation";
    const QStringList was = keysOf(note.words);
    const QStringList is = keysOf(*note.replacement());
    const bool keepsBothEnds =
        !is.isEmpty() && !was.isEmpty() && is.first() == was.first() && is.last() == was.last();
    const bool isDoubling = was.size() == 2 * is.size() && was == is + is;
    return isSlip && !is.isEmpty() && was.size() - is.size() >= 3 && !keepsBothEnds && !isDoubling;
}

/// The comment faults one phrase, and the edit would cut all that was quoted around it.
bool cutsMoreThanItFaults(const Note &note)
{
    static const QRegularExpression faulted(
        R"(^The (?:phrase|words?|expression) ["“‘'](.+?)["”’'](?!\p{L}))");
    static const QRegularExpression cutsAll(
        R"((?i)\b(cut|delete|remove|drop) (the|this) (whole )?(sentence|line))");
    const qsizetype faultedWords = keysOf(faulted.match(note.reason).captured(1)).size();
    return keysOf(*note.replacement()).isEmpty() && faultedWords > 0
           && keysOf(note.words).size() > 2 * faultedWords + 2 && !note.reason.contains(cutsAll);
}

} // namespace

NoteFilter::Outcome UnsafeEditFilter::judge(const Note &note) const
{
    if (note.source != Source::Model || note.edits.isEmpty())
        return Outcome::Pass;
    constexpr qsizetype reach = 1000; // Only the difference counts, so the paragraph need not be whole.
    const Range near = note.range.widened(reach).clampedTo(wholeOf(m_text));
    const QString before = near.of(m_text).toString();
    const Range words = note.range.shifted(-near.start);
    const Edits edits = shiftEdits(note.edits, words.start);
    const QString after = applyEdits(before, edits);
    const QStringView following = Range{words.end, linesAround(before, words).end}.of(before);

    const Range line = linesAround(before, words);
    const Range lineAfter{line.start, line.end + after.size() - before.size()};
    if (unpairedMarks(lineAfter.of(after)) > unpairedMarks(line.of(before))
        || badJoins(after) > badJoins(before) || losesStop(note, following) || mendsOnlyPart(note)
        || cutsMoreThanItFaults(note))
        return Outcome::Hold;
    for (const Range found : findSentences(line.of(before))) {
        const Range sentence = found.shifted(line.start);
        const bool holdsEdits = sentence.contains(edits.first().range.united(edits.last().range));
        if (holdsEdits && endsWithStop(sentence.of(before))
            && leavesFragment(sentence.of(before),
                              applyEdits(sentence.of(before), shiftEdits(edits, -sentence.start))))
            return Outcome::Hold;
    }
    return Outcome::Pass;
}

void holdEdit(Note &note)
{
    note.proposal = note.replacement().value_or(note.proposal).trimmed();
    note.edits.clear();
}

} // namespace stet

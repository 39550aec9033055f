#include "base/resource.h"
#include "review/copyedit/slip.h"
#include "text/characters.h"

namespace stet {
namespace {

bool isQuoteMark(const Term &term)
{
    return term.isPunctuation() && foldPunctuation(codePointAt(term.key, 0)) == U'\'';
}

bool closesSpeech(const Prose &prose, qsizetype index)
{
    return isQuoteMark(prose[index]) && !prose[index].followsSpace;
}

/// `"Go" she said`, or `"Go" said Anna`.
bool precedesTag(const Prose &prose, qsizetype next)
{
    static const QStringList verbs = resourceLines("lists/speech-verbs.txt");
    return closesSpeech(prose, next)
           && (verbs.contains(prose[next + 1].key) || verbs.contains(prose[next + 2].key));
}

/// Most commas are a matter of the house. So one is offered where the sense needs it, unless the book does
/// without it there, and elsewhere only if the book itself would have it.
bool needsComma(const HouseStyle &style, qsizetype next)
{
    const Prose &prose = style.prose();
    const Term &before = prose[next - 1];
    const Term &after = prose[next];
    if (precedesTag(prose, next))
        return true;
    if (!after.isWord() || after.key == u"and" || after.key == u"or" || after.key == u"nor")
        return false;

    const bool isAddressed = after.isQuoted
                             && (style.isName(next) || wordClass("address").contains(after.key))
                             && prose[next + 1].isPunctuation() && prose[next + 1].key != u",";
    if (isAddressed || (before.opensSentence && wordClass("interjection").contains(before.key)))
        return true;
    if (before.opensSentence && before.key.endsWith(u"ly"))
        return !style.commasAfterOpening(before.key, 1).areUnusual();
    if (after.key.endsWith(u"ing") || after.key == u"which")
        return !style.commasBefore(after.key).areUnusual();
    if (wordClass("conjunction").contains(after.key))
        return style.commasBefore(after.key).areUsual();

    constexpr qsizetype longestOpening = 12;
    const qsizetype first = prose.sentenceAround(next).start;
    const qsizetype opening = first + isQuoteMark(prose[first]);
    const bool endsOpening =
        next - opening <= longestOpening
        && std::ranges::count(prose.terms({opening, next}), QStringView(u","), &Term::key) == 0;
    return endsOpening && !wordClass("subject").contains(prose[opening].key)
           && style.commasAfterOpening(prose[opening].key, next - opening + 1).areUsual();
}

/// "Mrs" needs none, and neither does a line of verse or of a list.
bool needsStop(const HouseStyle &style, qsizetype next)
{
    static const QStringList abbreviations = resourceLines("lists/abbreviations.txt");
    constexpr qsizetype shortestSentence = 4;
    const Prose &prose = style.prose();
    const QStringView word = prose.textOf(next - 1);
    const Term &after = prose[next + closesSpeech(prose, next)];
    if (abbreviations.contains(word, Qt::CaseInsensitive) || (word.size() == 1 && word != u"I"))
        return false;
    if (!after.isBreak())
        return after.isWord() || isQuoteMark(after);
    const Range line = linesAround(prose.text(), prose[next - 1].range);
    const bool isItem = QStringView(u"-*+>|").contains(line.of(prose.text()).trimmed().front())
                        || line.of(prose.text()).front().isDigit();
    return !isItem
           && (prose[next - 1].isQuoted || prose.wordsIn(prose.sentenceAround(next - 1)) >= shortestSentence);
}

bool isWrongMark(const Prose &prose, qsizetype index, const QString &text)
{
    const QStringView mark = prose[index].key;
    if (prose[index - 1].key == mark || prose[index + 1].key == mark || !prose[index - 1].isWord())
        return false;
    if (mark == u".")
        return text == u"?" || (text == u"," && precedesTag(prose, index + 1));
    // A comma that joins two sentences, which a speaker may well do.
    const bool opensClause = wordClass("subject").contains(withoutClitic(prose[index + 1].key))
                             || wordClass("determiner").contains(prose[index + 1].key)
                             || prose[index + 1].key.startsWith(u"every");
    return mark == u"," && (text == u";" || text == u".") && opensClause && !prose[index].isQuoted;
}

} // namespace

std::optional<Slip> judgeMark(const HouseStyle &style, Phrase terms, const QString &text)
{
    const Prose &prose = style.prose();
    const qsizetype index = terms.start;
    if (terms.isEmpty()) {
        const bool isMissing = !prose[index - 1].isPunctuation() && !prose[index - 1].isBreak()
                               && (text == u"," ? needsComma(style, index)
                                                : (text == u"." || text == u"?") && needsStop(style, index));
        return isMissing ? std::optional(Slip::MissingMark) : std::nullopt;
    }
    if (text.isEmpty()) {
        const Term &after = prose[index + 1];
        // Commas around a name carry meaning: "her brother, Tom," has only one.
        const bool isExtra = prose[index].key == u"," && prose[index - 1].isWord() && after.isWord()
                             && !style.isName(index - 1) && !style.isName(index + 1)
                             && !wordClass("conjunction").contains(after.key)
                             && !style.commasBefore(after.key).areUsual();
        return isExtra ? std::optional(Slip::ExtraMark) : std::nullopt;
    }
    return isWrongMark(prose, index, text) ? std::optional(Slip::WrongMark) : std::nullopt;
}

} // namespace stet

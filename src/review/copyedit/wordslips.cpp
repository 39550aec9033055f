#include "checks/rewording.h"
#include "checks/spelling/slips.h"
#include "review/copyedit/slip.h"
#include "review/copyedit/wordpairs.h"
#include "text/characters.h"

namespace stet {
namespace {

using MaybeSlip = std::optional<Slip>;

MaybeSlip slipIf(bool isSlip, Slip slip)
{
    return isSlip ? MaybeSlip(slip) : std::nullopt;
}

bool isOf(const char *name, QStringView key)
{
    return wordClass(QString::fromLatin1(name)).contains(key);
}

bool isAuxiliary(QStringView key)
{
    return isOf("be", key) || isOf("have", key) || isOf("modal", key);
}

/// A speaker may drop a verb or a subject, but hardly an article or a preposition. An added conjunction or
/// adverb is taste.
MaybeSlip judgeInsertion(const HouseStyle &style, qsizetype next, const QString &key)
{
    const Prose &prose = style.prose();
    const bool isLink = isOf("article", key) || isOf("preposition", key);
    const bool isNeeded = isLink
                          || (!prose[next].isQuoted
                              && (isAuxiliary(key) || isOf("subject", key)
                                  || (!isOf("function", key) && !key.endsWith(u"ly"))));
    return slipIf(isNeeded && !prose[next].opensSentence && !prose[next].isPunctuation()
                      && !prose[next].isBreak(),
                  Slip::MissingWord);
}

MaybeSlip judgeDeletion(const HouseStyle &style, qsizetype index)
{
    static const WordSet mayDouble = readWordSet("doubled-words");
    const Prose &prose = style.prose();
    const QStringView key = prose[index].key;
    if (key == prose[index - 1].key || key == prose[index + 1].key)
        return slipIf(!mayDouble.contains(key), Slip::DoubledWord);
    // Otherwise an article is a matter of meaning.
    if (isOf("determiner", key))
        return slipIf(
            isOf("article", key)
                && (isOf("article", prose[index + 1].key) || isOf("possessive", prose[index + 1].key)),
            Slip::TwoDeterminers);
    const bool isSmall = isOf("preposition", key) || (isAuxiliary(key) && key != u"had");
    return slipIf(isSmall && !prose[index].isQuoted && !prose[index].opensSentence, Slip::ExtraWord);
}

MaybeSlip judgeCase(const HouseStyle &style, qsizetype index, const QString &text)
{
    const Prose &prose = style.prose();
    const Term &term = prose[index];
    const bool isSmall = isOf("function", term.key);
    const bool followsQuote =
        foldPunctuation(codePointAt(prose[index - 1].key, 0)) == U'\'' && prose[index - 1].isPunctuation();
    const qsizetype before = index - (followsQuote ? 2 : 1);
    if (term.isCapitalised) // “Go,” She said.
        return slipIf(text.front().isLower() && isSmall && term.key != u"i" && prose[before].key == u","
                          && term.followsSpace && !isAllCapitals(prose.textOf(index)),
                      Slip::SmallLetter);
    if (prose[before].isBreak() || prose[before].key == u".")
        return slipIf(!prose[before - 1].isPunctuation() || prose[before].isBreak(), Slip::Capital);
    constexpr qsizetype habit = 3;
    return slipIf(withoutClitic(term.key) == u"i" || (!isSmall && style.usesInLowerCase(term.key) < habit),
                  Slip::Capital);
}

/// Older books have "to-day", and every house has its own list.
MaybeSlip judgeJoining(const HouseStyle &style, Phrase terms, const QString &text)
{
    const QString written = keyOf(style.prose().quote(terms));
    const qsizetype asWritten = style.uses(written.split(u' '));
    const qsizetype asChanged = style.uses(keyOf(text).split(u' '));
    const bool undoesHyphen = text.count(u'-') < written.count(u'-');
    return slipIf(undoesHyphen ? asChanged >= asWritten : asWritten <= std::max<qsizetype>(asChanged, 1),
                  Slip::Joining);
}

/// Speech has its own grammar, and so has a narrator who says "he were" again and again.
bool isOwnGrammar(const HouseStyle &style, qsizetype index, const QString &key)
{
    constexpr qsizetype habit = 3;
    const Prose &prose = style.prose();
    const QString before = prose[index - 1].key.toString();
    const qsizetype asWritten =
        isOf("subject", before) ? style.uses({before, prose[index].key.toString()}) : 0;
    const auto supposes = [](const Term &term) {
        return term.key == u"if" || term.key == u"though" || term.key.startsWith(u"wish");
    };
    const bool isSubjunctive =
        prose[index].key == u"were"
        && std::ranges::any_of(prose.terms({std::max<qsizetype>(0, index - 4), index}), supposes);
    return prose[index].isQuoted || isSubjunctive
           || (asWritten >= habit && asWritten > style.uses({before, key}));
}

MaybeSlip judgeRealWord(const HouseStyle &style, qsizetype index, const QString &key)
{
    const Prose &prose = style.prose();
    const QString was = prose[index].key.toString();
    const QString before = prose[index - 1].key.toString();
    if (isOf("article", was) && isOf("article", key)) // The choice of "a" or "the" is one of meaning.
        return slipIf(was != u"the" && key != u"the" && articleFor(prose.textOf(index + 1)) != was
                          && !prose[index + 1].key.startsWith(u'h'),
                      Slip::SmallWord);
    if (areOftenConfused(was, key) || (was == u"of" && key == u"have"))
        return Slip::ConfusedWord;
    if (areFormsOfOneWord(was, key))
        return slipIf(!isOwnGrammar(style, index, key), Slip::Form);
    if (isOf("preposition", was) && isOf("preposition", key))
        return slipIf(!prose[index].isQuoted && (prose[index - 1].isBreak() || style.uses({before, was}) < 3),
                      Slip::SmallWord);
    const bool arePronouns =
        (isOf("subject", was) || isOf("object", was)) && (isOf("subject", key) || isOf("object", key));
    const bool isDialect = prose[index].isQuoted && style.isMeant(index) && !isOf("function", was);
    return slipIf(isOneSlipApart(was, key) && !arePronouns && !isDialect, Slip::ConfusedWord);
}

MaybeSlip judgeReplacement(const HouseStyle &style, qsizetype index, const QString &text)
{
    const Prose &prose = style.prose();
    const QString was = prose[index].key.toString();
    const QString key = keyOf(text);
    if (was == key)
        return judgeCase(style, index, text);
    if (QString(was).remove(u'\'') == QString(key).remove(u'\''))
        return slipIf(!style.isName(index) || !was.contains(u'\''), Slip::Apostrophe);
    if (style.isName(index) || style.areVariants(was, key) || !style.isWord(key) || prose[index].isEmphasised)
        return {};
    if (style.isWord(was))
        return judgeRealWord(style, index, key);
    return slipIf(lookAlike(was, key) && !style.isMeant(index),
                  areFormsOfOneWord(was, key) && !isOneSlipApart(was, key) ? Slip::Form : Slip::Spelling);
}

} // namespace

std::optional<Slip> judgeWords(const HouseStyle &style, Phrase terms, const QString &text)
{
    const Prose &prose = style.prose();
    if (!std::ranges::all_of(prose.terms(terms), &Term::isWord)
        || std::ranges::any_of(text, [](QChar c) { return c.isDigit(); }))
        return {};
    if (terms.isEmpty())
        return judgeInsertion(style, terms.start, keyOf(text));
    if (text.isEmpty())
        return judgeDeletion(style, terms.start);
    if (areJoinedDifferently(plainForm(prose.quote(terms)), text))
        return judgeJoining(style, terms, text);
    return terms.length() == 1 ? judgeReplacement(style, terms.start, text) : std::nullopt;
}

} // namespace stet

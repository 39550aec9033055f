#include "checks/rules/rules.h"

#include "checks/rewording.h"

#include <QSet>

namespace stet {
namespace {

/// `NGO` for `NGOs` or `NGO’s`. Empty unless the word has the shape of an abbreviation.
QStringView initialsOf(QStringView word)
{
    const QStringView capitals =
        word.first(std::ranges::find_if_not(word, [](QChar c) { return c.isUpper(); }) - word.begin());
    const QStringView ending = word.sliced(capitals.size());
    const bool isNumeral =
        std::ranges::all_of(capitals, [](QChar c) { return QStringView(u"IVXL").contains(c); });
    const bool hasShape = capitals.size() >= 3 && capitals.size() <= 6 && ending.size() <= 2
                          && (ending.isEmpty() || ending.endsWith(u's'));
    return hasShape && !isNumeral ? capitals : QStringView();
}

/// In brackets after its meaning, with its meaning in brackets, or next to words that have its initials.
bool isDefinedAt(const Prose &prose, qsizetype index, QStringView initials)
{
    if (prose[index - 1].key == u"(" || prose[index + 1].key == u"(")
        return true;
    constexpr qsizetype reach = 40;
    QString firstLetters;
    for (const Term &term : prose.terms(only(index).widened(reach).clampedTo({0, prose.size()}))) {
        if (!term.isWord() || wordClass("function").contains(term.key))
            continue;
        for (const QStringView part : term.key.tokenize(u'-', Qt::SkipEmptyParts))
            firstLetters.append(part.front());
    }
    return firstLetters.contains(initials, Qt::CaseInsensitive);
}

Findings findUndefinedAbbreviations(const Draft &draft)
{
    static const WordSet familiar = readWordSet("familiar-abbreviations");
    const Prose &prose = draft.prose;
    const auto isOrdinaryWord = [&](const QString &key) {
        const auto dictionary = draft.options.dictionaries->open(draft.language);
        return dictionary ? (*dictionary)->knows(key) : wordClass("function").contains(key);
    };
    QSet<QStringView> seen;
    Findings findings;
    for (qsizetype i = 0; i < prose.size(); ++i) {
        const Term &term = prose[i];
        if (!term.isWord() || !term.isCapitalised || term.isDisplay || term.isQuoted)
            continue;
        const QStringView initials = initialsOf(prose.textOf(i));
        if (initials.isEmpty() || seen.contains(initials))
            continue;
        seen.insert(initials);
        // Capitals in a row are a sign or a shout, and capitals alone on a line are a speaker's name.
        const bool isShouted = isAllCapitals(prose.textOf(i - 1)) || isAllCapitals(prose.textOf(i + 1))
                               || (prose[i - 1].isBreak() && !prose[i + 1].isWord());
        const QString key = keyOf(initials);
        const bool isName = std::ranges::any_of(
            prose.occurrences(key), [&](qsizetype other) { return !isAllCapitals(prose.textOf(other)); });
        if (isShouted || isName || familiar.contains(initials) || isDefinedAt(prose, i, initials)
            || draft.options.acceptedWords.contains(initials) || isOrdinaryWord(key))
            continue;
        findings.push_back(
            {term.range, Tr::tr("“%1” has not been spelt out yet. Give its meaning at this first "
                                "use, with the initials in brackets.")
                             .arg(initials)});
    }
    return findings;
}

} // namespace

Rule abbreviationsRule()
{
    return {.id = "abbreviations",
            .name = Tr::tr("Undefined abbreviations"),
            .summary = Tr::tr("Initials that are used before they are spelt out"),
            .advisors = {"technical_writer", "academic"},
            .kind = Rule::Kind::Style,
            .check = findUndefinedAbbreviations};
}

} // namespace stet

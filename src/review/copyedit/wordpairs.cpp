#include "review/copyedit/wordpairs.h"

#include "checks/spelling/slips.h"
#include "checks/wordset.h"
#include "text/worddiff.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// For each word of one kind of family in `word-families.txt`, the families that it is in.
using Families = QMultiHash<QString, qsizetype>;

Families readFamilies(const QString &kind)
{
    const WordSet lists = readNamedSets("word-families").value(kind);
    Families families;
    for (const QString &family : lists.words()) {
        for (const QString &word : family.split(u'/'))
            families.insert(word, lists.indexOf(family));
    }
    return families;
}

const Families &irregularForms()
{
    static const Families forms = readFamilies("forms");
    return forms;
}

bool areKin(const Families &families, const QString &a, const QString &b)
{
    return std::ranges::any_of(families.values(a),
                               [&](qsizetype family) { return families.contains(b, family); });
}

/// The word, and each that it could be with a regular ending taken off.
QStringList possibleStems(const QString &word)
{
    QStringList stems{word};
    for (const QStringView ending : {u"s", u"es", u"ed", u"ing"}) {
        const QString stem = word.chopped(std::min(word.size(), ending.size()));
        if (!word.endsWith(ending) || stem.size() < 2)
            continue;
        stems << stem;
        if (ending == u"ed" || ending == u"ing")
            stems << stem + u'e';
        if (stem.endsWith(u'i') && ending != u"s")
            stems << stem.chopped(1) + u'y';
        if (stem.back() == stem[stem.size() - 2])
            stems << stem.chopped(1);
    }
    return stems;
}

QStringList lettersOf(const QString &word)
{
    return word.split(QString(), Qt::SkipEmptyParts);
}

} // namespace

bool lookAlike(const QString &a, const QString &b)
{
    qsizetype distance = 0;
    for (const Hunk &hunk : diffSequences(lettersOf(a), lettersOf(b)))
        distance += std::max(hunk.before.length(), hunk.after.length());
    return distance == 0 || isOneSlipApart(a, b) || (a.size() > 4 && distance <= 2 + a.size() / 9)
           || areFormsOfOneWord(a, b) || areOftenConfused(a, b);
}

bool isMadeRegular(const QString &word)
{
    return std::ranges::any_of(possibleStems(word).mid(1),
                               [](const QString &stem) { return irregularForms().contains(stem); });
}

bool areFormsOfOneWord(const QString &a, const QString &b)
{
    const auto stemsOf = [](const QString &word) {
        return wordClass("function").contains(word) ? QStringList(word) : possibleStems(word);
    };
    for (const QString &one : stemsOf(a)) {
        for (const QString &other : stemsOf(b)) {
            if (one == other || areKin(irregularForms(), one, other))
                return true;
        }
    }
    return false;
}

bool areOftenConfused(const QString &a, const QString &b)
{
    static const Families confused = readFamilies("confused");
    return areKin(confused, a, b);
}

bool areBothRight(const QString &a, const QString &b)
{
    static const Families either = readFamilies("either");
    return areKin(either, a, b);
}

bool areJoinedDifferently(const QString &a, const QString &b)
{
    static const QRegularExpression words(R"(^\p{L}[\p{L}']*(?:[ -]\p{L}[\p{L}']*){0,3}$)");
    static const QRegularExpression joint("[ -]");
    const auto shape = [](const QString &text) { return std::pair(text.count(u' '), text.count(u'-')); };
    const auto letters = [](const QString &text) { return keyOf(text).remove(joint).remove(u'\''); };
    return a.contains(words) && b.contains(words) && shape(a) != shape(b)
           && (letters(a) == letters(b)
               || (a.count(joint) == 1 && !b.contains(joint) && letters(a).size() == letters(b).size() + 1
                   && isOneSlipApart(letters(a), letters(b))
                   && a.section(joint, 0, 0).back() == a.section(joint, 1).front()));
}

} // namespace stet

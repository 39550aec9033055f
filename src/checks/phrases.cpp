#include "checks/phrases.h"

namespace stet {
namespace {

bool hasShape(const Term &term, QStringView shape)
{
    if (shape.startsWith(u'*')) // An ending, after a stem of at least two letters.
        return term.isWord() && term.key.size() > shape.size() && term.key.endsWith(shape.sliced(1));
    if (shape == u"<end>")
        return term.isBreak() || (term.isPunctuation() && QStringView(u".,;:!?)—…”\"").contains(term.key));
    if (shape == u"<name>")
        return term.isWord() && term.isCapitalised && !term.opensSentence && term.key != u"i";
    if (shape == u"<noun>")
        return term.isWord() && !wordClass("function").contains(term.key)
               && !wordClass("unnoticed").contains(term.key) && !term.key.endsWith(u"ly");
    if (shape == u"<number>")
        return term.kind == Term::Kind::Number;
    Q_ASSERT(shape == u"<word>");
    return term.isWord();
}

} // namespace

PhraseList::Slot::Slot(QStringView source) : isNegated(source.size() > 1 && source.startsWith(u'!'))
{
    QStringList words;
    for (const QStringView choice : source.sliced(isNegated ? 1 : 0).tokenize(u'|')) {
        if (choice.startsWith(u'@'))
            sets.push_back(wordClass(choice.sliced(1).toString()));
        else if (choice.startsWith(u'<') || choice.startsWith(u'*'))
            shapes.append(choice.toString());
        else
            words.append(choice.toString());
    }
    if (!words.isEmpty())
        sets.emplace(sets.begin(), std::move(words));
}

bool PhraseList::Slot::accepts(const Term &term) const
{
    const bool fits =
        std::ranges::any_of(sets, [&](const WordSet &set) { return set.contains(term.key); })
        || std::ranges::any_of(shapes, [&](QStringView shape) { return hasShape(term, shape); });
    return fits != isNegated;
}

PhraseList::Pattern::Pattern(QStringView line, QString groupExplanation)
    : explanation(std::move(groupExplanation))
{
    if (const qsizetype arrow = line.indexOf(u" >"); arrow >= 0) {
        wording = line.sliced(arrow + 2).trimmed().toString();
        line.truncate(arrow);
    }
    for (QStringView item : line.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (item == u"^") {
            opensSentence = true;
            continue;
        }
        if (item.startsWith(u'[')) {
            marked.start = std::ssize(terms);
            item = item.sliced(1);
        }
        if (item.endsWith(u']')) {
            marked.end = std::ssize(terms) + 1;
            item.chop(1);
        }
        terms.emplace_back(item);
    }
    if (!line.contains(u'['))
        marked.end = std::ssize(terms);
    if (marked.length() <= 0 || std::ranges::none_of(terms, &Slot::isLiteral))
        qFatal("The pattern %s needs a word and a pair of brackets", qUtf8Printable(line.toString()));

    if (const qsizetype choices = wording.value_or(QString()).count(u'|') + 1; choices > 1) {
        const auto end = terms.begin() + marked.end;
        const auto slot = std::find_if(terms.begin() + marked.start, end, [=](const Slot &each) {
            return each.isLiteral() && each.sets.size() == 1 && each.sets.front().words().size() == choices;
        });
        if (slot == end)
            qFatal("The pattern %s has no choice for its wording to follow", qUtf8Printable(line.toString()));
        leadingSlot = slot - terms.begin();
    }
}

bool PhraseList::Pattern::matches(const Prose &prose, qsizetype start) const
{
    if (opensSentence && !prose[start].opensSentence)
        return false;
    for (qsizetype i = 0; i < std::ssize(terms); ++i) {
        const Term &term = prose[start + i];
        if (!terms[i].accepts(term) || (marked.contains(i) && term.isBreak()))
            return false;
    }
    return true;
}

/// Only the places where that slot's words occur need be tried, so a list costs far less than a scan.
qsizetype PhraseList::Pattern::rarestSlot(const Prose &prose) const
{
    qsizetype rarest = 0;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (qsizetype i = 0; i < std::ssize(terms) && fewest > 0; ++i) {
        if (!terms[i].isLiteral())
            continue;
        qsizetype count = 0;
        for (const WordSet &set : terms[i].sets) {
            for (const QString &word : set.words())
                count += std::ssize(prose.occurrences(word));
        }
        if (count < fewest) {
            rarest = i;
            fewest = count;
        }
    }
    return rarest;
}

PhraseMatch PhraseList::Pattern::matchAt(const Prose &prose, qsizetype start) const
{
    PhraseMatch match{marked.shifted(start), wording, explanation};
    if (!wording)
        return match;

    QStringList words = wording->split(u' ');
    for (QString &word : words) {
        if (word.contains(u'|'))
            word =
                word.split(u'|').at(terms[leadingSlot].sets.front().indexOf(prose[start + leadingSlot].key));
    }
    match.wording = words.join(u' ').replace(u'_', u' ');
    for (qsizetype i = 0; i < marked.length(); ++i)
        match.wording->replace(u'$' + QString::number(i + 1),
                               prose.textOf(match.phrase.start + i).toString());
    return match;
}

PhraseList::PhraseList(const QStringList &lines)
{
    QString explanation;
    for (const QString &line : lines) {
        if (line.startsWith(u'='))
            explanation = line.sliced(1).trimmed();
        else
            m_patterns.emplace_back(line, explanation);
    }
}

std::vector<PhraseMatch> PhraseList::findIn(const Prose &prose) const
{
    std::vector<PhraseMatch> all;
    for (const Pattern &pattern : m_patterns) {
        const qsizetype slot = pattern.rarestSlot(prose);
        for (const WordSet &set : pattern.terms[slot].sets) {
            for (const QString &word : set.words()) {
                for (const qsizetype index : prose.occurrences(word)) {
                    if (pattern.matches(prose, index - slot))
                        all.push_back(pattern.matchAt(prose, index - slot));
                }
            }
        }
    }
    std::ranges::stable_sort(
        all, {}, [](const PhraseMatch &match) { return std::pair(match.phrase.start, -match.phrase.end); });
    std::vector<PhraseMatch> kept;
    for (PhraseMatch &match : all) {
        if (kept.empty() || !kept.back().phrase.overlaps(match.phrase))
            kept.push_back(std::move(match));
    }
    return kept;
}

} // namespace stet

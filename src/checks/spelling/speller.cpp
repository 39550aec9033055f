#include "checks/spelling/speller.h"

#include "base/tr.h"
#include "checks/language.h"
#include "checks/rewording.h"
#include "checks/spelling/slips.h"

namespace stet {
namespace {

/// Anything longer is not an attempt at a word.
constexpr qsizetype longestWord = 60;

QStringList keysOf(const QStringList &entries)
{
    QStringList keys;
    for (const QString &entry : entries)
        keys += keyOf(entry).split(u' ', Qt::SkipEmptyParts);
    return keys;
}

/// The whole of a plain word, or the parts of a hyphenated one.
std::vector<Range> partsOf(const Prose &prose, qsizetype index)
{
    std::vector<Range> parts;
    qsizetype start = prose[index].range.start;
    for (const QStringView part : prose.textOf(index).tokenize(u'-')) {
        parts.push_back({start, start + part.size()});
        start += part.size() + 1;
    }
    return parts;
}

/// Hmmm and aaah, however long they are drawn out.
bool isInterjection(QString key)
{
    const auto repeats = std::ranges::unique(key);
    key.chop(std::ssize(repeats));
    return wordClass("interjection").contains(key);
}

/// Words spelt as they are spoken, and words that are not whole: 'ouse, goin', b**ody, "impossi—" and
/// colo(u)r.
bool isSpeltByEar(const Prose &prose, qsizetype index)
{
    static const WordSet dialect = readWordSet("dialect");
    const Term &term = prose[index];
    const Term &next = prose[index + 1];
    const QStringView before = term.followsSpace ? QStringView() : prose[index - 1].key;
    const QStringView after = next.followsSpace ? QStringView() : next.key;
    const bool dropsLast = after == u"'" && (term.key.endsWith(u"in") || term.key.size() <= 3);
    // An opening quotation mark is not itself quoted, so one that is stands for a letter.
    const bool dropsFirst = before == u"'" && prose[index - 1].isQuoted == term.isQuoted;
    const bool breaksOff = term.isQuoted && (after == u"—" || after == u"-") && !prose[index + 2].isQuoted;
    const bool isEnding =
        before == u")" || before == u"]" || (before == u"(" && !prose[index - 1].followsSpace);
    const bool isPrefix = after == u")" && prose[index + 2].isWord() && !prose[index + 2].followsSpace;
    const bool isBlanked = before == u"*" || after == u"*";
    const bool isSuffixOrPath = before == u"." && prose[index - 1].followsSpace;
    const bool isElided =
        term.isQuoted && withoutClitic(term.key).contains(u'\'') && !term.key.endsWith(u"'nt");
    return dropsLast || dropsFirst || breaksOff || isEnding || isPrefix || isBlanked || isSuffixOrPath
           || isElided || (term.isQuoted && dialect.contains(term.key));
}

/// Hunspell offers "cat le" for "catle", since almost any two letters are in a dictionary.
bool isCutIntoScraps(const QString &suggestion)
{
    const QStringList parts = keyOf(suggestion).replace(u'-', u' ').split(u' ');
    return parts.size() > 1 && std::ranges::any_of(parts, [](const QString &part) {
               return part.size() < 3 && !wordClass("function").contains(part)
                      && !wordClass("prefix").contains(part);
           });
}

bool hasMarkupInside(QStringView word)
{
    return std::ranges::any_of(word, [](QChar c) { return QStringView(u"*_[]<~&").contains(c); });
}

/// The rest of a word that begins or ends as code: `push`ed.
bool touchesCode(const Prose &prose, qsizetype index)
{
    return (!prose[index].followsSpace && prose[index - 1].kind == Term::Kind::Opaque)
           || (!prose[index + 1].followsSpace && prose[index + 1].kind == Term::Kind::Opaque);
}

/// As a new or foreign word is, where there are no italics: alone in quotation marks, or as what a thing is
/// called.
bool isIntroduced(const Prose &prose, qsizetype index)
{
    const Term &before = prose[index - 1];
    const bool standsAlone = prose[index].isQuoted && !before.isQuoted && !prose[index + 1].isQuoted;
    return standsAlone || ((before.key == u"call" || before.key == u"called") && !prose[index + 1].isWord());
}

const WordSet &notoriousMisspellings()
{
    static const WordSet words = readWordSet("misspellings");
    return words;
}

bool hasAccent(const QString &word)
{
    return word.normalized(QString::NormalizationForm_D) != word;
}

} // namespace

Result<Speller> Speller::learn(const Vocabulary &vocabulary, const QString &language,
                               const CheckOptions &options)
{
    if (language.isEmpty()) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("Spelling is not checked, because the language could not be told."),
                    Tr::tr("Choose the document’s language."));
    }
    const auto breadth = options.language.isEmpty() || options.language == u"en"
                             ? Lexicon::Breadth::AnyEnglish
                             : Lexicon::Breadth::OneDictionary;
    return Lexicon::open(*options.dictionaries, language, breadth).map([&](const Lexicon &lexicon) {
        return Speller(lexicon, vocabulary, options.acceptedWords);
    });
}

Speller::Speller(Lexicon lexicon, Vocabulary vocabulary, const QStringList &acceptedWords)
    : m_lexicon(std::move(lexicon)), m_vocabulary(std::move(vocabulary)), m_accepted(keysOf(acceptedWords))
{
}

std::vector<Misspelling> Speller::check(const Prose &prose, Range scope) const
{
    // A book has few distinct words for its length, so each is looked up once.
    QHash<QStringView, bool> accepted;
    const auto passes = [&](QStringView written) {
        const auto found = accepted.constFind(written);
        return found != accepted.cend() ? *found : *accepted.insert(written, isAccepted(written));
    };
    std::map<std::pair<QStringView, Setting>, std::optional<Misspelling>> verdicts;

    std::vector<Misspelling> found;
    for (qsizetype i = prose.indexAt(scope.start), end = prose.indexAt(scope.end); i < end; ++i) {
        if (!prose[i].isWord() || passes(prose.textOf(i)) || hasMarkupInside(prose.textOf(i))
            || touchesCode(prose, i) || isSpeltByEar(prose, i) || isForeign(prose, i, m_lexicon.language()))
            continue;
        const std::vector<Range> parts = partsOf(prose, i);
        for (const Range part : parts) {
            const QStringView written = part.of(prose.text());
            const bool isFragment =
                parts.size() > 1 && (written.size() <= 3 || wordClass("prefix").contains(keyOf(written)));
            if (isFragment || passes(written))
                continue;
            const Setting setting = settingOf(prose, i);
            const auto [verdict, isNew] = verdicts.try_emplace({written, setting});
            if (isNew)
                verdict->second = judge(plainForm(withoutClitic(written)), setting);
            if (verdict->second)
                found.emplace_back(*verdict->second).range =
                    wholeOf(withoutClitic(written)).shifted(part.start);
        }
    }
    return found;
}

Speller::Setting Speller::settingOf(const Prose &prose, qsizetype index)
{
    const Term &term = prose[index];
    const auto isName = [&](qsizetype other) {
        return prose[other].isCapitalised && !prose[other].opensSentence && prose[other].key != u"i";
    };
    if (!term.isCapitalised)
        return term.isEmphasised || isIntroduced(prose, index) ? Setting::Emphasised : Setting::Plain;
    if (isName(index + 1) || isName(index - 1))
        return Setting::InTitle;
    const bool opensSpeech = term.isQuoted && !prose[index - 1].isQuoted;
    if (!term.opensSentence && !opensSpeech)
        return Setting::Plain;
    const Term &next = prose[index + 1];
    return next.isWord() && next.key.size() > 4 && next.key.endsWith(u"ed") ? Setting::Subject
                                                                            : Setting::OpensSentence;
}

bool Speller::isAccepted(QStringView written) const
{
    const bool hasInnerCapital =
        !written.contains(u'-') && std::ranges::any_of(written.mid(1), [](QChar c) { return c.isUpper(); });
    if (written.size() < 2 || written.size() > longestWord || hasInnerCapital
        || written.front().script() != m_vocabulary.script())
        return true;
    const QString word = plainForm(written);
    const QString key = word.toLower();
    if (m_accepted.contains(key) || m_accepted.contains(withoutClitic(key)))
        return true;
    if (isEnglish(m_lexicon.language()) && wordClass("proper").contains(word))
        return false;
    const QStringView stem = withoutClitic(word);
    return (m_lexicon.knows(word) || (stem.size() < word.size() && m_lexicon.knows(stem)))
           && m_lexicon.ownSpellingOf(key).isEmpty();
}

std::optional<Misspelling> Speller::judge(const QString &word, Setting setting) const
{
    using enum Misspelling::Kind;
    const QString key = word.toLower();
    const bool isCapitalised = word.front().isUpper();
    if (const QString own = m_lexicon.ownSpellingOf(key); !own.isEmpty()) {
        if (isCapitalised && setting != Setting::OpensSentence && setting != Setting::Subject)
            return {}; // Pearl Harbor keeps its spelling.
        return Misspelling{.word = word, .kind = OtherEnglish, .meant = inCaseOf(word, own)};
    }
    if (!isCapitalised && (wordClass("proper").contains(key) || m_vocabulary.isLearnedName(key)))
        return Misspelling{.word = word, .kind = LacksCapital, .meant = inCaseOf(u"A", word)};
    if ((isCapitalised && m_vocabulary.isSpeaker(key)) || isInterjection(key) || isJargon(key)
        || m_lexicon.knows(QString(word + u'.')))
        return {};
    if (isCapitalised) {
        // Many languages inflect names, so that another ending is no slip.
        const QString name = m_vocabulary.nameNear(key);
        const bool isInflected =
            !isEnglish(m_lexicon.language()) && name.startsWith(word.left(word.size() - 2));
        if (!name.isEmpty() && !isInflected)
            return Misspelling{.word = word, .kind = NearName, .meant = name};
        return isMistypedCapitalised(word, setting) ? std::optional(Misspelling{.word = word}) : std::nullopt;
    }

    return isCoinage(key, setting) ? std::nullopt : std::optional(Misspelling{.word = word});
}

/// Most unknown words with a capital are names. The longer one is, the less likely it is to lie next to a
/// real word by chance, and the less other evidence of a slip is asked for.
bool Speller::isMistypedCapitalised(const QString &word, Setting setting) const
{
    const QString key = word.toLower();
    if (m_vocabulary.isLearnedName(key) || key.size() < 3
        || (isEnglish(m_lexicon.language()) && hasAccent(key)))
        return false;
    const bool mayBeOrdinary = (setting == Setting::OpensSentence || setting == Setting::Subject)
                               && !m_vocabulary.isCapitalisedInsideSentences(key);
    const qsizetype weight = key.size() + (mayBeOrdinary ? 2 : 0);
    const auto isUsedNearby = [&](const QString &other) {
        const bool isUsed =
            m_vocabulary.uses(other) >= m_vocabulary.uses(key) && other.front() == key.front();
        return (isUsed && weight >= 6 && m_lexicon.knows(other))
               || (mayBeOrdinary && wordClass("function").contains(other));
    };
    const auto isProper = [&](QStringView proper) {
        return proper.size() > 5 && isOneSlipApart(key, proper);
    };
    const QStringList neighbours = undoAnySlip(key);
    return std::ranges::any_of(neighbours, isUsedNearby)
           || (setting != Setting::InTitle && std::ranges::any_of(wordClass("proper").words(), isProper))
           || (weight >= 7 && !m_lexicon.firstKnown(undoCommonSlips(word)).isEmpty())
           || (weight >= (setting == Setting::Subject ? 10 : 8)
               && !m_lexicon.firstKnown(neighbours).isEmpty());
}

/// A name from the text's own code, or a word that the writer uses too often to have mistyped it.
bool Speller::isJargon(const QString &key) const
{
    constexpr qsizetype usesToMean = 5;
    if (m_vocabulary.isInCode(key) || (key.endsWith(u's') && m_vocabulary.isInCode(key.chopped(1))))
        return true;
    return isEnglish(m_lexicon.language()) && m_vocabulary.uses(key) >= usesToMean
           && !m_vocabulary.isCapitalisedInsideSentences(key) && !notoriousMisspellings().contains(key)
           && m_lexicon.firstKnown(undoCommonSlips(key)).isEmpty()
           && m_vocabulary.uses(commonestNeighbour(key)) < m_vocabulary.uses(key);
}

/// A word that looks meant, being repeated, in italics or regularly made, and is close to no other.
bool Speller::isCoinage(const QString &key, Setting setting) const
{
    const bool looksMeant =
        m_vocabulary.uses(key) >= 3 || setting == Setting::Emphasised || m_lexicon.isWellFormed(key);
    if (!looksMeant || notoriousMisspellings().contains(key))
        return false;
    if (m_vocabulary.uses(key) >= 3 && isEnglish(m_lexicon.language()) && hasAccent(key))
        return true; // No one types the accent of calèche by accident.
    QStringList neighbours = undoAnySlip(key);
    if (key.endsWith(u's') && !key.endsWith(u"ys") && !key.endsWith(u"ss"))
        neighbours.removeAll(key.chopped(1)); // A plural is not a slip for its singular.
    return m_lexicon.firstKnown(neighbours).isEmpty();
}

QString Speller::commonestNeighbour(const QString &key) const
{
    QStringList used = undoAnySlip(key);
    used.removeIf([&](const QString &word) { return m_vocabulary.uses(word) == 0; });
    std::ranges::stable_sort(used, std::greater(),
                             [&](const QString &word) { return m_vocabulary.uses(word); });
    return m_lexicon.firstKnown(used);
}

QString Speller::quickReplacement(const Misspelling &misspelling) const
{
    if (!misspelling.meant.isEmpty())
        return misspelling.meant;
    const QString key = misspelling.word.toLower();
    // The quick search knows only English letters, and would take weiss for weise.
    if (!isEnglish(m_lexicon.language()))
        return inCaseOf(misspelling.word, m_lexicon.firstKnown(QStringList(QString(key).replace("ss", "ß"))
                                                               + undoCommonSlips(key)));
    const QString used = commonestNeighbour(key);
    return inCaseOf(misspelling.word, used.isEmpty() ? m_lexicon.firstKnown(undoAnySlip(key)) : used);
}

QStringList Speller::replacements(const Misspelling &misspelling) const
{
    if (!misspelling.meant.isEmpty())
        return {misspelling.meant};
    const QString key = misspelling.word.toLower();
    const QStringList commonSlips = undoCommonSlips(key);
    QStringList words = m_lexicon.suggest(misspelling.word);
    if (!isEnglish(m_lexicon.language()))
        return words; // A dictionary knows the slips of its own language best.
    words.removeIf(isCutIntoScraps);
    // Among Hunspell's guesses, a common slip is the likeliest, then a word that this writer uses, then a
    // dropped letter.
    std::ranges::stable_sort(words, std::greater(), [&](const QString &word) {
        const QString other = word.toLower();
        const bool isNear = isOneSlipApart(key, other) && !other.contains(u' ') && !other.contains(u'-');
        const bool isUsed = isNear && m_vocabulary.uses(other) > 0;
        const bool isCommonSlip = commonSlips.contains(other);
        return std::tuple(other == key, isCommonSlip, isUsed, isNear && other.size() > key.size());
    });
    return words;
}

} // namespace stet

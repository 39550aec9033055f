#include "interview/statements.h"

#include "base/resource.h"
#include "text/contentwords.h"
#include "text/foldedtext.h"
#include "text/sentences.h"
#include "text/words.h"

#include <QRegularExpression>

#include <span>

namespace stet::interview {
namespace {

/// A statement, reduced to what is compared.
struct Claim {
    Claim(Statement said, qsizetype inRound) : statement(std::move(said)), round(inRound)
    {
        static const QRegularExpression retraction(
            "\\b(" + resourceLines("interview/changes-of-mind.txt").join(u'|') + ")\\b",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression denial(R"(^(?:no|not|never|cannot|\w+n['’]t)$)");
        static const QRegularExpression addition(R"(\b(also|too|another|as well|besides)\b|^and\b)",
                                                 QRegularExpression::CaseInsensitiveOption);
        isRetraction = statement.text.contains(retraction);
        isAddition = statement.text.contains(addition);
        const QString text = QString(statement.text).remove(retraction);
        for (const Range range : findWords(text)) {
            const QString word = range.of(text).toString();
            const QString lower = word.toLower();
            if (lower.contains(denial)) {
                isDenial = true;
                continue;
            }
            QStringList stems = contentWords(word).values();
            stems.sort();
            if (words.size() > 1 && (word.front().isUpper() || word.front().isDigit()))
                (word.front().isUpper() ? names : figures).unite({stems.cbegin(), stems.cend()});
            content += stems;
            words += lower + u' ';
        }
    }

    Statement statement;
    qsizetype round;
    QString words = " "; ///< All but its denials, with a space on each side of each.
    QStringList content;
    ContentWords names;
    ContentWords figures;
    bool isDenial = false;
    bool isRetraction = false;
    bool isAddition = false;
};

bool saysAllOf(const Claim &whole, const Claim &part)
{
    if (whole.statement.text == part.statement.text)
        return true;
    if (whole.isDenial != part.isDenial || part.content.isEmpty()
        || part.content.size() > whole.content.size())
        return false;
    if (whole.words.contains(part.words))
        return true;
    qsizetype next = 0;
    return part.content.size() >= 3 && std::ranges::all_of(part.content, [&](const QString &word) {
               next = whole.content.indexOf(word, next) + 1;
               return next > 0;
           });
}

/// "In the third person" after "In the first person", a new figure for a limit, or a denial of what was said.
/// A piece has one voice and one length, but may have a dog and a boat, and avoid both politics and religion.
bool changesOneWord(const Claim &later, const Claim &earlier)
{
    const Topic topic = later.statement.topic;
    if (later.round == earlier.round || later.isAddition || topic == Topic::Keep
        || later.content.size() != earlier.content.size() || later.content.isEmpty())
        return false;
    const auto [mine, theirs] = std::ranges::mismatch(later.content, earlier.content);
    if (mine == later.content.end())
        return later.isDenial != earlier.isDenial;
    const bool isLimit = topic == Topic::Constraints && earlier.figures.contains(*theirs)
                         && later.figures.contains(*mine) && later.content.end() - mine <= 2;
    const bool isManner = topic == Topic::Voice && mine != later.content.begin()
                          && !earlier.names.contains(*theirs) && !earlier.figures.contains(*theirs);
    return (isLimit || isManner) && later.isDenial == earlier.isDenial
           && std::equal(mine + 1, later.content.end(), theirs + 1);
}

/// The share of `earlier` that a change of mind speaks of, if that is enough for it to be what is meant.
double shareRetracted(const Claim &later, const Claim &earlier)
{
    const auto shared = std::ranges::count_if(
        earlier.content, [&](const QString &word) { return later.content.contains(word); });
    const bool isAsked =
        later.statement.topic == earlier.statement.topic && later.content.size() <= earlier.content.size();
    const double share = shared == 0 ? 0 : double(shared) / double(earlier.content.size());
    return share >= 0.5 && (shared >= 2 || isAsked) ? share : 0;
}

class Merger {
public:
    explicit Merger(const QMap<QString, QString> &paraphrases) : m_paraphrases(paraphrases) {}

    void add(Claim later)
    {
        constexpr size_t reach = 300; // Keeps the cost of a pasted book linear.
        const auto recent = std::span(m_claims).last(std::min(reach, m_claims.size()));
        Claim *retracted = nullptr;
        double largestShare = 0;
        for (Claim &earlier : recent) {
            const bool isSameTopic = earlier.statement.topic == later.statement.topic;
            if (isSameTopic && replaces(later, earlier)) {
                earlier = std::move(later);
                return;
            }
            if (isSameTopic && !later.isRetraction && saysAllOf(earlier, later))
                return;
            const bool mayBeMeant = later.isRetraction && earlier.statement.text != later.statement.text;
            if (const double share = mayBeMeant ? shareRetracted(later, earlier) : 0; share > largestShare) {
                largestShare = share;
                retracted = &earlier;
            }
        }
        if (retracted) {
            later.statement.topic = retracted->statement.topic;
            *retracted = std::move(later);
        } else {
            m_claims.push_back(std::move(later));
        }
    }

    [[nodiscard]] Statements statements() const
    {
        Statements all;
        std::ranges::transform(m_claims, std::back_inserter(all), &Claim::statement);
        return all;
    }

private:
    [[nodiscard]] bool replaces(const Claim &later, const Claim &earlier) const
    {
        // Embeddings hardly tell one name or figure from another.
        const bool isParaphrase =
            m_paraphrases.value(earlier.statement.text) == later.statement.text
            && std::ranges::all_of(earlier.names + earlier.figures,
                                   [&](const QString &word) { return later.content.contains(word); });
        return isParaphrase || saysAllOf(later, earlier) || changesOneWord(later, earlier);
    }

    const QMap<QString, QString> &m_paraphrases;
    std::vector<Claim> m_claims;
};

} // namespace

QStringList sentencesOf(const QString &answer)
{
    QStringList sentences;
    for (const QStringView line : QStringView(answer).tokenize(u'\n')) {
        for (const Range sentence : findSentences(line))
            sentences.append(sentence.of(line).toString());
    }
    return sentences;
}

Statements statementsOf(const Round &round)
{
    const QStringList sentences = sentencesOf(round.answer);
    QList<QList<Topic>> topics(sentences.size());
    QString letters;
    QList<qsizetype> ends;
    for (const QString &sentence : sentences)
        ends.append((letters += FoldedText(sentence).letters()).size());
    for (const auto [topic, words] : round.covers.asKeyValueRange()) {
        const FoldedText cited(words);
        const qsizetype start = letters.indexOf(cited.letters());
        for (qsizetype i = 0; i < sentences.size() && start >= 0; ++i) {
            if (Range{ends.value(i - 1), ends[i]}.overlaps({start, start + cited.size()}))
                topics[i].append(topic);
        }
    }

    const Topic asked = round.question.topic;
    const bool isAllTaken = std::ranges::none_of(
        topics, [&](const QList<Topic> &own) { return own.isEmpty() || own.contains(asked); });
    Statements statements;
    for (qsizetype i = 0; i < sentences.size(); ++i) {
        if (topics[i].isEmpty() || (isAllTaken && round.covers.contains(asked)))
            topics[i].append(asked);
        for (const Topic topic : std::as_const(topics[i]))
            statements.append({topic, sentences[i]});
    }
    return statements;
}

Statements mergedStatements(const Transcript &transcript)
{
    Merger merger(transcript.paraphrases);
    for (qsizetype round = -1; round < transcript.rounds.size(); ++round) {
        for (const Statement &statement :
             round < 0 ? transcript.inherited : statementsOf(transcript.rounds[round]))
            merger.add({statement, round});
    }
    return merger.statements();
}

} // namespace stet::interview

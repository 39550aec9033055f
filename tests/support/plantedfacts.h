#pragma once

#include "base/resource.h"
#include "llm/request.h"
#include "text/sentences.h"

#include <QRandomGenerator>

namespace stet::test {

/// Seeded talk about a book, in which facts can be planted and looked for.
class Talk {
public:
    struct Fact {
        QString sentence;
        QString word; ///< Occurs nowhere else.
    };

    /// The talk is made of the sentences of `book`, which has names and rare words of its own.
    explicit Talk(quint32 seed, const QString &book = resourceText("samples/salt-house.md")) : m_random(seed)
    {
        for (const QString &paragraph : book.split("\n\n")) {
            for (const Range range : findSentences(paragraph)) {
                const QString sentence = range.of(paragraph).toString().simplified();
                if (sentence.endsWith(u'.') && sentence.front().isUpper() && sentence.size() < 200)
                    m_sentences.append(sentence);
            }
        }
    }

    /// Of about so many tokens, with the fact, if there is one, at a random place.
    [[nodiscard]] QString say(qint64 tokens, const QString &fact = {})
    {
        QStringList sentences;
        while (estimateTokens(sentences.join(u' ') + fact) < tokens - 10)
            sentences.append(m_sentences[m_random.bounded(m_sentences.size())]);
        if (!fact.isEmpty())
            sentences.insert(m_random.bounded(sentences.size() + 1), fact);
        return sentences.join(u' ');
    }

    /// Ten facts, by the turn in which each is told.
    [[nodiscard]] QMap<int, Fact> plant(int turns)
    {
        static const QList<Fact> facts{
            {"The lighthouse keeper is called Okonkwo.", "Okonkwo"},
            {"The wreck happened in 1873.", "1873"},
            {"Her brother emigrated to Valparaiso.", "Valparaiso"},
            {"The debt comes to 412 crowns.", "412"},
            {"Remember that the priest is colourblind.", "colourblind"},
            {"I have decided that the will is hidden in a harmonium.", "harmonium"},
            {"The second ship is the Petrel.", "Petrel"},
            {"Nobody may learn about the arsenic before the end.", "arsenic"},
            {"Her mother kept bees and spoke Faroese.", "Faroese"},
            {"The doctor walks with a limp from polio.", "polio"}};
        QMap<int, Fact> planted;
        while (planted.size() < facts.size()) {
            if (const int turn = m_random.bounded(turns); !planted.contains(turn))
                planted.insert(turn, facts[planted.size()]);
        }
        return planted;
    }

    [[nodiscard]] static qsizetype countIn(const QString &text, const QMap<int, Fact> &facts)
    {
        return std::ranges::count_if(
            facts, [&](const Fact &fact) { return text.contains(fact.word, Qt::CaseInsensitive); });
    }

private:
    QRandomGenerator m_random;
    QStringList m_sentences;
};

} // namespace stet::test

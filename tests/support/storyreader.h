#pragma once

#include "support/jsonanswer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stet::test {

/// The text between the tags of this name; null if the prompt has none.
[[nodiscard]] inline QString fencedIn(const Chat &chat, const QString &name)
{
    const qsizetype tag = chat.prompt.indexOf(u'<' + name + u'-');
    const qsizetype start = chat.prompt.indexOf(u'\n', tag) + 1;
    return tag < 0 ? QString()
                   : chat.prompt.sliced(start, chat.prompt.indexOf("\n</" + name + u'-', start - 1) - start);
}

/// A pair of passages, as a request has it judged.
struct AskedPair {
    QString first;
    QString second;
    QString text; ///< All that is said of it.
};

[[nodiscard]] inline QList<AskedPair> pairsIn(const Chat &chat)
{
    static const QRegularExpression opening("(^|\\n\\n)Pair \\d+, about ");
    static const QRegularExpression quotation("\\n[AB](?:, in [^:]*)?: (\"(?:[^\"\\\\]|\\\\.)*\")");
    QList<AskedPair> pairs;
    for (const QString &text : fencedIn(chat, "pairs").split(opening, Qt::SkipEmptyParts)) {
        QStringList quotes;
        for (const QRegularExpressionMatch &match : quotation.globalMatch(text))
            quotes.append(QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']')[0].toString());
        pairs.append({quotes.value(0), quotes.value(1), text});
    }
    return pairs;
}

[[nodiscard]] inline Answer rulingsOn(const Chat &chat,
                                      const std::function<bool(const AskedPair &)> &contradicts)
{
    QJsonArray rulings;
    for (const AskedPair &pair : pairsIn(chat))
        rulings.append(QJsonObject{{"pair", rulings.size() + 1},
                                   {"reason", "They differ."},
                                   {"verdict", contradicts(pair) ? "contradiction" : "time"}});
    return jsonAnswer({{"pairs", rulings}});
}

/// Picks those of `pairs` whose statements a sheet of facts has under one heading, with a star on either.
[[nodiscard]] inline Answer suspectsOn(const Chat &chat, const QList<std::pair<QString, QString>> &pairs)
{
    QJsonArray suspects;
    for (const QString &list : fencedIn(chat, "facts").split("\n\n")) {
        QHash<QString, QString> marks;
        for (const QString &line : list.split(u'\n'))
            marks.insert(line.section(u' ', 1), line.section(u' ', 0, 0));
        for (const auto &[first, second] : pairs) {
            if (marks.contains(first) && marks.contains(second)
                && (marks[first] + marks[second]).contains(u'*'))
                suspects.append(QJsonObject{{"starred", marks[first].remove(u'*').toInt()},
                                            {"other", marks[second].remove(u'*').toInt()}});
        }
    }
    return jsonAnswer({{"suspects", suspects}});
}

struct ScriptedFact {
    QString subject;
    QString aspect;
    QString quote;
    QString statement = quote;

    [[nodiscard]] QJsonObject toJson() const
    {
        return {
            {"quote", quote}, {"subject", subject}, {"fact", statement}, {"since", ""}, {"aspect", aspect}};
    }
};

/// Plays a truthful model. It records those of its facts that a section holds, sums the section up by its
/// first words, and finds a contradiction between the quotations that it is told have one.
struct StoryReader {
    QList<ScriptedFact> facts;
    QList<std::pair<QString, QString>> contradictions;
    QList<std::pair<QString, QString>> otherNames; ///< Each is given where the text has “called her NAME”.
    std::function<Answer(const Chat &)> otherwise = nothingToAdd;

    Answer operator()(const Chat &chat) const
    {
        if (!pairsIn(chat).isEmpty())
            return rulingsOn(chat, [this](const AskedPair &pair) {
                return contradictions.contains(std::pair(pair.first, pair.second));
            });
        if (!fencedIn(chat, "facts").isNull())
            return suspectsOn(chat, contradictions);
        const QString section = fencedIn(chat, "section");
        if (section.isNull())
            return otherwise(chat);

        QJsonArray found;
        for (const ScriptedFact &fact : facts) {
            if (section.contains(fact.quote))
                found.append(fact.toJson());
        }
        QJsonArray subjects;
        for (const auto &[name, other] : otherNames) {
            if (section.contains("called her " + other))
                subjects.append(
                    QJsonObject{{"name", name}, {"other_names", QJsonArray{other}}, {"kind", "person"}});
        }
        // The summary comes first, as from a model.
        QByteArray reply = stet::test::toJson(
            QJsonObject{{"summary", "It tells of " + section.simplified().section(u' ', 0, 3) + u'.'},
                        {"when", "One spring"},
                        {"threads", QJsonArray{"The ledger"}}});
        reply.back() = ',';
        return {
            .text = QString::fromUtf8(
                reply + stet::test::toJson(QJsonObject{{"subjects", subjects}, {"facts", found}}).sliced(1))};
    }
};

/// Chapters in which Ines's eyes are grey in the first and brown in the last, and her hair turns white in
/// between.
[[nodiscard]] inline QString saltNovel(int chapters = 4, int paragraphs = 3)
{
    QString text;
    for (int chapter = 1; chapter <= chapters; ++chapter) {
        text += QString("# Chapter %1\n\nDay %1 began early. “Come,” said Ines, and Tom followed.\n\n")
                    .arg(chapter);
        for (int i = 0; i < paragraphs; ++i)
            text += QString("Entry %1x%2 stands.").arg(chapter).arg(i)
                    + QString(" The tide went out and took the harbour along.").repeated(5) + "\n\n";
        if (chapter == 1)
            text += "Ines had grey eyes. Her hair was black. They called her Nessa.\n\n";
        if (chapter == chapters - 1)
            text += "Thirty years on, her hair was white.\n\n";
        if (chapter == chapters)
            text += "Nessa closed her brown eyes.\n";
    }
    return text;
}

[[nodiscard]] inline StoryReader saltNovelReader()
{
    return {.facts = {{"Ines", "eyes", "Ines had grey eyes."},
                      {"Ines", "hair", "Her hair was black."},
                      {"Ines", "hair", "her hair was white"},
                      {"Nessa", "eyes", "Nessa closed her brown eyes.", "Nessa has brown eyes."}},
            .contradictions = {{"Ines had grey eyes.", "Nessa closed her brown eyes."}},
            .otherNames = {{"Ines", "Nessa"}}};
}

} // namespace stet::test

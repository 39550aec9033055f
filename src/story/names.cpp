#include "story/names.h"

#include "text/contentwords.h"
#include "text/sentences.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// Without any possessive ending. "I" and other single letters are not among them.
QList<Range> findCapitalised(const QString &text)
{
    static const QRegularExpression word(
        R"((?<![\p{L}\p{N}])\p{Lu}(?:['’]\p{Lu})?[\p{L}\p{M}]++(?!['’]t\b))");
    QList<Range> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words.append({match.capturedStart(), match.capturedEnd()});
    return words;
}

/// After an opening mark, a colon or a dash, a capital may be only the start of a speech.
bool followsWord(QStringView before)
{
    while (!before.isEmpty() && QStringView(u" *_[(").contains(before.back()))
        before.chop(1);
    return !before.isEmpty()
           && (before.back().isLetterOrNumber() || QStringView(u",;.").contains(before.back()));
}

} // namespace

void NameFinder::read(const QString &text)
{
    for (const Range paragraph : findParagraphs(text)) {
        if (paragraph.of(text).startsWith(u'#')) // A heading has capitals of its own.
            continue;
        for (const Range range : findSentences(paragraph.of(text))) {
            const QString sentence = range.shifted(paragraph.start).of(text).toString();
            for (const Range word : findCapitalised(sentence)) {
                const QString name = word.of(sentence).toString();
                if (contentWords(name).isEmpty()) // "The", from a title.
                    continue;
                if (followsWord(QStringView(sentence).first(word.start))
                    || (m_dictionary && !m_dictionary->knows(name.toLower())))
                    m_names.insert(name.toCaseFolded());
            }
        }
    }
}

Details NameFinder::find(const QString &text) const
{
    Details details;
    for (const Range word : findCapitalised(text)) {
        if (const QString key = word.of(text).toString().toCaseFolded(); m_names.contains(key))
            details.append({DetailKind::Name, word, key});
    }
    return details;
}

QStringList findNames(const QString &text)
{
    NameFinder finder;
    finder.read(text);
    QStringList names;
    qsizetype end = 0;
    for (const Detail &word : finder.find(text)) {
        if (names.isEmpty() || Range{end, word.range.start}.of(text) != u" ")
            names.append(word.range.of(text).toString());
        else
            names.last() += Range{end, word.range.end}.of(text);
        end = word.range.end;
    }
    return names;
}

} // namespace stet

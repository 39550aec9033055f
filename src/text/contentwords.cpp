#include "text/contentwords.h"

#include "base/resource.h"
#include "text/characters.h"
#include "text/sentences.h"
#include "text/words.h"

#include <QHash>

#include <cmath>
#include <libstemmer.h>
#include <memory>
#include <queue>

namespace stet {

namespace {

QString bareWord(QStringView word)
{
    QString bare =
        word.toString().toCaseFolded().replace(u'’', u'\'').normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar c) { return c.unicode() >= 0x300 && c.unicode() < 0x370; });
    return bare;
}

QString stemOf(const QString &word)
{
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray bytes = word.toUtf8();
    const sb_symbol *stem =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.data()), int(bytes.size()));
    return QString::fromUtf8(QByteArrayView(stem, sb_stemmer_length(stemmer.get())));
}

struct WeighedSentence {
    Range range;
    ContentWords words;
    qint64 size = 0;
    double emphasis = 1;
};

/// Figures, and capitals after the first word, mark a sentence that states a particular.
bool statesParticular(QStringView sentence)
{
    for (qsizetype i = 1; i + 1 < sentence.size(); ++i) {
        if (sentence[i].isDigit()
            || (sentence[i].isUpper() && sentence[i - 1] == u' ' && sentence[i + 1].isLetter()))
            return true;
    }
    return false;
}

std::vector<WeighedSentence> candidatesIn(QStringView text, const std::function<qint64(QStringView)> &sizeOf)
{
    std::vector<WeighedSentence> all;
    for (const QStringView paragraph : text.tokenize(u"\n\n", Qt::SkipEmptyParts)) {
        for (const Range sentence : findSentences(paragraph)) {
            const QStringView words = sentence.of(paragraph);
            all.push_back({sentence.shifted(paragraph.data() - text.data()), contentWords(words),
                           sizeOf(words) + sizeOf(u" … "), statesParticular(words) ? 1.5 : 1});
        }
    }
    return all;
}

/// Greedily, by worth for size. A word is worth little once it has been said.
std::vector<size_t> chooseSentences(const std::vector<WeighedSentence> &all, qint64 room,
                                    const ContentWords &focus)
{
    QHash<QString, double> worth;
    for (const WeighedSentence &candidate : all) {
        for (const QString &word : candidate.words)
            ++worth[word];
    }
    for (auto [word, value] : worth.asKeyValueRange())
        value = std::log1p(double(all.size()) / value) * (focus.contains(word) ? 12 : 1);
    const auto scoreOf = [&](size_t index) {
        double sum = 0;
        for (const QString &word : all[index].words)
            sum += worth.value(word);
        // Rounded, since a set is summed in no fixed order, and one text must always give one result.
        return qRound64(1e4 * sum * all[index].emphasis / std::pow(double(all[index].size + 1), 0.7));
    };

    std::priority_queue<std::pair<qint64, size_t>> queue;
    for (size_t i = 0; i < all.size(); ++i)
        queue.emplace(scoreOf(i), i);
    std::vector<size_t> chosen;
    while (!queue.empty()) {
        const auto [score, index] = queue.top();
        queue.pop();
        if (all[index].size > room)
            continue;
        if (const qint64 now = scoreOf(index); now < score) {
            queue.emplace(now, index);
            continue;
        }
        chosen.push_back(index);
        room -= all[index].size;
        for (const QString &word : all[index].words)
            worth[word] *= focus.contains(word) ? 0.8 : 0.3;
    }
    std::ranges::sort(chosen);
    return chosen;
}

QString longestOpening(QStringView text, qint64 limit, const std::function<qint64(QStringView)> &sizeOf)
{
    for (qsizetype length = text.size(); length > 0; length = length * 9 / 10) {
        QString opening = text.first(snapToGraphemes(text, {length - 1, length}).start).toString() + u'…';
        if (sizeOf(opening) <= limit)
            return opening;
    }
    return {};
}

} // namespace

ContentWords contentWords(QStringView text)
{
    static const ContentWords small = [] {
        const QStringList words = resourceLines("lists/small-words.txt").join(u' ').split(u' ');
        return ContentWords(words.cbegin(), words.cend());
    }();
    ContentWords found;
    for (const Range range : findWords(text)) {
        if (isUnspaced(codePointAt(text, range.start))) {
            for (qsizetype i = range.start; i < range.end; i += unitCount(codePointAt(text, i))) {
                const qsizetype next = i + unitCount(codePointAt(text, i));
                if (const char32_t second = codePointAt(text, next); isUnspaced(second))
                    found.insert(Range{i, next + unitCount(second)}.of(text).toString());
            }
        } else if (const QString word = bareWord(range.of(text)); !small.contains(word)) {
            found.insert(stemOf(word));
        }
    }
    return found;
}

double similarity(const ContentWords &a, const ContentWords &b)
{
    const auto shared = std::ranges::count_if(a, [&](const QString &word) { return b.contains(word); });
    return shared == 0 ? 0 : double(shared) / double(a.size() + b.size() - shared);
}

QString keySentences(QStringView text, qint64 limit, const std::function<qint64(QStringView)> &sizeOf,
                     const ContentWords &focus)
{
    if (sizeOf(text) <= limit)
        return text.toString();
    const std::vector<WeighedSentence> all = candidatesIn(text, sizeOf);
    QString kept;
    size_t expected = 0;
    for (const size_t index : chooseSentences(all, limit - sizeOf(u" …"), focus)) {
        if (index != expected)
            kept += u" … ";
        else if (index > 0)
            kept += Range{all[index - 1].range.end, all[index].range.start}.of(text).contains(u'\n') ? u'\n'
                                                                                                     : u' ';
        kept += all[index].range.of(text);
        expected = index + 1;
    }
    if (kept.isEmpty())
        return longestOpening(text, limit, sizeOf);
    return kept.trimmed() + (expected < all.size() ? QString(" …") : QString());
}

} // namespace stet

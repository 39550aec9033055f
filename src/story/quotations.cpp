#include "story/quotations.h"

#include "checks/dialogue.h"
#include "text/characters.h"
#include "text/words.h"

#include <QRegularExpression>

#include <map>

namespace stet {
namespace {

std::vector<Range> findQuoted(const QString &answer)
{
    std::vector<Range> found;
    for (const QStringView line : QStringView(answer).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype offset = line.data() - answer.data();
        const std::vector<Speech> speeches = findDialogue(line);
        if (speeches.empty() && line.startsWith(u'>'))
            found.push_back(trimRange(line, {1, line.size()}).shifted(offset));
        for (const Speech &speech : speeches) {
            // A dash opens a speech in a novel, but an item of a list in an answer.
            const QStringView before = line.first(speech.range.start).trimmed();
            if (!before.isEmpty() && foldPunctuation(before.back().unicode()) != U'-')
                found.push_back(trimRange(line, speech.range).shifted(offset));
        }
    }
    std::erase_if(found, [&](Range range) { return findWords(range.of(answer)).empty(); });
    return found;
}

/// The first of several places that fit equally well.
Anchor firstPlaceOf(const QString &quote, const QString &text)
{
    static const QRegularExpression apart(R"([^\p{L}\p{N}]+)");
    const QStringList words = quote.split(apart, Qt::SkipEmptyParts);
    const bool needsEdges = !isUnspaced(codePointAt(words.value(0), 0));
    const QString pattern = words.join(apart.pattern());
    const auto match =
        QRegularExpression(needsEdges ? R"((?<![\p{L}\p{N}]))" + pattern + R"((?![\p{L}\p{N}]))" : pattern,
                           QRegularExpression::CaseInsensitiveOption)
            .match(text);
    return match.hasMatch() ? Anchor{Match::Normalized, {match.capturedStart(), match.capturedEnd()}}
                            : Anchor();
}

class QuoteFinder {
public:
    QuoteFinder(const Analysis &analysis, const ChapterIndexes &likely)
        : m_text(analysis.manuscript().sendableText())
    {
        for (const qsizetype chapter : likely)
            m_scopes.append(analysis.chapters()[chapter].range);
        m_scopes.append(wholeOf(m_text));
    }

    [[nodiscard]] Anchor find(const QString &quote)
    {
        Anchor best;
        for (const Range scope : std::as_const(m_scopes)) {
            const auto words = [&] { return scope.of(m_text).toString(); };
            if (!m_anchorers.contains(scope))
                m_anchorers.emplace(scope, words());
            Anchor anchor = m_anchorers.at(scope).locate({.text = quote});
            if (anchor.match == Match::Ambiguous)
                anchor = firstPlaceOf(quote, words());
            if (anchor.match < best.match)
                best = {anchor.match, anchor.range.shifted(scope.start)};
            if (best.match < Match::Fuzzy)
                break;
        }
        return best;
    }

private:
    QString m_text;
    QList<Range> m_scopes;
    std::map<Range, Anchorer> m_anchorers;
};

} // namespace

QList<Quotation> checkQuotations(const Analysis &analysis, const ChapterIndexes &likely,
                                 const QString &answer)
{
    QuoteFinder finder(analysis, likely);
    QList<Quotation> quotations;
    for (const Range quoted : findQuoted(answer)) {
        const Anchor anchor = finder.find(quoted.of(answer).toString());
        const qsizetype chapter =
            isPlaced(anchor.match) ? chapterAt(analysis.chapters().entries(), anchor.range.start) : -1;
        quotations.append({quoted, anchor.match, anchor.range, anchor.range.of(analysis.text()).toString(),
                           chapter < 0 ? QString() : analysis.chapters().nameOf(chapter)});
    }
    return quotations;
}

} // namespace stet

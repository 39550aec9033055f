#include "ask/evidence.h"

#include "base/tr.h"
#include "llm/modeltext.h"
#include <QLocale>

namespace stet::ask {
namespace {

constexpr double namedRelevance = 10;

struct Candidate {
    Piece piece;
    double relevance = 0;
};

double relevanceOf(const Piece &piece, const Question &question, const ContentWords &focus)
{
    if (piece.kind == Piece::Kind::Chapter && question.named().contains(piece.chapter))
        return namedRelevance;
    const ContentWords words = contentWords(joinLines(piece.lines));
    const auto shared =
        std::ranges::count_if(focus, [&](const QString &word) { return words.contains(word); });
    // A table or a chapter is there because it was asked for, and a passage only because it might bear on it.
    const double worth = piece.kind == Piece::Kind::Table || piece.kind == Piece::Kind::Chapter ? 3 : 1;
    return worth * piece.rank + double(shared) / double(focus.size() + 1);
}

/// Whether `whole` has every line of `part`.
bool holds(const Piece &whole, const Piece &part)
{
    if (whole.chapter != part.chapter
        || (part.kind == Piece::Kind::Chapter && whole.kind != Piece::Kind::Chapter))
        return false;
    return whole.kind == Piece::Kind::Chapter
           || (whole.title == part.title && whole.facts == part.facts
               && joinLines(whole.lines) == joinLines(part.lines));
}

/// The most relevant first, each once.
QList<Candidate> rankPieces(const QList<Finding> &findings, const Question &question,
                            const ContentWords &focus)
{
    QList<Candidate> all;
    for (const Finding &finding : findings) {
        for (const Piece &piece : finding.pieces)
            all.append({piece, relevanceOf(piece, question, focus)});
    }
    // Of the chapters named, the last comes first here, so that they end up in the order of the text.
    std::ranges::stable_sort(all, std::greater(), [](const Candidate &each) {
        return std::pair(each.relevance, each.relevance == namedRelevance ? each.piece.chapter : 0);
    });
    QList<Candidate> distinct;
    for (const Candidate &candidate : std::as_const(all)) {
        if (std::ranges::none_of(distinct,
                                 [&](const Candidate &kept) { return holds(kept.piece, candidate.piece); }))
            distinct.append(candidate);
    }
    return distinct;
}

/// If the question calls the chapter by another name than its title does, says that they are one.
void markAsAsked(Piece &piece, const Question &question, const ChapterList &chapters)
{
    for (const Mention &mention : question.mentions()) {
        if (mention.kind == Mention::Kind::Chapter && mention.chapters.first() == piece.chapter
            && !mention.usesOwnNumber(chapters)) {
            piece.facts.prepend(Tr::tr("This is “%1” in the question.").arg(shortened(mention.words, 60))
                                + u' ');
            return;
        }
    }
}

void locateExtract(Extract &extract, const Piece &piece, const Analysis &analysis)
{
    constexpr qsizetype openingLength = 60;
    if (piece.kind == Piece::Kind::Table || (piece.kind != Piece::Kind::Chapter && piece.lines.isEmpty()))
        return;
    const Range place = piece.kind == Piece::Kind::Chapter ? analysis.chapters()[piece.chapter].range
                                                           : piece.lines.first().range;
    extract.position = place.start;
    extract.opening = shortened(place.of(analysis.text()), openingLength).section(u'\n', 0, 0);
}

} // namespace

QString Evidence::text() const
{
    QStringList texts;
    for (const Extract &extract : extracts)
        texts.append(extract.whole());
    return texts.join("\n\n");
}

QString Evidence::cutNotice() const
{
    QStringList names;
    for (const Extract &extract : extracts) {
        if (extract.isCut && extract.chapter >= 0)
            names.append(extract.title.section(u':', 0, 0));
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString()
                           : Tr::tr("There was room for only the key lines of %1.")
                                 .arg(QLocale().createSeparatedList(names));
}

Evidence selectEvidence(const Analysis &analysis, const Question &question, const QList<Finding> &findings,
                        const QStringList &subjects, qint64 tokens)
{
    const ContentWords focus = question.focus() + contentWords(subjects.join(u' '));
    Evidence evidence;
    QList<Piece> kept;
    QList<double> weights;
    qint64 room = tokens;
    for (auto &[piece, relevance] : rankPieces(findings, question, focus)) {
        if (relevance == namedRelevance)
            markAsAsked(piece, question, analysis.chapters());
        // What is kept is worth more than its barest form, so the rest may not crowd it down to that.
        const qint64 claim = relevance == namedRelevance ? piece.fewestTokens()
                                                         : std::min(piece.tokens(), 2 * piece.fewestTokens());
        const bool isWrongChapter =
            (piece.kind == Piece::Kind::Chapter || piece.kind == Piece::Kind::Neighbour)
            && !question.admits(piece.chapter);
        if (isWrongChapter || (kept.isEmpty() ? piece.fewestTokens() : claim) > room) {
            const bool isPart = piece.kind == Piece::Kind::Passage || piece.kind == Piece::Kind::Neighbour;
            evidence.omitted.append(isPart ? Tr::tr("lines of %1").arg(piece.title) : piece.title);
            continue;
        }
        room -= relevance == namedRelevance
                    ? std::max(claim, std::min(piece.tokens(), tokens / 2 / question.named().size()))
                    : claim;
        kept.append(piece);
        weights.append(relevance + 0.1);
    }
    const QList<qint64> shares = shareTokens(kept, weights, tokens);
    for (qsizetype i = kept.size() - 1; i >= 0; --i)
        locateExtract(evidence.extracts.emplace_back(extractOf(kept[i], shares[i], focus)), kept[i],
                      analysis);
    evidence.omitted.removeDuplicates();
    return evidence;
}

ToolResult presentResult(const Result<Finding> &result, const ContentWords &focus, qint64 tokens)
{
    if (!result)
        return {disarmSpecialTokens(result.error().message), true};
    constexpr qint64 noticeTokens = 20;
    QList<Piece> pieces;
    QList<double> weights;
    qint64 room = tokens - noticeTokens;
    for (const Piece &piece : result->pieces) {
        room -= piece.fewestTokens();
        if (room < 0 && !pieces.isEmpty())
            break;
        pieces.append(piece);
        weights.append(piece.rank);
    }
    const QList<qint64> shares = shareTokens(pieces, weights, tokens - noticeTokens);
    QStringList texts;
    for (qsizetype i = 0; i < pieces.size(); ++i)
        texts.append(extractOf(pieces[i], shares[i], focus).whole());
    if (const qsizetype left = result->pieces.size() - pieces.size(); left > 0)
        texts.append(Tr::tr("[Cut to fit: %n more result(s) not shown.]", nullptr, int(left)));
    return {disarmSpecialTokens(texts.join("\n\n"))};
}

} // namespace stet::ask

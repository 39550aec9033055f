#include "manuscript/linemarkers.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace stet {
namespace {

using Items = std::span<Block>;

/// The runs of paragraphs that `opensItem`.
std::vector<Items> runsOf(QList<Block> &blocks, QStringView text, bool (*opensItem)(QStringView))
{
    std::vector<Items> runs;
    for (Block &block : blocks) {
        if (block.kind != Block::Kind::Prose || !opensItem(block.range.of(text)))
            continue;
        if (!runs.empty() && &runs.back().back() + 1 == &block)
            runs.back() = {runs.back().data(), runs.back().size() + 1};
        else
            runs.emplace_back(&block, 1);
    }
    return runs;
}

bool opensWithHyphen(QStringView paragraph)
{
    return paragraph.startsWith(u"- ");
}

/// -1 if it opens with none.
int openingNumber(QStringView paragraph)
{
    const qsizetype digits =
        std::ranges::find_if_not(paragraph, [](QChar c) { return c.isDigit(); }) - paragraph.begin();
    const QStringView marker = paragraph.mid(digits, 2);
    return digits > 0 && (marker == u". " || marker == u") ") ? paragraph.first(digits).toInt() : -1;
}

bool opensWithNumber(QStringView paragraph)
{
    return openingNumber(paragraph) >= 0;
}

void keepMarkers(Items items)
{
    for (Block &item : items)
        item.keepsMarker = true;
}

void findDialogueDashes(QList<Block> &blocks, QStringView text, const QString &language)
{
    static const QRegularExpression speech(R"(^- +[¿¡….]*[\p{Lu}\p{Lo}\d].*[.!?…:—–-][*_»”"]*\s*$)",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression tagged(
        R"([?!,…]\h[-–—]\h?\p{Ll}|[?!…],?\h\p{Ll}|\p{L}-(?:il|elle|je)\b[.,])");
    static const QRegularExpression question(R"([?!]\s*$)");
    const auto has = [text](const QRegularExpression &pattern) {
        return
            [&pattern, text](const Block &item) { return item.range.of(text).toString().contains(pattern); };
    };
    std::vector<Items> runs = runsOf(blocks, text, opensWithHyphen);
    const size_t lists = std::erase_if(
        runs, [&](Items run) { return 2 * std::ranges::count_if(run, has(speech)) <= std::ssize(run); });
    const auto isExchange = [&](Items run) {
        const bool isSpaced = run.size() > 1 && !adjoins(run[0], run[1]);
        return std::ranges::any_of(run, has(tagged))
               || (isSpaced && has(question)(run[0]) && !has(question)(run[1]));
    };
    // A book that speaks with dashes does so throughout.
    const bool isForeign = !language.isEmpty() && !language.startsWith(u"en", Qt::CaseInsensitive);
    const bool isHabit = runs.size() > lists
                         && (isForeign || 10 * std::ranges::count_if(runs, isExchange) >= std::ssize(runs));
    for (const Items run : runs) {
        if (isHabit || isExchange(run))
            keepMarkers(run);
    }
}

void findNumbersOfProse(QList<Block> &blocks, QStringView text)
{
    for (const Items run : runsOf(blocks, text, opensWithNumber)) {
        const auto breaksCount = [text](const Block &item, const Block &next) {
            const int number = openingNumber(next.range.of(text));
            return number > 1 && number != openingNumber(item.range.of(text)) + 1;
        };
        if (std::ranges::adjacent_find(run, breaksCount) != run.end())
            keepMarkers(run);
    }
}

} // namespace

void findMarkersOfProse(QList<Block> &blocks, QStringView text, const QString &language)
{
    findDialogueDashes(blocks, text, language);
    findNumbersOfProse(blocks, text);
}

} // namespace stet

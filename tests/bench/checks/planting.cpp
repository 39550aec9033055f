#include "planting.h"

#include "checks/checks.h"
#include "support/randomtext.h"
#include "text/words.h"

namespace stet::test {
namespace {

QString mistype(QString word, RandomText &random)
{
    const qsizetype at = 1 + random.below(word.size() - 1);
    const QChar letter(char16_t(u'a' + random.below(26)));
    switch (random.below(5)) {
    case 0:
        std::swap(word[at], word[at == 1 ? 2 : at - 1]);
        return word;
    case 1:
        return word.remove(at, 1);
    case 2:
        return word.insert(at, word.at(at));
    case 3:
        return word.insert(at, letter);
    default:
        return word.replace(at, 1, letter);
    }
}

} // namespace

Result<PlantingScore> scorePlantedMisspellings(const QString &text)
{
    const CheckOptions options;
    const auto british = options.dictionaries->open("en_GB");
    const auto american = options.dictionaries->open("en_US");
    if (!british || !american)
        return fail(british ? american.error() : british.error());
    const auto isWord = [&](QStringView word) { return (*british)->knows(word) || (*american)->knows(word); };

    RandomText random(1);
    Edits slips;
    for (const Range range : findWords(text)) {
        const QStringView word = range.of(text);
        const bool isPlain =
            word.size() >= 3 && std::ranges::all_of(word.sliced(1), [](QChar c) { return c.isLower(); });
        if (!isPlain || random.below(30) != 0 || !isWord(word))
            continue;
        if (const QString slip = mistype(word.toString(), random); !isWord(slip))
            slips.append({range, slip});
    }

    const QString spoilt = applyEdits(text, slips);
    const QList<Note> notes =
        checkManuscript(Manuscript(spoilt), wholeOf(spoilt), {"proofreader"}, options).notes;
    PlantingScore score{.planted = int(slips.size())};
    for (const Edit &repair : invertEdits(text, slips)) {
        const auto note =
            std::ranges::find_if(notes, [&](const Note &each) { return each.range.overlaps(repair.range); });
        score.caught += note != notes.end();
        score.mended += note != notes.end() && note->replacement() == repair.text;
    }
    return score;
}

} // namespace stet::test

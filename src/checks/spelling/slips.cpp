#include "checks/spelling/slips.h"

#include <algorithm>

namespace stet {

bool isOneSlipApart(QStringView a, QStringView b)
{
    if (a.size() < b.size())
        std::swap(a, b);
    const qsizetype shared = std::ranges::mismatch(a, b).in1 - a.begin();
    a = a.sliced(shared);
    b = b.sliced(shared);
    if (a.size() != b.size())
        return a.sliced(1) == b;
    if (a.isEmpty())
        return false;
    return a.sliced(1) == b.sliced(1) || (a[0] == b[1] && a[1] == b[0] && a.sliced(2) == b.sliced(2));
}

QStringList undoCommonSlips(QStringView word)
{
    QStringList words;
    for (qsizetype i = 1; i < word.size(); ++i) {
        QString changed = word.toString();
        if (word[i] == word[i - 1])
            changed.remove(i, 1);
        else
            std::swap(changed[i], changed[i - 1]);
        words << changed << word.toString().insert(i, word[i]);
    }
    return words;
}

QStringList undoAnySlip(QStringView word)
{
    constexpr QStringView lettersByFrequency = u"eaiotnsrhlcdumgpfwybvkxjqz";
    QStringList words = undoCommonSlips(word);
    for (qsizetype i = 0; i < word.size(); ++i)
        words << word.toString().remove(i, 1);
    for (const QChar letter : lettersByFrequency) {
        for (qsizetype i = 0; i <= word.size(); ++i) {
            words << word.toString().insert(i, letter);
            if (i < word.size() && word[i] != letter)
                words << word.toString().replace(i, 1, letter);
        }
    }
    return words;
}

} // namespace stet

#include "support/randomtext.h"

namespace stet::test {

QString RandomText::from(const QStringList &pieces, qsizetype count)
{
    QString joined;
    while (count-- > 0)
        joined += pieces[below(pieces.size())];
    return joined;
}

QString RandomText::text(qsizetype pieces)
{
    static const QStringList stock{"the ", "sea ", "was ",    "calm",   "Ines ", "a",  " ",    ", ",
                                   ". ",   "\n",   "\n\n",    "*",      "_",     "# ", "`",    "“",
                                   "”",    "é",    "e\u0301", "\u00A0", "🌊",    "门", "[^1]", "[a](b)",
                                   "—",    "> ",   "- ",      "```\n",  "...",   "'"};
    return from(stock, pieces);
}

Range RandomText::rangeIn(QStringView text, qsizetype longest)
{
    const auto whole = [&](qsizetype at) {
        return at < text.size() && text[at].isLowSurrogate() ? at - 1 : at;
    };
    const qsizetype start = below(text.size() + 1);
    return {whole(start), whole(std::min(text.size(), start + below(longest + 1)))};
}

Edit RandomText::editIn(QStringView text)
{
    const Range range = rangeIn(text, below(2) == 0 ? 0 : 12);
    return {range, this->text(below(3))};
}

} // namespace stet::test

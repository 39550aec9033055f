#include "formats/book/bookphrase.h"

#include "base/resource.h"

#include <QStringList>

namespace stet {

QString phraseIn(const QString &language, BookPhrase phrase)
{
    static const QStringList rows = resourceLines("export/phrases.txt");
    const QString key = language.section(u'-', 0, 0) + u'|';
    const auto own = std::ranges::find_if(rows, [&](const QString &row) { return row.startsWith(key); });
    return (own == rows.end() ? rows.first() : *own).split(u'|').at(int(phrase) + 1);
}

} // namespace stet

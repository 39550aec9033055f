#include "workspace/analysis/wordlist.h"

#include "base/tr.h"
#include "checks/wordset.h"
#include "files/filebytes.h"
#include "text/words.h"

#include <QDir>

namespace stet {
namespace {

QStringView withoutHeader(QStringView text)
{
    const auto after = [text](QStringView mark) {
        const qsizetype at = text.indexOf(mark);
        return at < 0 ? QStringView() : text.sliced(at + mark.size());
    };
    if (text.startsWith(u"OOoUserDict"))
        return after(u"\n---");
    return text.startsWith(u"personal_ws-") ? after(u"\n") : text;
}

} // namespace

QStringList parseWordList(QStringView text)
{
    QStringList words;
    for (QStringView line : withoutHeader(text.trimmed()).tokenize(u'\n')) {
        for (const QChar endOfWords : {u'#', u'/'})
            line = line.left(line.indexOf(endOfWords));
        for (const Range word : findWords(line)) {
            if (std::ranges::any_of(word.of(line), [](QChar c) { return !c.isDigit(); }))
                words.append(plainForm(word.of(line)));
        }
    }
    words.removeDuplicates();
    return words;
}

Result<QStringList> readWordList(const QString &path)
{
    return readTextFile(path).and_then([&](const DiskFile &file) -> Result<QStringList> {
        QStringList words = parseWordList(file.content.text);
        if (words.isEmpty())
            return fail(ErrorCode::BadInput,
                        Tr::tr("“%1” has no words in it.").arg(QDir::toNativeSeparators(path)));
        return words;
    });
}

} // namespace stet

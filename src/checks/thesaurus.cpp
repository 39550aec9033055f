#include "checks/thesaurus.h"

#include "base/tr.h"
#include "checks/language.h"
#include "checks/spelling/dictionary.h"
#include "checks/spelling/dictionaryfolders.h"
#include "checks/wordset.h"
#include "text/transcoding.h"

#include <QDir>
#include <QRegularExpression>

namespace stet {
namespace {

/// Takes the first line off `rest`.
QByteArrayView takeLine(QByteArrayView &rest)
{
    const qsizetype end = std::ranges::find(rest, '\n') - rest.begin();
    const QByteArrayView line = rest.first(end);
    rest = rest.sliced(std::min(end + 1, rest.size()));
    return line.trimmed();
}

/// From a line such as `(adj)|calm|still (similar term)|stormy (antonym)`.
Sense readSense(const QString &headword, const QString &line)
{
    static const QRegularExpression remark(R"(\s*\([^()]*\))");
    static const QRegularExpression opposite("antonym|antónimo|gegenteil",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList fields = line.split(u'|');
    Sense sense{headword, fields.takeFirst().remove(u'(').remove(u')').remove(u'-').trimmed()};
    std::ranges::stable_partition(fields, [](const QString &field) { return !field.contains(remark); });
    for (const QString &field : std::as_const(fields)) {
        const QString synonym = QString(field).remove(remark).simplified();
        if (!remark.match(field).captured().contains(opposite) && !synonym.isEmpty()
            && keyOf(synonym) != headword)
            sense.synonyms.append(synonym);
    }
    return sense;
}

/// An entry is a line `word|N`, and then N senses.
QList<Sense> readEntry(QByteArrayView entries, const QByteArray &encoding, const QString &headword)
{
    const QByteArray opening = '\n' + encodeString(headword, encoding) + '|';
    QList<Sense> senses;
    for (qsizetype at = entries.indexOf(opening); at >= 0 && senses.isEmpty();
         at = entries.indexOf(opening, at + 1)) {
        QByteArrayView rest = entries.sliced(at + opening.size());
        for (int count = takeLine(rest).toInt(); count > 0 && !rest.isEmpty(); --count)
            senses.append(readSense(headword, decodeBytes(takeLine(rest), encoding)));
    }
    senses.removeIf([](const Sense &sense) { return sense.synonyms.isEmpty(); });
    return senses;
}

} // namespace

Result<QString> findThesaurus(const QString &language)
{
    const QStringList folders = dictionaryFolders({"mythes"});
    const QString base = baseLanguage(language).toString();
    for (const QString &name : {language, base}) {
        for (const QDir folder : folders) {
            if (const QStringList files = folder.entryList({"th_" + name + "[._]*dat"}, QDir::Files);
                !files.isEmpty())
                return folder.filePath(files.first());
        }
    }
    return fail(ErrorCode::BadInput, Tr::tr("No thesaurus for %1 is installed.").arg(languageName(base)),
                Tr::tr("Install its MyThes thesaurus."));
}

Result<QList<Sense>> findSenses(const QString &thesaurus, const QString &word, const Dictionary *dictionary)
{
    QFile file(thesaurus);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView entries(bytes, bytes ? file.size() : 0);
    QByteArrayView rest = entries.sliced(entries.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    const QByteArray encoding = takeLine(rest).toByteArray().replace("microsoft-", "");
    if (!isKnownEncoding(encoding)) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("The thesaurus %1 cannot be read: its first line should name its encoding.")
                        .arg(QDir::toNativeSeparators(thesaurus)),
                    Tr::tr("Install it again."));
    }
    QStringList headwords{keyOf(word)};
    for (const QString &stem : dictionary ? dictionary->stems(plainForm(word)) : QStringList())
        headwords.append(keyOf(stem));
    headwords.removeDuplicates();
    QList<Sense> senses;
    for (const QString &headword : std::as_const(headwords))
        senses += readEntry(entries, encoding, headword);
    return senses;
}

} // namespace stet

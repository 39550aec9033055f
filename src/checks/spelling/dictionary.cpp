#include "checks/spelling/dictionary.h"

#include "base/tr.h"
#include "text/transcoding.h"

#include <QDir>
#include <QFile>

#include <hunspell.hxx>

namespace stet {
namespace {

/// Hunspell's constructor and destructor share a table without a lock.
QBasicMutex hunspellTableMutex;

Result<QByteArray> readDictionaryFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(ErrorCode::BadInput, Tr::tr("The dictionary %1 cannot be read: %2.")
                                             .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    return file.readAll();
}

/// Also checks both files, since Hunspell reports no errors: given a damaged one, it rejects every word.
Result<LetterTriples> readTriples(const QString &path)
{
    const QString wordsPath = path + ".dic";
    const auto words = readDictionaryFile(path + ".aff").and_then([&](const QByteArray &) {
        return readDictionaryFile(wordsPath);
    });
    if (!words)
        return fail(words.error());
    if (QString::fromUtf8(words->left(100)).simplified().section(u' ', 0, 0).toInt() <= 0) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("The dictionary %1 is damaged: its first line should count its words.")
                        .arg(QDir::toNativeSeparators(wordsPath)),
                    Tr::tr("Install it again."));
    }
    return LetterTriples(*words);
}

} // namespace

Result<std::shared_ptr<const Dictionary>> Dictionary::open(const QString &path)
{
    const Result<LetterTriples> triples = readTriples(path);
    if (!triples)
        return fail(triples.error());
    const QMutexLocker lock(&hunspellTableMutex);
    auto hunspell = std::make_unique<Hunspell>(QFile::encodeName(path + ".aff").constData(),
                                               QFile::encodeName(path + ".dic").constData());
    const QByteArray encoding =
        QByteArray::fromStdString(hunspell->get_dict_encoding()).replace("microsoft-", "");
    if (!isKnownEncoding(encoding)) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("The dictionary %1 is in an unknown encoding, %2.")
                        .arg(QDir::toNativeSeparators(path), QString::fromLatin1(encoding)));
    }
    return std::make_shared<const Dictionary>(std::move(hunspell), encoding, *triples);
}

Dictionary::Dictionary(std::unique_ptr<Hunspell> hunspell, QByteArray encoding, const LetterTriples &triples)
    : m_hunspell(std::move(hunspell)), m_encoding(std::move(encoding)), m_triples(triples)
{
}

Dictionary::~Dictionary()
{
    const QMutexLocker lock(&hunspellTableMutex);
    m_hunspell.reset();
}

bool Dictionary::knows(QStringView word) const
{
    const std::optional<std::string> bytes = encode(word);
    const QMutexLocker lock(&m_mutex);
    return bytes && m_hunspell->spell(*bytes);
}

QStringList Dictionary::suggest(QStringView word) const
{
    return listFor(word, &Hunspell::suggest);
}

QStringList Dictionary::stems(QStringView word) const
{
    return listFor(word, &Hunspell::stem);
}

QStringList Dictionary::listFor(QStringView word, Listing listing) const
{
    const std::optional<std::string> bytes = encode(word);
    if (!bytes)
        return {};
    QStringList words;
    const QMutexLocker lock(&m_mutex);
    for (const std::string &listed : std::invoke(listing, *m_hunspell, *bytes))
        words.append(decodeBytes(listed, m_encoding).replace(u'’', u'\''));
    return words;
}

std::optional<std::string> Dictionary::encode(QStringView word) const
{
    if (m_encoding == "UTF-8")
        return word.toUtf8().toStdString();
    const QByteArray bytes = encodeString(word, m_encoding);
    return decodeBytes(bytes, m_encoding) == word ? std::optional(bytes.toStdString()) : std::nullopt;
}

} // namespace stet

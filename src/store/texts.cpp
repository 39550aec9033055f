#include "store/texts.h"

#include "base/tr.h"

#include <QCryptographicHash>
#include <QStringDecoder>

namespace stet::texts {
namespace {

constexpr auto algorithm = QCryptographicHash::Blake2b_160;

QByteArray digest(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, algorithm);
}

/// A rolling hash of the last 64 bytes picks the end, on average after 10 KB.
qsizetype chunkLength(QByteArrayView bytes)
{
    constexpr qsizetype shortest = 2 * 1024;
    constexpr qsizetype longest = 64 * 1024;
    constexpr int bits = 13;
    const qsizetype limit = std::min(bytes.size(), longest);
    quint64 hash = 0;
    for (qsizetype i = 0; i < limit; ++i) {
        hash = (hash << 1) + (uchar(bytes[i]) + 1U) * 0x9E3779B97F4A7C15ULL;
        if (i >= shortest && hash >> (64 - bits) == 0)
            return i + 1;
    }
    return limit;
}

QVariant addChunk(Database &database, QByteArrayView bytes)
{
    const QByteArray hash = digest(bytes);
    if (QVariant known = database.value("SELECT id FROM chunks WHERE hash = ?", {hash}); known.isValid())
        return known;
    return database
        .exec("INSERT INTO chunks (hash, data) VALUES (?, ?)", {hash, qCompress(bytes.toByteArray(), 3)})
        .lastInsertId();
}

} // namespace

QByteArray hashOf(QStringView text)
{
    // In pieces, to make no copy of a book. They end at lines, and so never inside a character.
    constexpr qsizetype leastPiece = 16'000;
    QCryptographicHash hash(algorithm);
    for (qsizetype end = text.indexOf(u'\n', leastPiece); end >= 0; end = text.indexOf(u'\n', leastPiece)) {
        hash.addData(text.first(end).toUtf8());
        text = text.sliced(end);
    }
    hash.addData(text.toUtf8());
    return hash.result();
}

QString fromBlob(QByteArrayView bytes)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(bytes);
}

Id add(Database &database, QStringView text)
{
    const QByteArray bytes = text.toUtf8();
    const QByteArray hash = digest(bytes);
    if (const QVariant known = database.value("SELECT id FROM texts WHERE hash = ?", {hash}); known.isValid())
        return known.toLongLong();

    const Id id = database.exec("INSERT INTO texts (hash) VALUES (?)", {hash}).lastInsertId().toLongLong();
    int position = 0;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qsizetype length = chunkLength(rest);
        database.exec("INSERT INTO text_chunks VALUES (?, ?, ?)",
                      {id, position++, addChunk(database, rest.first(length))});
        rest = rest.sliced(length);
    }
    return id;
}

std::optional<Id> find(Database &database, const QByteArray &hash)
{
    const QVariant id = database.value("SELECT id FROM texts WHERE hash = ?", {hash});
    return id.isValid() ? std::optional(id.toLongLong()) : std::nullopt;
}

QString load(Database &database, Id id)
{
    QByteArray bytes;
    QSqlQuery rows = database.exec(
        "SELECT data FROM text_chunks JOIN chunks ON chunks.id = chunk WHERE text = ? ORDER BY position",
        {id});
    while (rows.next())
        bytes += qUncompress(rows.value(0).toByteArray());
    if (digest(bytes) != database.value("SELECT hash FROM texts WHERE id = ?", {id}).toByteArray())
        database.reportDamage(Tr::tr("a stored version of the text is damaged"));
    return fromBlob(bytes);
}

void removeUnused(Database &database)
{
    const QSqlQuery removal = database.exec(
        "DELETE FROM texts WHERE id NOT IN (SELECT text FROM notes UNION SELECT text FROM snapshots "
        "UNION SELECT text FROM journals)");
    if (removal.numRowsAffected() > 0)
        database.exec(
            "DELETE FROM chunks WHERE NOT EXISTS (SELECT 1 FROM text_chunks WHERE chunk = chunks.id)");
}

} // namespace stet::texts

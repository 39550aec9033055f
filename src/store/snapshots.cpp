#include "store/snapshots.h"

#include "store/texts.h"
#include "text/booktext.h"
#include "text/worddiff.h"
#include "text/words.h"

#include <set>

namespace stet::snapshots {
namespace {

using namespace std::chrono;

/// The length of time from which one snapshot of this age is kept.
seconds periodAt(seconds age)
{
    if (age < weeks(1))
        return hours(1);
    return age < days(90) ? days(1) : weeks(1);
}

bool isKeptForGood(Snapshot::Kind kind)
{
    return kind == Snapshot::Kind::Named || kind == Snapshot::Kind::Mine || kind == Snapshot::Kind::Theirs;
}

/// Others may have come in their place, so the difference in length does not tell.
qint64 countLostWords(const QString &older, QStringView newer)
{
    qint64 lost = 0;
    for (const Edit &edit : diffWords(older, newer))
        lost += countWords(edit.range.of(older));
    return lost;
}

/// Whether much of the text went between this snapshot and the next newer one. Both are then kept.
bool isBeforeCut(Database &database, const QList<Snapshot> &newestFirst, qsizetype index)
{
    constexpr qint64 largeCut = 500;
    if (index <= 0 || index >= newestFirst.size())
        return false;
    const qint64 newer = newestFirst[index - 1].id;
    QVariant lost = database.value("SELECT words_lost FROM snapshots WHERE id = ?", {newer});
    if (lost.isNull()) {
        lost = countLostWords(loadText(database, newestFirst[index].id), loadText(database, newer));
        database.exec("UPDATE snapshots SET words_lost = ? WHERE id = ?", {lost, newer});
    }
    return lost.toLongLong() >= largeCut;
}

void thinOne(Database &database, DocumentId document, const QDateTime &now)
{
    std::set<std::pair<seconds, qint64>> filled;
    QList<qint64> unwanted;
    const QList<Snapshot> all = list(database, document);
    for (qsizetype i = 0; i < all.size(); ++i) {
        const Snapshot &snapshot = all[i];
        const seconds age(snapshot.taken.secsTo(now));
        if (age < days(1) || isKeptForGood(snapshot.kind))
            continue;
        const seconds period = periodAt(age);
        const bool isLast = filled.emplace(period, snapshot.taken.toSecsSinceEpoch() / period.count()).second;
        if (!isLast && !isBeforeCut(database, all, i) && !isBeforeCut(database, all, i + 1))
            unwanted.append(snapshot.id);
    }
    for (const qint64 id : std::as_const(unwanted))
        database.exec("DELETE FROM snapshots WHERE id = ?", {id});
}

} // namespace

void add(Database &database, DocumentId document, const Snapshot &snapshot, QStringView text)
{
    const bool isAutomatic = snapshot.kind == Snapshot::Kind::Automatic || snapshot.isPart;
    if (isAutomatic && text.trimmed().isEmpty())
        return;
    const texts::Id id = texts::add(database, text);
    const QVariant latest = database.value(
        "SELECT text FROM snapshots WHERE document = ? ORDER BY taken DESC, id DESC LIMIT 1", {document});
    if (isAutomatic && latest.toLongLong() == id)
        return;
    const bool follows = latest.isValid() && latest.toLongLong() != id;
    const qint64 lost = follows ? countLostWords(texts::load(database, latest.toLongLong()), text) : 0;
    const qint64 words = countWords(withoutLabels(text, findFiles(text), wholeOf(text)));
    database.exec("INSERT INTO snapshots (document, text, taken, kind, name, words, words_lost, is_part) "
                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  {document, id, snapshot.taken.toMSecsSinceEpoch(), snapshotKindNames[snapshot.kind],
                   snapshot.name, words, lost, snapshot.isPart});
}

QList<Snapshot> list(Database &database, DocumentId document)
{
    QList<Snapshot> found;
    QSqlQuery rows =
        database.exec("SELECT id, taken, kind, name, words, is_part FROM snapshots WHERE document = ? "
                      "ORDER BY taken DESC, id DESC",
                      {document});
    while (rows.next()) {
        found.append(
            {.id = rows.value(0).toLongLong(),
             .taken = QDateTime::fromMSecsSinceEpoch(rows.value(1).toLongLong()).toUTC(),
             .kind = snapshotKindNames.parse(rows.value(2).toString()).value_or(Snapshot::Kind::Named),
             .name = rows.value(3).toString(),
             .words = rows.value(4).toLongLong(),
             .isPart = rows.value(5).toBool()});
    }
    return found;
}

QString loadText(Database &database, qint64 snapshot)
{
    return texts::load(database,
                       database.value("SELECT text FROM snapshots WHERE id = ?", {snapshot}).toLongLong());
}

void thin(Database &database, const QList<DocumentId> &documents, const QDateTime &now)
{
    for (const DocumentId document : documents)
        thinOne(database, document, now);
    texts::removeUnused(database);
}

void transfer(Database &database, DocumentId from, DocumentId to)
{
    database.exec("UPDATE snapshots SET document = ? WHERE document = ?", {to, from});
}

} // namespace stet::snapshots

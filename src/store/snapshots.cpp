#include "store/snapshots.h"

#include "store/texts.h"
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

/// Whether much of the text went between this snapshot and the next newer one. Both are then kept, so that
/// the cut is still there to be seen at the next thinning.
bool isBeforeCut(const QList<Snapshot> &newestFirst, qsizetype index)
{
    constexpr qsizetype largeCut = 500;
    return index > 0 && index < newestFirst.size()
           && newestFirst[index].words - newestFirst[index - 1].words >= largeCut;
}

} // namespace

void add(Database &database, DocumentId document, const Snapshot &snapshot, QStringView text)
{
    const bool isAutomatic = snapshot.kind == Snapshot::Kind::Automatic;
    if (isAutomatic && text.trimmed().isEmpty())
        return;
    const texts::Id id = texts::add(database, text);
    const QVariant latest = database.value(
        "SELECT text FROM snapshots WHERE document = ? ORDER BY taken DESC, id DESC LIMIT 1", {document});
    if (isAutomatic && latest.toLongLong() == id)
        return;
    database.exec(
        "INSERT INTO snapshots (document, text, taken, kind, name, words) VALUES (?, ?, ?, ?, ?, ?)",
        {document, id, snapshot.taken.toMSecsSinceEpoch(), snapshotKindNames[snapshot.kind], snapshot.name,
         qint64(countWords(text))});
}

QList<Snapshot> list(Database &database, DocumentId document)
{
    QList<Snapshot> found;
    QSqlQuery rows = database.exec(
        "SELECT id, taken, kind, name, words FROM snapshots WHERE document = ? ORDER BY taken DESC, id DESC",
        {document});
    while (rows.next()) {
        found.append(
            {.id = rows.value(0).toLongLong(),
             .taken = QDateTime::fromMSecsSinceEpoch(rows.value(1).toLongLong(), Qt::UTC),
             .kind = snapshotKindNames.parse(rows.value(2).toString()).value_or(Snapshot::Kind::Named),
             .name = rows.value(3).toString(),
             .words = rows.value(4).toLongLong()});
    }
    return found;
}

QString loadText(Database &database, qint64 snapshot)
{
    return texts::load(database,
                       database.value("SELECT text FROM snapshots WHERE id = ?", {snapshot}).toLongLong());
}

void thin(Database &database, DocumentId document, const QDateTime &now)
{
    std::set<std::pair<seconds, qint64>> filled;
    const QList<Snapshot> all = list(database, document);
    for (qsizetype i = 0; i < all.size(); ++i) {
        const Snapshot &snapshot = all[i];
        const seconds age(snapshot.taken.secsTo(now));
        if (age < days(1) || isKeptForGood(snapshot.kind))
            continue;
        const seconds period = periodAt(age);
        const bool isLast = filled.emplace(period, snapshot.taken.toSecsSinceEpoch() / period.count()).second;
        if (!isLast && !isBeforeCut(all, i) && !isBeforeCut(all, i + 1))
            database.exec("DELETE FROM snapshots WHERE id = ?", {snapshot.id});
    }
    texts::removeUnused(database);
}

} // namespace stet::snapshots

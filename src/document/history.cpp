#include "document/history.h"

#include "store/notes.h"
#include "text/worddiff.h"

namespace stet {

History::History(Document &document, BookRecord &record, Clock &clock)
    : m_document(document),
      m_record(record),
      m_clock(clock),
      m_next(clock, [this] { take(Snapshot::Kind::Automatic); })
{
    connect(&document, &Document::edited, this, [this] {
        if (!m_next.isActive())
            m_next.start(std::chrono::minutes(10));
    });
}

void History::take(Snapshot::Kind kind, const QString &name)
{
    keep(m_document.text(), kind, name);
}

void History::keep(const QString &text, Snapshot::Kind kind, const QString &name)
{
    const Snapshot snapshot{.taken = m_clock.now(), .kind = kind, .name = name};
    const auto add = [snapshot, text](Database &database, DocumentId id) {
        snapshots::add(database, id, snapshot, text);
    };
    if (kind == Snapshot::Kind::Automatic) {
        m_record.write(add);
    } else {
        m_record.reportNextFailure();
        m_record.writeUntilStored(newId(), add);
    }
    emit changed();
}

void History::thin()
{
    m_record.write(
        [now = m_clock.now()](Database &database, DocumentId id) { snapshots::thin(database, id, now); });
}

JobPtr<QList<Snapshot>> History::list() const
{
    return m_record.run<QList<Snapshot>>(snapshots::list);
}

JobPtr<QString> History::load(qint64 snapshotId) const
{
    return m_record.run<QString>(
        [snapshotId](Database &database, DocumentId) { return snapshots::loadText(database, snapshotId); });
}

void History::restore(const QString &text)
{
    if (text == m_document.text())
        return;
    take(Snapshot::Kind::BeforeRestore);
    m_document.change(tr("Restore Version"), diffWords(m_document.text(), text));
    m_record.write([text](Database &database, DocumentId id) { notes::unshelve(database, id, text); });
    emit restored();
}

} // namespace stet

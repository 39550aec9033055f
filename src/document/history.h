#pragma once

#include "document/bookrecord.h"
#include "document/document.h"
#include "store/snapshots.h"

namespace stet {

/// A document's snapshots. Besides those asked for, it takes one every ten minutes of editing.
class History final : public QObject {
    Q_OBJECT

public:
    History(Document &document, BookRecord &record, Clock &clock);

    /// Of the text as it is.
    void take(Snapshot::Kind kind, const QString &name = {});
    void keep(const QString &text, Snapshot::Kind kind, const QString &name = {});
    /// Of one file of the book, or of the whole if `path` is empty.
    void keepFile(const QString &path, const QString &text, Snapshot::Kind kind);
    void followRename(const QString &from, const QString &to);
    void thin();

    /// With those that a book's files have of their own.
    [[nodiscard]] JobPtr<QList<Snapshot>> list() const;
    /// What the document would be if it were restored. `file` is the snapshot's.
    [[nodiscard]] JobPtr<QString> load(qint64 snapshotId, const QString &file = {}) const;

    /// Makes `text` the document's, as one undo step, and keeps what it replaces.
    void restore(const QString &text);
    /// The same for one passage.
    void restorePassage(Range range, const QString &words);

signals:
    void changed();
    /// Notes that were shelved with that version are back in the store.
    void restored();

private:
    void write(Snapshot::Kind kind, const BookRecord::Task &add);

    Document &m_document;
    BookRecord &m_record;
    Clock &m_clock;
    Alarm m_next;
};

} // namespace stet

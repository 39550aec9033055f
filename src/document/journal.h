#pragma once

#include "document/bookrecord.h"
#include "document/document.h"
#include "store/journals.h"

namespace stet {

/// Writes each edit to the store within a fraction of a second, so that the text survives a crash.
class Journal final : public QObject {
    Q_OBJECT

public:
    Journal(const Document &document, BookRecord &record, Clock &clock);
    ~Journal() override;

    void flush();

    /// Deletes what it has written, once the text is saved or the writer has let it go.
    void discard();

    /// Starts again from the text as it is. The journal that it replaces, if any, goes only if that succeeds.
    void restart(const QString &replacedId = {});

    /// Says what the file holds, so that recovery can tell what never reached it.
    void setSavedText(const QString &text);

private:
    void write();
    void forgetWhatIsStored();
    [[nodiscard]] bool isBehind() const { return *m_lastCommitted != m_lastWrite; }
    void record(const Edits &edits);

    const Document &m_document;
    BookRecord &m_record;
    const QString m_id = newId();
    bool m_hasBegun = false;
    // Both go with every write, until one of them is known to have succeeded.
    std::optional<QString> m_savedText;
    QString m_replacedId;
    quint64 m_firstWriteOfThose = 1;
    Edits m_pending;
    qsizetype m_length = 0;
    quint64 m_lastWrite = 0;
    const std::shared_ptr<std::atomic<quint64>> m_lastCommitted = std::make_shared<std::atomic<quint64>>();
    Alarm m_flush;
    Alarm m_retry;
};

/// The text that a journal ends in.
struct Recovered {
    QString journalId;
    DocumentId document = 0;
    QString path; ///< Empty if it was untitled.
    TextFile file;
    std::optional<qsizetype> lastEditEnd;
    bool isUnsaved = false;      ///< Some of it never reached the file, or that has gone.
    bool fileHasChanged = false; ///< The file holds a text that this journal never saw.

    // The same for each file of a book.
    QSet<QString> unsavedFiles;
    QSet<QString> changedFiles;
    bool hasUnsavedOrder = false;
};

[[nodiscard]] Recovered replayJournal(const journals::Contents &journal);

} // namespace stet

#pragma once

#include "review/trial.h"
#include "workspace/activity/activitylog.h"
#include "workspace/book.h"
#include "workspace/models/modelservice.h"
#include "workspace/settings/advisorlibrary.h"

namespace stet {

inline const Setting<bool> autosaveSetting{"files/autosave", true};
inline const Setting<QStringList> recentFilesSetting{"files/recent"};
inline const Setting<QStringList> panelSetting{"review/panel",
                                               {"line_editor", "creative_writer", "skeptic", "proofreader"}};

/// The application's services and its open documents. The window and the command line start all work
/// through this and its books, so they cannot disagree.
class Workspace final : public QObject {
    Q_OBJECT

public:
    Workspace(Clock &clock, Home home);

    [[nodiscard]] Clock &clock() { return m_clock; }
    [[nodiscard]] const Home &home() const { return m_home; }
    [[nodiscard]] Settings &settings() { return m_settings; }
    [[nodiscard]] Store &store() { return m_store; }
    [[nodiscard]] ModelService &models() { return m_models; }
    [[nodiscard]] ActivityLog &activity() { return m_activity; }

    [[nodiscard]] AdvisorLibrary &library() { return m_library; }
    [[nodiscard]] const Advisors &advisors() const { return m_library.all(); }

    /// The advisors that the writer has chosen, as far as they still exist.
    [[nodiscard]] Advisors panel() const;

    [[nodiscard]] std::shared_ptr<const DictionaryShelf> dictionaries() const { return m_dictionaries; }

    /// Tries a model on a passage of Stet's own, and chooses from the result how its Proofreader reads.
    [[nodiscard]] JobPtr<TrialResult> tryModel(const ModelChoice &choice);

    /// Has an embedding model describe a sentence of Stet's own.
    [[nodiscard]] JobPtr<Embeddings> tryEmbedding(const ModelChoice &choice);

    /// Takes a file, a folder or a book's index. What is open already, alone or in its book, is not opened
    /// twice. `root` is the folder that an index was found in.
    [[nodiscard]] Result<Book *> open(const QString &path, const QString &root = {});

    /// A file of another format, as the text that it was converted to. It cannot be saved under its own name.
    Book &openConverted(const QString &path, const QString &text);

    /// An empty document. With a path, the file is made by the first save.
    Book &create(const QString &path = {});
    void close(Book &book);
    [[nodiscard]] Book *findOpen(const QString &path) const;

    /// Why parts of the open books could not be read.
    [[nodiscard]] QStringList faults() const;

    /// Opens every text that a crash left unsaved, announcing each with bookRecovered().
    void recover();

    void addRecentFile(const QString &path);

signals:
    void bookRecovered(stet::Book *book);
    void recoveryFinished();

private:
    Book &add(const QString &path, std::optional<DiskFile> disk);
    void replay(const QStringList &journalIds);
    void reopen(const Recovered &recovered);

    Clock &m_clock;
    Home m_home;
    Settings m_settings;
    Store m_store;
    ActivityLog m_activity;
    ModelService m_models;
    AdvisorLibrary m_library;
    std::shared_ptr<const DictionaryShelf> m_dictionaries = std::make_shared<DictionaryShelf>();
    std::vector<std::unique_ptr<Book>> m_books; ///< After the store, to which they write as they close.
    JobPtr<QStringList> m_inheriting;
    JobPtr<Recovered> m_replaying;
};

} // namespace stet

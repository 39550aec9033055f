#pragma once

#include "base/names.h"
#include "document/edittrail.h"
#include "rewrite/rewritejob.h"
#include "workspace/models/modelservice.h"
#include "workspace/settings/settings.h"

namespace stet {

class Book;
class Workspace;

enum class Speculation {
    Automatic, ///< On, except for a server that runs one request at a time.
    Always,
    Never,
};
inline constexpr auto speculationNames = enumNames<Speculation>("automatic", "on", "off");
inline const Setting<QString> speculationSetting{"rewrite/speculation", "automatic"};

/// One selection of a document at a time, followed through the writer's edits, and the rewrite proposed for
/// it.
class RewriteController final : public QObject {
    Q_OBJECT

public:
    RewriteController(Workspace &workspace, Book &book) : m_workspace(workspace), m_book(book) {}

    /// Cancels any rewrite of the selection before. The rest of this class needs a selection.
    void select(Range selection);
    void deselect();
    [[nodiscard]] bool hasSelection() const { return m_trail != nullptr; }

    /// Where the selection is now.
    [[nodiscard]] Range range() const { return m_trail->map(m_selection); }

    /// For the words that are there now.
    [[nodiscard]] rewrite::Plan planFor(const QString &instruction) const;

    /// `plan` is fresh from planFor(). A rewrite under way is cancelled.
    void start(const ClientPtr &client, const rewrite::Plan &plan);
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_job != nullptr; }

    [[nodiscard]] const std::optional<rewrite::Outcome> &outcome() const { return m_outcome; }

    /// Why these of the proposal's changes cannot be made: its words have changed since, or are protected.
    [[nodiscard]] Result<void> check(const Edits &changes) const;

    /// Makes them as one undo step, and returns where the new words are.
    [[nodiscard]] Result<Range> accept(const Edits &changes);

signals:
    void stageEntered(stet::rewrite::Stage stage);
    void retrying(const stet::RetryWait &wait);
    void finished();

private:
    Workspace &m_workspace;
    Book &m_book;
    Range m_selection;
    std::unique_ptr<EditTrail> m_trail;
    std::optional<rewrite::Outcome> m_outcome;
    std::unique_ptr<rewrite::RewriteJob> m_job;
};

} // namespace stet

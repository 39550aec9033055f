#pragma once

#include "manuscript/advisor.h"
#include "workspace/settings/settings.h"

namespace stet {

/// The advisors that come with Stet and those in the writer's own folder, and the panels made of them. A file
/// with the id of a built-in advisor takes its place.
class AdvisorLibrary final : public QObject {
    Q_OBJECT

public:
    AdvisorLibrary(Settings &settings, QString folder);

    /// The reference stays valid, and follows every change.
    [[nodiscard]] const Advisors &all() const { return m_advisors; }

    /// One for each file in the folder that could not be used.
    [[nodiscard]] const QList<Error> &problems() const { return m_problems; }

    void reload();

    [[nodiscard]] bool hasOwnFile(const QString &id) const { return m_files.contains(id); }

    /// An advisor without an id is new, and gets one that is free. Returns the id.
    [[nodiscard]] Result<QString> save(Advisor advisor);

    /// Deletes the writer's file. A built-in advisor is then as it came.
    [[nodiscard]] Result<void> remove(const QString &id);

    /// It never replaces an advisor. Returns the id.
    [[nodiscard]] Result<QString> importFile(const QString &path);
    [[nodiscard]] static Result<void> exportFile(const Advisor &advisor, const QString &path);

    /// The ids of each panel, by its name.
    [[nodiscard]] QMap<QString, QStringList> panels() const;

    /// Ignores case.
    [[nodiscard]] Result<Advisors> findPanel(const QString &name) const;
    [[nodiscard]] bool isOwnPanel(const QString &name) const;

    /// With no ids, forgets the writer's panel of this name.
    void savePanel(const QString &name, const QStringList &ids);

signals:
    void changed();

private:
    [[nodiscard]] QString freeId(const QString &name) const;

    Settings &m_settings;
    QString m_folder;
    Advisors m_advisors;
    QHash<QString, QString> m_files; ///< By id.
    QList<Error> m_problems;
};

} // namespace stet

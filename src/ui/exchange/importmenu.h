#pragma once

#include "formats/losses.h"
#include "ui/exchange/conversiontask.h"

namespace stet {

class WindowSet;
struct Arrival;

/// Other programs' files that come in: as new drafts and books, or as an editor's notes on this one.
class ImportMenu final : public QObject {
    Q_OBJECT

public:
    ImportMenu(const WindowParts &parts, WindowSet &windows);

private:
    /// What there is to open and to tell after an import.
    struct Outcome {
        QString path;
        QString news;
        Losses losses;
        QStringList unplaced;
    };

    void chooseFiles();
    void enqueue(const QStringList &paths);
    void takeNext();
    void askWhereToSave(const QString &path);
    void convert(const QString &path, const QString &target);
    void askForFolder(const QString &path, const QString &name);
    void showImport(const QString &path, const Outcome &outcome);
    void chooseCopy();
    void showHomecoming(const QString &path, const Arrival &arrival);

    const WindowParts &m_parts;
    WindowSet &m_windows;
    QStringList m_waiting; ///< The first is being imported.
    ConversionTask m_importing;
    ConversionTask m_returning;
};

} // namespace stet

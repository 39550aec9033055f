#pragma once

#include "ui/exchange/conversiontask.h"

namespace stet {

class WindowSet;
struct Arrival;

/// Word files that come in: as new drafts, or as an editor's notes on this one.
class ImportMenu final : public QObject {
    Q_OBJECT

public:
    ImportMenu(const WindowParts &parts, WindowSet &windows);

private:
    void chooseWordFiles();
    void enqueue(const QStringList &paths);
    void takeNext();
    void askWhereToSave(const QString &path);
    void convert(const QString &path, const QString &target);
    void showImport(const QString &path, const Arrival &arrival);
    void chooseCopy();
    void showHomecoming(const QString &path, const Arrival &arrival);

    const WindowParts &m_parts;
    WindowSet &m_windows;
    QStringList m_waiting; ///< The first is being imported.
    ConversionTask m_importing;
    ConversionTask m_returning;
};

} // namespace stet

#pragma once

#include "ui/exchange/conversiontask.h"
#include "ui/exchange/exportdialog.h"

namespace stet {

/// Export and print.
class ExportMenu final : public QObject {
    Q_OBJECT

public:
    explicit ExportMenu(const WindowParts &parts);

private:
    void ask(ExportDialog::Mode mode);
    [[nodiscard]] QString nameFor(const ExportOptions &options) const;
    void chooseFile(const ExportOptions &options);
    void exportLetter();
    void write(const Typescript &typescript, const QString &path, ExportOptions options);
    void choosePrinter(const ExportOptions &options);
    void showOutcome(const QString &done, const Losses &losses);
    [[nodiscard]] Typescript draft() const;

    const WindowParts &m_parts;
    ConversionTask m_task;
};

} // namespace stet

#pragma once

#include "base/job.h"
#include "ui/widgets/difftext.h"

#include <QDialog>

namespace Ui {
class CompareDialog;
}

namespace stet {

/// The passages in which two texts differ, word by word. It deletes itself when closed.
class CompareDialog final : public QDialog {
    Q_OBJECT

public:
    /// `legend` says what the struck and the underlined words are.
    CompareDialog(const QString &title, const QString &legend, const QString &before, const QString &after,
                  QWidget *parent);
    ~CompareDialog() override;

    /// A button that closes the dialog and then acts.
    void addChoice(const QString &title, std::function<void()> run);

    /// Puts a link under each passage. `restore` is given its place in `after` and its words in `before`, and
    /// says whether it could put them back.
    void offerPassages(std::function<bool(Range, const QString &)> restore);

    /// Some changes that lie close together.
    struct Passage {
        DiffText diff;
        std::optional<Edit> reversal; ///< None if it is a change to a book's files.
        QString outcome;              ///< Once the writer has tried to restore it.
    };

protected:
    void changeEvent(QEvent *event) override;

private:
    void showDiff();
    void restorePassage(const QUrl &link);

    std::unique_ptr<Ui::CompareDialog> m_ui;
    QList<Passage> m_passages;
    std::function<bool(Range, const QString &)> m_restore;
    JobPtr<QList<Passage>> m_comparing;
};

} // namespace stet

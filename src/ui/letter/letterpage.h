#pragma once

#include "manuscript/letter.h"
#include "ui/widgets/surface.h"

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace stet {

/// The editorial letter as a page to read, with a link to each passage that it cites and a plan to tick off.
class LetterPage final : public Surface {
    Q_OBJECT

public:
    LetterPage();

    /// Without points, the page says what a letter is and offers to have one written.
    void setLetter(const Letter &letter, const QString &title);
    void setBusy(bool isBusy);

signals:
    void passageChosen(const stet::Letter::Passage &passage);
    void ticked(const QString &step, bool isDone);
    void writingWanted();
    void exportWanted();
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addPoint(const Letter::Point &point, QVBoxLayout &column);

    QScrollArea *m_scroll;
    QPushButton *m_write;
    QPushButton *m_export;
    std::optional<std::pair<Letter, QString>> m_shown;
};

} // namespace stet

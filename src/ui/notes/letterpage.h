#pragma once

#include "manuscript/letter.h"

#include <QScrollArea>

namespace stet {

/// The editorial letter, with a link to each passage that it names.
class LetterPage final : public QScrollArea {
    Q_OBJECT

public:
    LetterPage();

    void setLetter(const Letter &letter);

signals:
    void passageChosen(const stet::Letter::Passage &passage);
};

} // namespace stet

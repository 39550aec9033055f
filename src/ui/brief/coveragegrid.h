#pragma once

#include "interview/transcript.h"

#include <QWidget>

class QLabel;

namespace stet {

/// Which topics an interview has covered, and which the writer has skipped.
class CoverageGrid final : public QWidget {
    Q_OBJECT

public:
    CoverageGrid();

    void showTranscript(const interview::Transcript &transcript);

private:
    QMap<Topic, QLabel *> m_labels;
};

} // namespace stet

#include "ui/brief/coveragegrid.h"

#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace stet {

CoverageGrid::CoverageGrid()
{
    constexpr int rows = allTopics.size() / 2;
    setObjectName("topicsCovered");
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (const Topic topic : allTopics) {
        QLabel *label = m_labels[topic] = controls::label();
        label->setFont(fonts::controls(12));
        label->setMinimumWidth(1);
        grid->addWidget(label, int(topic) % rows, int(topic) / rows);
    }
}

void CoverageGrid::showTranscript(const interview::Transcript &transcript)
{
    const std::array signs{tr("○  %1"), tr("●  %1"), tr("○  %1 (skipped)")};
    const std::array spoken{tr("%1: not yet covered"), tr("%1: covered"), tr("%1: skipped")};
    for (const auto [topic, label] : m_labels.asKeyValueRange()) {
        const interview::Standing standing = transcript.standingOf(topic);
        label->setText(signs.at(size_t(standing)).arg(interview::topicTitle(topic)));
        label->setAccessibleName(spoken.at(size_t(standing)).arg(interview::topicTitle(topic)));
        controls::restyle(*label, "role",
                          standing == interview::Standing::Covered ? QString() : QString("muted"));
    }
}

} // namespace stet

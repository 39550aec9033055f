#include "ui/notes/letterpage.h"

#include "ui/notes/cardparts.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QVBoxLayout>

namespace stet {

LetterPage::LetterPage()
{
    setAccessibleName(tr("Editorial letter"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void LetterPage::setLetter(const Letter &letter)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(16, 2, 14, 16);
    column->setSpacing(2);

    std::optional<Letter::Part> part;
    for (const Letter::Point &point : letter.points) {
        if (std::exchange(part, point.part) != point.part) {
            column->addSpacing(16);
            column->addWidget(controls::label(locale().toUpper(Letter::titleOf(point.part)), "caption"));
        }
        column->addSpacing(8);
        column->addWidget(controls::paragraph(point.text));
        for (const Letter::Passage &passage : point.passages) {
            auto *link = new PassageLink(passage.words);
            connect(link, &QAbstractButton::clicked, this, [this, passage] { emit passageChosen(passage); });
            column->addWidget(link);
        }
    }
    column->addSpacing(16);
    column->addWidget(controls::paragraph(tr("A model wrote this from the advisors’ notes on each section. "
                                             "It has not read the text in one piece."),
                                          "muted"));
    column->addStretch();

    // A scroll area paints its own background, over that of the side panel.
    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

} // namespace stet

#include "ui/letter/letterpage.h"

#include "ui/notes/cardparts.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace stet {
namespace {

constexpr int letterWidth = 620;
constexpr int letterPixels = 17;

/// Only rich text can be given leading, so the words are escaped.
QLabel *letterProse(const QString &text, int pixels = letterPixels)
{
    QString html;
    for (const QString &paragraph : text.split(u'\n', Qt::SkipEmptyParts))
        html += "<p style='line-height: 112%; margin: 0 0 4px 0'>" + paragraph.toHtmlEscaped() + "</p>";
    auto *label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setText(html);
    label->setWordWrap(true);
    label->setFont(fonts::prose(pixels));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::ClickFocus);
    return label;
}

QLabel *letterHeading(const QString &text, int pixels)
{
    QLabel *label = controls::paragraph(text);
    QFont face = fonts::prose(pixels);
    face.setWeight(QFont::DemiBold);
    label->setFont(face);
    return label;
}

} // namespace

LetterPage::LetterPage()
    : Surface(&Colours::paper),
      m_scroll(new QScrollArea),
      m_write(controls::button({})),
      m_export(controls::button(tr("Export…")))
{
    setObjectName("letterPage");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setFocusProxy(m_scroll);
    m_scroll->setAccessibleName(tr("Editorial letter"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QPushButton *back = controls::button(u' ' + tr("Back to the Text"), "back");
    back->setIcon(icon("chevron-left"));
    back->setIconSize({12, 12});
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(16, 4, 14, 4);
    bar->setSpacing(8);
    bar->addWidget(back);
    bar->addStretch();
    bar->addWidget(m_write);
    bar->addWidget(m_export);

    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(bar);
    rows->addWidget(controls::rule());
    rows->addWidget(m_scroll, 1);

    connect(back, &QPushButton::clicked, this, &LetterPage::closed);
    connect(m_write, &QPushButton::clicked, this, &LetterPage::writingWanted);
    connect(m_export, &QPushButton::clicked, this, &LetterPage::exportWanted);
}

void LetterPage::setLetter(const Letter &letter, const QString &title)
{
    if (std::exchange(m_shown, std::pair(letter, title)) == std::pair(letter, title))
        return; // The writer keeps their place in it.
    const bool isEmpty = letter.points.isEmpty();
    m_write->setText(isEmpty ? tr("Write the Letter") : tr("Bring Up to Date"));
    controls::restyle(*m_write, "role", isEmpty ? QString("primary") : QString());
    m_export->setVisible(!isEmpty);

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(letterWidth);
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 44, 0, 72);
    column->setSpacing(2);
    column->addWidget(controls::label(locale().toUpper(tr("Editorial letter")), "caption"));
    column->addWidget(letterHeading(title, 30));
    column->addSpacing(6);
    column->addWidget(isEmpty ? letterProse(tr("The advisors can end a review of the whole text with a "
                                               "letter on its structure, characters, pace, "
                                               "opening and ending, and a plan for revision. Notes that they "
                                               "have given already are not paid for again."))
                              : controls::paragraph(letter.provenance(), "muted"));

    std::optional<Letter::Part> part;
    for (const Letter::Point &point : letter.points) {
        if (std::exchange(part, point.part) != point.part) {
            column->addSpacing(30);
            column->addWidget(letterHeading(Letter::titleOf(point.part), 21));
        } else {
            column->addSpacing(12);
        }
        column->addSpacing(4);
        addPoint(point, *column);
    }
    column->addStretch();

    auto *page = new QWidget;
    auto *centred = new QHBoxLayout(page);
    centred->setContentsMargins(28, 0, 28, 0);
    centred->addStretch();
    centred->addWidget(sheet, letterWidth);
    centred->addStretch();
    // A scroll area paints its own background, over the paper.
    m_scroll->setWidget(page);
    page->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
}

void LetterPage::setBusy(bool isBusy)
{
    m_write->setEnabled(!isBusy);
}

void LetterPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        emit closed();
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) // A scroll area passes these by.
        m_scroll->verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home
                                                         ? QAbstractSlider::SliderToMinimum
                                                         : QAbstractSlider::SliderToMaximum);
    else
        event->ignore();
}

void LetterPage::addPoint(const Letter::Point &point, QVBoxLayout &column)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    column.addLayout(row);
    QLabel *text = letterProse(point.text);
    if (point.part == Letter::Part::Plan) {
        auto *box = new QCheckBox;
        box->setAccessibleName(point.text);
        box->setFixedHeight(text->fontMetrics().height() + 4);
        const auto fade = [text](bool isDone) {
            controls::restyle(*text, "role", isDone ? QString("muted") : QString());
        };
        box->setChecked(point.isDone);
        fade(point.isDone);
        connect(box, &QCheckBox::toggled, this, [this, fade, step = point.text](bool isDone) {
            fade(isDone);
            for (Letter::Point &shown : m_shown->first.points)
                shown.isDone = shown.text == step ? isDone : shown.isDone;
            emit ticked(step, isDone);
        });
        row->addWidget(box, 0, Qt::AlignTop);
    }

    auto *body = new QVBoxLayout;
    body->setSpacing(0);
    body->addWidget(text);
    row->addLayout(body, 1);
    for (const Letter::Passage &passage : point.passages) {
        auto *link = new PassageLink(passage.words);
        connect(link, &QAbstractButton::clicked, this, [this, passage] { emit passageChosen(passage); });
        auto *citation = new QHBoxLayout;
        citation->setSpacing(10);
        if (!passage.chapter.isEmpty())
            citation->addWidget(controls::label(passage.chapter, "muted"));
        citation->addWidget(link, 1);
        body->addLayout(citation);
    }
}

} // namespace stet

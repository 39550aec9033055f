#include "ui/notes/excerptlabel.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>

namespace stet {
namespace {

constexpr int excerptPixels = 15;
constexpr int excerptPitch = 21;

/// Lays the text out, and returns its height.
int layOut(QTextLayout &layout, const DiffText &diff, int width, const QPalette &palette)
{
    layout.setText(diff.text);
    layout.setFont(fonts::prose(excerptPixels));
    layout.setFormats(diff.formats(Colours::of(palette)));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    int y = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid();
         line = layout.createLine(), y += excerptPitch) {
        line.setLineWidth(width);
        line.setPosition({0, y + std::floor((excerptPitch - line.height()) / 2)});
    }
    layout.endLayout();
    return y;
}

} // namespace

ExcerptLabel::ExcerptLabel(DiffText diff, Part part) : m_diff(std::move(diff)), m_part(part)
{
    static const QRegularExpression wrap(R"((?<!\n)\n(?!\n))");
    m_diff.text.replace(wrap, " ").replace(u'\n', QChar::LineSeparator);
    setAccessibleName(m_diff.text);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int ExcerptLabel::heightForWidth(int width) const
{
    QTextLayout layout;
    return layOut(layout, m_diff, width - inset(), palette());
}

void ExcerptLabel::paintLine(QPainter &painter, const QRect &rect, const DiffText &diff,
                             const QPalette &palette)
{
    const QFontMetrics metrics(fonts::prose(excerptPixels));
    QTextLayout layout;
    layOut(layout,
           {metrics.elidedText(QString(diff.text).replace(u'\n', u' '), Qt::ElideRight, rect.width() - 2),
            diff.spans},
           2 * rect.width(), palette);
    painter.setPen(Colours::of(palette).text);
    layout.draw(&painter, rect.topLeft());
}

QWidget *ExcerptLabel::pair(const DiffText &before, const DiffText &after)
{
    auto *both = new QWidget;
    auto *rows = new QVBoxLayout(both);
    rows->setContentsMargins(0, 2, 0, 2);
    rows->setSpacing(2);
    rows->addWidget(controls::label(tr("BEFORE"), "caption"));
    rows->addWidget(new ExcerptLabel(before, Part::Before));
    rows->addSpacing(5);
    rows->addWidget(controls::label(tr("AFTER"), "caption"));
    rows->addWidget(new ExcerptLabel(after, Part::After));
    return both;
}

void ExcerptLabel::paintEvent(QPaintEvent *)
{
    const Colours &colours = Colours::of(palette());
    QTextLayout layout;
    layOut(layout, m_diff, width() - inset(), palette());
    QPainter painter(this);
    if (m_part != Part::Changes) {
        const QColor bar = m_part == Part::Before  ? colours.removed
                           : m_part == Part::After ? colours.added
                                                   : colours.shared;
        painter.fillRect(0, 2, 2, height() - 4, bar);
    }
    painter.setPen(m_part == Part::Before ? colours.muted : colours.text);
    layout.draw(&painter, QPointF(inset(), 0));
}

int ExcerptLabel::inset() const
{
    return m_part == Part::Changes ? 0 : 10;
}

} // namespace stet

#include "ui/story/storyparts.h"

#include "base/tr.h"
#include "text/search.h"
#include "ui/notes/cardparts.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stet {

void goToWords(const WindowParts &parts, const QString &words, qsizetype position)
{
    if (const std::optional<Range> place = findNearest(parts.book.text(), words, position))
        parts.editor.select(*place);
    else
        parts.status.announce(Tr::tr("You have changed these words since."));
}

QWidget *factView(const WindowParts &parts, const Fact &fact, const QString &details, QWidget *button)
{
    auto *view = new QWidget;
    auto *rows = new QVBoxLayout(view);
    rows->setContentsMargins(0, 4, 0, 2);
    rows->setSpacing(0);
    rows->addWidget(controls::paragraph(fact.statement));

    auto *link = new PassageLink(fact.words);
    QObject::connect(link, &QAbstractButton::clicked, view,
                     [&parts, fact] { goToWords(parts, fact.words, fact.range.start); });
    auto *quotation = new QHBoxLayout;
    quotation->addWidget(link, 1);
    if (button)
        quotation->addWidget(button);
    rows->addLayout(quotation);

    if (!details.isEmpty()) {
        QLabel *label = controls::paragraph(details, "muted");
        label->setFont(fonts::controls(12));
        rows->addWidget(label);
    }
    return view;
}

void addInPages(QVBoxLayout &column, qsizetype count, const std::function<QWidget *(qsizetype)> &makeRow,
                qsizetype from)
{
    constexpr qsizetype pageSize = 40;
    const qsizetype end = std::min(count, from + pageSize);
    for (qsizetype i = from; i < end; ++i)
        column.addWidget(makeRow(i));
    if (end == count)
        return;
    QPushButton *more = controls::button(Tr::tr("Show More (%L1 left)").arg(count - end));
    column.addWidget(more, 0, Qt::AlignLeft);
    QObject::connect(more, &QPushButton::clicked, &column, [&column, count, makeRow, end, more] {
        more->hide();
        addInPages(column, count, makeRow, end);
    });
}

} // namespace stet

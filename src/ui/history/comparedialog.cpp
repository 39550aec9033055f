#include "ui/history/comparedialog.h"

#include "base/backgroundjob.h"
#include "text/characters.h"
#include "text/overlaps.h"
#include "text/worddiff.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui_comparedialog.h"

namespace stet {
namespace {

/// Each change with the words around it. Changes that are close together share a passage.
DiffText changedPassages(const QString &before, const QString &after)
{
    constexpr qsizetype context = 160;
    const Edits edits = diffWords(before, after);
    QList<Range> surroundings;
    for (const Edit &edit : edits)
        surroundings.append(edit.range.widened(context));

    DiffText diff;
    for (const QList<qsizetype> &group : groupOverlapping(surroundings)) {
        const Range core{edits[group.first()].range.start, edits[group.last()].range.end};
        const Range lines = linesAround(before, core);
        Range passage = snapToGraphemes(before, core.widened(context).clampedTo(lines));
        while (passage.start < core.start && splitsWord(before, passage.start))
            ++passage.start;
        while (passage.end > core.end && splitsWord(before, passage.end))
            --passage.end;
        if (!diff.text.isEmpty())
            diff.text += u"\n\n·  ·  ·\n\n";
        diff.text += passage.start > lines.start ? QString("…") : QString();
        diff.append(before, passage, edits.sliced(group.first(), group.size()));
        diff.text += passage.end < lines.end ? QString("…") : QString();
    }
    return diff;
}

} // namespace

CompareDialog::CompareDialog(const QString &title, const QString &legend, const QString &before,
                             const QString &after, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::CompareDialog>()),
      m_comparing(inBackground<DiffText>([before, after] { return changedPassages(before, after); }))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui->legend->setText(legend);
    m_ui->passages->setFont(fonts::prose(16));
    m_ui->passages->document()->setDocumentMargin(18);
    m_ui->passages->setPlaceholderText(tr("Comparing…"));
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_comparing->onFinished(this, [this](Result<DiffText> diff) {
        m_diff = std::move(*diff);
        m_ui->passages->setPlaceholderText(tr("The two are the same."));
        showDiff();
    });
}

CompareDialog::~CompareDialog() = default;

void CompareDialog::addChoice(const QString &title, std::function<void()> run)
{
    QPushButton *button = controls::button(title);
    m_ui->buttons->addButton(button, QDialogButtonBox::ActionRole);
    connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
        accept();
        run();
    });
}

void CompareDialog::changeEvent(QEvent *event)
{
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_diff.text.isEmpty())
        showDiff();
}

void CompareDialog::showDiff()
{
    m_ui->passages->setUndoRedoEnabled(false);
    m_ui->passages->setPlainText(m_diff.text);
    QTextCursor cursor(m_ui->passages->document());
    cursor.beginEditBlock();
    for (const QTextLayout::FormatRange &span : m_diff.formats(Colours::of(palette()))) {
        cursor.setPosition(span.start);
        cursor.setPosition(span.start + span.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(span.format);
    }
    cursor.endEditBlock();
}

} // namespace stet

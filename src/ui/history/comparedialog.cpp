#include "ui/history/comparedialog.h"

#include "base/backgroundjob.h"
#include "text/booktext.h"
#include "text/characters.h"
#include "text/overlaps.h"
#include "text/worddiff.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui_comparedialog.h"

#include <QScrollBar>

namespace stet {
namespace {

/// Each change with the words around it. Changes that are close together share a passage.
QList<CompareDialog::Passage> changedPassages(const QString &oldText, const QString &newText)
{
    constexpr qsizetype context = 160;
    const Edits oldLabels = editsToSpellLabels(oldText);
    const Edits newLabels = editsToSpellLabels(newText);
    const RangeMapper toOldText(invertEdits(oldText, oldLabels));
    const RangeMapper toNewText(invertEdits(newText, newLabels));
    const QString before = applyEdits(oldText, oldLabels);
    const Edits edits = diffWords(before, applyEdits(newText, newLabels));
    QList<Range> surroundings;
    for (const Edit &edit : edits)
        surroundings.append(
            edit.range.widened(context).clampedTo(linesAround(before, edit.range).widened(1)));

    QList<CompareDialog::Passage> passages;
    qsizetype growth = 0;
    for (const QList<qsizetype> &group : groupOverlapping(surroundings)) {
        const Edits own = edits.sliced(group.first(), group.size());
        const Range core = spanOfEdits(own);
        const Range lines = linesAround(before, core);
        Range shown = snapToGraphemes(before, core.widened(context).clampedTo(lines));
        while (shown.start < core.start && splitsWord(before, shown.start))
            ++shown.start;
        while (shown.end > core.end && splitsWord(before, shown.end))
            --shown.end;
        CompareDialog::Passage &passage = passages.emplaceBack();
        passage.diff.text += shown.start > lines.start ? QString("…") : QString();
        passage.diff.append(before, shown, own);
        passage.diff.text += shown.end < lines.end ? QString("…") : QString();

        Range now = core.shifted(growth);
        for (const Edit &edit : own)
            growth += edit.growth();
        now.end = core.end + growth;
        if (!toOldText.touches(core) && !toNewText.touches(now))
            passage.reversal = Edit{toNewText.map(now), core.of(before).toString()};
    }
    return passages;
}

} // namespace

CompareDialog::CompareDialog(const QString &title, const QString &legend, const QString &before,
                             const QString &after, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::CompareDialog>()),
      m_comparing(inBackground<QList<Passage>>([before, after] { return changedPassages(before, after); }))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui->legend->setText(legend);
    m_ui->passages->setFont(fonts::prose(16));
    m_ui->passages->document()->setDocumentMargin(18);
    m_ui->passages->setPlaceholderText(tr("Comparing…"));
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->passages, &QTextBrowser::anchorClicked, this, &CompareDialog::restorePassage);
    m_comparing->onFinished(this, [this](Result<QList<Passage>> passages) {
        m_passages = std::move(*passages);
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

void CompareDialog::offerPassages(std::function<bool(Range, const QString &)> restore)
{
    m_restore = std::move(restore);
}

void CompareDialog::changeEvent(QEvent *event)
{
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_passages.isEmpty())
        showDiff();
}

void CompareDialog::showDiff()
{
    const Colours &colours = Colours::of(palette());
    const int scrolled = m_ui->passages->verticalScrollBar()->value();
    m_ui->passages->setUndoRedoEnabled(false);
    m_ui->passages->document()->clear();
    QTextCursor cursor(m_ui->passages->document());
    cursor.beginEditBlock();
    for (qsizetype i = 0; i < m_passages.size(); ++i) {
        const Passage &passage = m_passages.at(i);
        cursor.insertText(i > 0 ? QString("\n\n") : QString(), {});
        const int start = cursor.position();
        cursor.insertText(passage.diff.text, {});
        for (const QTextLayout::FormatRange &span : passage.diff.formats(colours)) {
            QTextCursor words(cursor);
            words.setPosition(start + span.start);
            words.setPosition(start + span.start + span.length, QTextCursor::KeepAnchor);
            words.mergeCharFormat(span.format);
        }
        const bool isOffered = m_restore && passage.reversal && passage.outcome.isEmpty();
        QTextCharFormat footer;
        footer.setFont(fonts::controls(12, QFont::Medium));
        footer.setForeground(isOffered ? colours.accent : colours.muted);
        if (isOffered) {
            footer.setAnchor(true);
            footer.setAnchorHref(QString::number(i));
        }
        cursor.insertText("\n", {});
        cursor.insertText(isOffered                   ? tr("Restore this passage")
                          : passage.outcome.isEmpty() ? QString("·  ·  ·")
                                                      : passage.outcome,
                          footer);
    }
    cursor.endEditBlock();
    m_ui->passages->verticalScrollBar()->setValue(scrolled);
}

void CompareDialog::restorePassage(const QUrl &link)
{
    Passage &passage = m_passages[link.path().toInt()];
    passage.outcome = m_restore(passage.reversal->range, passage.reversal->text)
                          ? tr("Restored")
                          : tr("You have changed these words since.");
    QMetaObject::invokeMethod(this, &CompareDialog::showDiff, Qt::QueuedConnection);
}

} // namespace stet

#include "ui/window/wordcount.h"

#include "text/words.h"
#include "ui/widgets/controls.h"
#include "ui_goaldialog.h"

namespace stet {

using namespace std::chrono_literals;

WordCount::WordCount(const WindowParts &parts)
    : m_parts(parts),
      m_label(controls::label({}, "muted")),
      m_pause(parts.workspace.clock(), 150ms, 600ms, [this] { refresh(); })
{
    m_label->setObjectName("wordCount");
    parts.status.addLeft(m_label);
    parts.menus.add(MenuGroup::ToolsWriting, Action::WordGoal, tr("Word &Goal…"), tr("Ctrl+Shift+G"), this,
                    [this] { askForGoal(); });
    connect(&parts.book.analysis(), &LiveAnalysis::changed, this, &WordCount::refresh);
    connect(&parts.book.record(), &BookRecord::loaded, this, &WordCount::refresh);
    for (const auto signal : {&Editor::cursorPositionChanged, &Editor::selectionChanged})
        connect(&parts.editor, signal, this, [this] { m_pause.poke(); });
    refresh();
}

void WordCount::refresh()
{
    const LiveAnalysis &analysis = m_parts.book.analysis();
    if (!analysis.isComplete())
        return;
    const qsizetype goal = m_parts.book.record().value(properties::wordGoal);
    if (goal <= 0)
        m_label->setText(counts());
    else if (analysis.words() >= goal)
        m_label->setText(tr("%1 · goal of %L2 reached").arg(counts()).arg(goal));
    else
        m_label->setText(tr("%1 · %2% of %L3").arg(counts()).arg(analysis.words() * 100 / goal).arg(goal));
}

void WordCount::askForGoal()
{
    auto *dialog = new QDialog(&m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::GoalDialog ui;
    ui.setupUi(dialog);
    ui.goal->setValue(m_parts.book.record().value(properties::wordGoal));
    ui.goal->selectAll();
    connect(ui.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, goal = ui.goal] {
        m_parts.book.record().setValue(properties::wordGoal, goal->value());
        refresh();
    });
    dialog->open();
}

QString WordCount::counts() const
{
    const LiveAnalysis &analysis = m_parts.book.analysis();
    const int all = int(analysis.words());
    const Range selection = m_parts.editor.selection();
    if (!selection.isEmpty())
        return tr("%L1 of %Ln word(s) selected", nullptr, all)
            .arg(countWords(withoutLabels(m_parts.book.text(), m_parts.book.document().files(), selection)));
    const Range meant = analysis.chapterMeantAt(selection.start);
    const auto chapter = std::ranges::find_if(analysis.outline(), [=](const OutlineEntry &entry) {
        return entry.isChapter && entry.range == meant;
    });
    const bool isInChapter =
        chapter != analysis.outline().end() && meant.start <= selection.start && chapter->words < all;
    return isInChapter ? tr("%L1 of %Ln word(s)", nullptr, all).arg(chapter->words)
                       : tr("%Ln word(s)", nullptr, all);
}

} // namespace stet

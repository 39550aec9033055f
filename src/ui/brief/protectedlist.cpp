#include "ui/brief/protectedlist.h"

#include "llm/modeltext.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sidepage.h"

#include <QLineEdit>

namespace stet {

ProtectedList::ProtectedList(const WindowParts &parts)
    : m_parts(parts), m_rows(new QVBoxLayout), m_newTerm(new QLineEdit)
{
    setObjectName("protectedWords");
    m_rows->setSpacing(0);
    m_newTerm->setObjectName("newTerm");
    m_newTerm->setAccessibleName(tr("Word or phrase to protect"));
    m_newTerm->setPlaceholderText(tr("Add a word or phrase, then Enter"));
    m_newTerm->setMaxLength(200);
    QLabel *hint = controls::paragraph(tr("No note or rewrite can change these."), "muted");
    hint->setFont(fonts::controls(12));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(2, 6, 2, 0);
    column->setSpacing(4);
    column->addWidget(controls::label(tr("PROTECTED WORDS"), "caption"));
    column->addWidget(hint);
    column->addLayout(m_rows);
    column->addWidget(m_newTerm);

    connect(m_newTerm, &QLineEdit::returnPressed, this, &ProtectedList::addTerm);
    connect(&parts.book.storedBrief(), &StoredBrief::changed, this, &ProtectedList::refresh);
    connect(&parts.book.notes(), &NoteTable::changed, this, &ProtectedList::refresh);
}

void ProtectedList::showEvent(QShowEvent *)
{
    refresh();
}

void ProtectedList::refresh()
{
    constexpr qsizetype longest = 120;
    if (!isVisible())
        return;
    QList<Entry> entries;
    for (const QString &term : m_parts.book.storedBrief().brief().protectedTerms)
        entries.append({term});
    for (const TrackedNote &tracked : m_parts.book.notes().all()) {
        if (const Note &note = tracked.note; note.state == NoteState::Protected) {
            const QString opening = shortened(note.words, longest).simplified();
            entries.append(
                {note.words.size() > longest ? tr("“%1…”").arg(opening) : tr("“%1”").arg(opening), note.id});
        }
    }
    if (std::exchange(m_entries, entries) == entries)
        return;
    clearLayout(*m_rows);
    for (const Entry &entry : std::as_const(entries))
        m_rows->addWidget(makeRow(entry));
}

void ProtectedList::addTerm()
{
    Brief brief = m_parts.book.storedBrief().brief();
    const QString term = m_newTerm->text().simplified();
    if (!term.isEmpty() && !brief.protectedTerms.contains(term, Qt::CaseInsensitive))
        brief.protectedTerms.append(term);
    m_parts.book.storedBrief().setBrief(brief);
    m_newTerm->clear();
}

void ProtectedList::lift(const Entry &entry)
{
    if (!entry.noteId.isEmpty()) {
        m_parts.book.notes().remove({entry.noteId});
        return;
    }
    Brief brief = m_parts.book.storedBrief().brief();
    brief.protectedTerms.removeAll(entry.words);
    m_parts.book.storedBrief().setBrief(brief);
}

QWidget *ProtectedList::makeRow(const Entry &entry)
{
    QLabel *words = controls::paragraph(entry.words);
    words->setFont(fonts::prose(15));
    QPushButton *remove = controls::button({}, "quiet");
    remove->setIcon(icon("x-lg"));
    remove->setIconSize({11, 11});
    remove->setToolTip(tr("Stop protecting"));
    remove->setAccessibleName(tr("Stop protecting %1").arg(entry.words));
    connect(remove, &QPushButton::clicked, this, [this, entry] { lift(entry); });
    QWidget *row = rowOf({words, remove});
    static_cast<QBoxLayout *>(row->layout())->setStretch(0, 1);
    return row;
}

} // namespace stet

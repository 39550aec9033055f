#include "ui/story/subjectview.h"

#include "ui/story/storyparts.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"
#include "workspace/controllers/storycontroller.h"
#include "workspace/controllers/storywording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace stet {
namespace {

/// Whether they would look the same, wherever in the text they now stand.
bool readTheSame(const QList<Fact> &a, const QList<Fact> &b)
{
    return std::ranges::equal(a, b, [](const Fact &one, const Fact &other) {
        return one.statement == other.statement && one.words == other.words
               && one.isByWriter == other.isByWriter;
    });
}

} // namespace

SubjectView::SubjectView(const WindowParts &parts)
    : m_parts(parts),
      m_name(controls::paragraph({}, "heading")),
      m_appearances(controls::paragraph({}, "muted")),
      m_otherNames(new QLineEdit),
      m_note(new TextField),
      m_factsCaption(controls::label(tr("Facts").toUpper(), "caption")),
      m_facts(new QVBoxLayout),
      m_restore(controls::button(tr("Undo My Corrections")))
{
    setObjectName("subject");
    setAccessibleName(tr("Story"));
    m_otherNames->setObjectName("otherNames");
    m_otherNames->setAccessibleName(tr("Also called"));
    m_otherNames->setPlaceholderText(tr("Other names, with commas between them"));
    m_note->setObjectName("subjectNote");
    m_note->setAccessibleName(tr("Your notes"));
    m_note->setPlaceholderText(tr("The advisors take these as true"));
    m_note->setSubmitsOnEnter(false);
    setFocusProxy(m_note);

    QPushButton *all = controls::button(tr("All Names"));
    auto *head = new QHBoxLayout;
    head->addWidget(m_name, 1);
    head->addWidget(all, 0, Qt::AlignTop);
    column().setSpacing(4);
    column().addLayout(head);
    column().addWidget(m_appearances);
    for (QWidget *field : std::initializer_list<QWidget *>{m_otherNames, m_note}) {
        column().addSpacing(8);
        column().addWidget(controls::label(field->accessibleName().toUpper(), "caption"));
        column().addWidget(field);
    }
    column().addSpacing(8);
    column().addWidget(m_factsCaption);
    column().addLayout(m_facts);
    column().addWidget(m_restore, 0, Qt::AlignLeft);

    StoryController &story = parts.book.story();
    connect(all, &QPushButton::clicked, this, &SubjectView::closed);
    connect(m_otherNames, &QLineEdit::editingFinished, this, &SubjectView::saveOtherNames);
    connect(m_note, &TextField::textChanged, this, [this, &story] {
        if (const QString note = m_note->text(); std::exchange(m_subject.note, note) != note)
            story.edit([&](StoryEdits &edits) { edits.setNote(m_subject, note); });
    });
    connect(m_restore, &QPushButton::clicked, this,
            [this, &story] { story.edit([this](StoryEdits &edits) { edits.restoreFacts(m_subject); }); });
}

void SubjectView::setSubject(const StoryPtr &story, const Subject &subject)
{
    const Subject before = std::exchange(m_subject, subject);
    const bool isAnother = before.name != subject.name;
    m_story = story;
    m_name->setText(subject.name);
    m_appearances->setText(wording::appearances(*story, subject));
    m_appearances->setVisible(!m_appearances->text().isEmpty());
    m_restore->setVisible(subject.corrections > 0);
    if (isAnother || !m_otherNames->isModified()) {
        m_otherNames->setText(subject.otherNames.join(", "));
        m_otherNames->setCursorPosition(0);
    }
    // A story that was made before the last keystroke must not undo it.
    if (!isAnother && story->edits != m_parts.book.story().edits())
        m_subject.note = before.note;
    if (m_note->text() != m_subject.note)
        m_note->setText(m_subject.note);
    if (isAnother || !readTheSame(before.facts, subject.facts))
        showFacts();
    if (isAnother)
        ensureVisible(0, 0);
}

void SubjectView::showFacts()
{
    clearLayout(*m_facts);
    m_factsCaption->setVisible(!m_subject.facts.isEmpty());
    addInPages(*m_facts, m_subject.facts.size(),
               [this](qsizetype index) { return makeFactRow(m_subject.facts.at(index)); });
}

QWidget *SubjectView::makeFactRow(const Fact &fact)
{
    QPushButton *correct = controls::button(tr("Edit"), "quiet");
    correct->setFont(fonts::controls(12));
    correct->setAccessibleDescription(fact.statement);
    QWidget *row = factView(m_parts, fact, wording::factDetails(*m_story, fact), correct);
    connect(correct, &QPushButton::clicked, this, [this, fact, row] { beginCorrection(fact, *row); });
    return row;
}

void SubjectView::beginCorrection(const Fact &fact, QWidget &row)
{
    if (auto *open = row.findChild<TextField *>()) {
        open->setFocus();
        return;
    }
    auto *field = new TextField;
    field->setObjectName("correction");
    field->setAccessibleName(tr("Your correction"));
    field->setText(fact.statement);
    QPushButton *save = controls::button(tr("Save"));
    QPushButton *strike = controls::button(tr("Strike Out"));
    QPushButton *cancel = controls::button(tr("Cancel"), "quiet");

    auto *form = new QWidget;
    auto *rows = new QVBoxLayout(form);
    rows->setContentsMargins(0, 6, 0, 4);
    rows->addWidget(field);
    rows->addWidget(rowOf({save, strike, cancel, nullptr}));
    row.layout()->addWidget(form);
    field->setFocus();

    const auto correct = [this, fact, form](const QString &statement) {
        form->deleteLater();
        m_parts.book.story().edit([&](StoryEdits &edits) { edits.correct(fact, statement); });
    };
    connect(field, &TextField::submitted, save, &QPushButton::click);
    connect(field, &TextField::cancelled, form, &QObject::deleteLater);
    connect(cancel, &QPushButton::clicked, form, &QObject::deleteLater);
    connect(save, &QPushButton::clicked, this, [correct, field] { correct(field->text()); });
    connect(strike, &QPushButton::clicked, this, [correct] { correct({}); });
}

void SubjectView::saveOtherNames()
{
    if (!m_otherNames->isModified())
        return;
    m_otherNames->setModified(false);
    m_parts.book.story().edit(
        [this](StoryEdits &edits) { edits.setOtherNames(m_subject, m_otherNames->text().split(u',')); });
}

} // namespace stet

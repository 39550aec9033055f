#include "ui/brief/briefpanel.h"

#include "interview/briefwriter.h"
#include "ui/brief/interviewcard.h"
#include "ui/brief/protectedlist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"
#include <QAction>
#include <QLabel>
#include <QLineEdit>

namespace stet {
namespace {

QString briefHint(Topic topic)
{
    const std::array hints{BriefPanel::tr("What it should do to its reader"),
                           BriefPanel::tr("Who reads it, and what they know"),
                           BriefPanel::tr("The idea, in a sentence or two"),
                           BriefPanel::tr("What supports it, or hangs on it"),
                           BriefPanel::tr("Its parts in order, a line each"),
                           BriefPanel::tr("Person, tense, tone, dialect"),
                           BriefPanel::tr("Length, house style, things to avoid"),
                           BriefPanel::tr("What advisors should leave alone")};
    return hints.at(size_t(topic));
}

/// In the order of their answers.
QString questionsUnder(Topic topic, const Brief &brief)
{
    QStringList asked;
    for (const QString &line : brief.topics.value(topic).split(u'\n')) {
        for (const QString &question : brief.questions.value(line))
            asked.append(BriefPanel::tr("Asked: %1").arg(question));
    }
    asked.removeDuplicates();
    return asked.join(u'\n');
}

} // namespace

BriefPanel::BriefPanel(const WindowParts &parts)
    : m_parts(parts),
      m_storedBrief(parts.book.storedBrief()),
      m_interview(new InterviewCard(parts)),
      m_insertOutline(controls::button(tr("Insert as an Outline"))),
      m_genre(new QLineEdit),
      m_earlierNotes(controls::paragraph({}, "muted")),
      m_readAgain(controls::button(tr("Review Under the New Brief")))
{
    setAccessibleName(tr("Brief"));
    column().addWidget(m_interview);
    column().addWidget(makeGenreField());
    for (const Topic topic : allTopics)
        column().addWidget(makeField(topic));
    column().addWidget(new ProtectedList(parts));
    column().addWidget(m_earlierNotes); // Last, so that no field moves while it is typed in.
    column().addWidget(m_readAgain, 0, Qt::AlignLeft);
    setFocusProxy(m_fields.first());

    connect(m_insertOutline, &QPushButton::clicked, this, [this] { insertOutline(m_parts); });
    connect(&m_storedBrief, &StoredBrief::changed, this, &BriefPanel::showBrief);
    connect(&parts.book.notes(), &NoteTable::changed, this, &BriefPanel::showEarlierNotes);
    connect(m_readAgain, &QPushButton::clicked, &parts.menus.action(Action::ReviewUnderBrief),
            &QAction::trigger);
    showBrief();
}

void BriefPanel::startInterview()
{
    ensureVisible(0, 0);
    m_interview->start();
}

QWidget *BriefPanel::makeField(Topic topic)
{
    auto *field = m_fields[topic] = new TextField;
    field->setObjectName(topicNames[topic]);
    field->setAccessibleName(interview::topicTitle(topic));
    field->setPlaceholderText(briefHint(topic));
    field->setSubmitsOnEnter(false);
    connect(field, &TextField::textChanged, this, [this, topic, field] {
        Brief brief = m_storedBrief.brief();
        brief.topics.remove(topic);
        if (const QString text = field->text(); !text.isEmpty())
            brief.topics.insert(topic, text);
        m_storedBrief.setBrief(brief);
    });

    auto *part = new QWidget;
    auto *rows = new QVBoxLayout(part);
    rows->setContentsMargins(2, 6, 2, 0);
    rows->setSpacing(4);
    rows->addWidget(controls::label(interview::topicTitle(topic).toUpper(), "caption"));
    rows->addWidget(field);
    rows->addWidget(m_questions[topic] = controls::paragraph({}, "muted"));
    if (topic == Topic::Structure)
        rows->addWidget(m_insertOutline, 0, Qt::AlignLeft);
    return part;
}

QWidget *BriefPanel::makeGenreField()
{
    m_genre->setObjectName("genre");
    m_genre->setAccessibleName(tr("Genre"));
    m_genre->setPlaceholderText(tr("Cosy mystery, memoir, space opera"));
    connect(m_genre, &QLineEdit::textEdited, this, [this](const QString &genre) {
        Brief brief = m_storedBrief.brief();
        brief.genre = genre;
        m_storedBrief.setBrief(brief);
    });

    auto *part = new QWidget;
    auto *rows = new QVBoxLayout(part);
    rows->setContentsMargins(2, 6, 2, 0);
    rows->setSpacing(4);
    rows->addWidget(controls::label(tr("Genre").toUpper(), "caption"));
    rows->addWidget(m_genre);
    return part;
}

void BriefPanel::showEarlierNotes()
{
    const auto count = std::ranges::count_if(m_parts.book.notes().all(), [this](const TrackedNote &tracked) {
        return tracked.isLive() && m_storedBrief.isNewerThan(tracked.note);
    });
    m_earlierNotes->setText(
        tr("%Ln open note(s) came from a reading under an earlier brief.", nullptr, int(count)));
    m_earlierNotes->setVisible(count > 0);
    m_readAgain->setVisible(count > 0);
}

void BriefPanel::showBrief()
{
    // What is typed before the stored brief has loaded would replace it.
    widget()->setEnabled(m_parts.book.record().isLoaded());
    for (const auto [topic, field] : m_fields.asKeyValueRange()) {
        if (const QString text = m_storedBrief.brief().topics.value(topic); field->text() != text) {
            const QSignalBlocker unheard(field);
            field->setPlainText(text);
        }
        m_questions[topic]->setText(questionsUnder(topic, m_storedBrief.brief()));
        m_questions[topic]->setVisible(!m_questions[topic]->text().isEmpty());
    }
    if (m_genre->text() != m_storedBrief.brief().genre)
        m_genre->setText(m_storedBrief.brief().genre);
    showEarlierNotes();
    m_insertOutline->setVisible(m_storedBrief.brief().topics.contains(Topic::Structure));
}

void insertOutline(const WindowParts &parts)
{
    const QStringList outline = interview::outlineOf(parts.book.storedBrief().brief());
    if (outline.isEmpty()) {
        parts.status.announce(
            BriefPanel::tr("The outline comes from the brief’s Structure, which is empty."));
        return;
    }
    const Edit edit = interview::insertOutline(parts.book.text(), parts.editor.selection().end, outline);
    const qsizetype end = edit.rangeAfter().end;
    parts.editor.applyFormatting(BriefPanel::tr("Insert Outline"), {{edit}, {end, end}});
    parts.editor.setFocus();
}

} // namespace stet

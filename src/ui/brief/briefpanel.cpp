#include "ui/brief/briefpanel.h"

#include "interview/briefwriter.h"
#include "ui/brief/interviewcard.h"
#include "ui/brief/protectedlist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"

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

} // namespace

BriefPanel::BriefPanel(const WindowParts &parts)
    : m_parts(parts),
      m_storedBrief(parts.book.storedBrief()),
      m_interview(new InterviewCard(parts)),
      m_insertOutline(controls::button(tr("Insert as an Outline")))
{
    setAccessibleName(tr("Brief"));
    column().addWidget(m_interview);
    for (const Topic topic : allTopics)
        column().addWidget(makeField(topic));
    column().addWidget(new ProtectedList(parts));
    setFocusProxy(m_fields.first());

    connect(m_insertOutline, &QPushButton::clicked, this, [this] { insertOutline(m_parts); });
    connect(&m_storedBrief, &StoredBrief::changed, this, &BriefPanel::showBrief);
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
    if (topic == Topic::Structure)
        rows->addWidget(m_insertOutline, 0, Qt::AlignLeft);
    return part;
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
    }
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

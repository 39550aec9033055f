#include "ui/notes/cardparts.h"

#include "base/tr.h"
#include "manuscript/quietmarks.h"
#include "ui/notes/excerpt.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/reviewwording.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>

namespace stet {
namespace {

constexpr int stanceIconSize = 11;
constexpr int stancePadding = 7;

/// A verdict has the look of the stance that it takes towards the writer.
Stance stanceOf(const Reply &reply)
{
    return reply.verdict ? std::array{Stance::Disagree, Stance::Agree, Stance::Extend}[size_t(*reply.verdict)]
                         : reply.stance.value_or(Stance::Extend);
}

QString stancePhrase(const Reply &reply, const QString &addressee)
{
    if (reply.verdict)
        return wording::verdictName(*reply.verdict);
    const Stance stance = stanceOf(reply);
    if (reply.to.isEmpty())
        return wording::stanceName(stance);
    if (reply.to == theWriter)
        return std::array{Tr::tr("Agrees with you"), Tr::tr("Disagrees with you"),
                          wording::stanceName(Stance::Extend)}[size_t(stance)];
    return std::array{Tr::tr("Agrees with %1"), Tr::tr("Disagrees with %1"),
                      Tr::tr("Extends %1")}[size_t(stance)]
        .arg(addressee);
}

QFont stanceFont()
{
    return fonts::controls(11, QFont::DemiBold);
}

QSize stanceSize(const QString &words)
{
    return {QFontMetrics(stanceFont()).horizontalAdvance(words) + stanceIconSize + 2 * stancePadding + 5, 19};
}

void paintStance(QPainter &painter, const QRect &rect, Stance stance, const QString &words,
                 const Colours &colours)
{
    struct StanceLook {
        QString icon;
        QColor ink;
        QColor fill;
    };
    const StanceLook look =
        std::array{StanceLook{"check-lg", colours.added, colours.addedFill},
                   StanceLook{"x-lg", colours.removed, colours.removedFill},
                   StanceLook{"plus-lg", colours.accent, colours.accentFill}}[size_t(stance)];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.fill);
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    icon(look.icon, look.ink)
        .paint(&painter, rect.left() + stancePadding, rect.top() + (rect.height() - stanceIconSize) / 2,
               stanceIconSize, stanceIconSize);
    painter.setPen(look.ink);
    painter.setFont(stanceFont());
    const QRect room = rect.adjusted(stancePadding + stanceIconSize + 3, 0, -stancePadding, 0);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width()));
}

} // namespace

AuthorBadge::AuthorBadge(Advisor advisor, int size) : m_advisor(std::move(advisor))
{
    setFixedSize(size, size);
}

void AuthorBadge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBadge(painter, rect(), m_advisor);
}

StanceBadge::StanceBadge(const Reply &reply, const QString &addressee) : m_stance(stanceOf(reply))
{
    setAccessibleName(stancePhrase(reply, addressee));
    setToolTip(controls::plainTip(accessibleName()));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize StanceBadge::sizeHint() const
{
    return stanceSize(accessibleName());
}

void StanceBadge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintStance(painter, rect(), m_stance, accessibleName(), Colours::of(palette()));
}

int StanceBadge::paintIn(QPainter &painter, const QRect &area, Stance stance, const QPalette &palette)
{
    const QString name = wording::stanceName(stance);
    const QSize size = stanceSize(name);
    paintStance(painter, {area.topRight() - QPoint(size.width() - 1, 0), size}, stance, name,
                Colours::of(palette));
    return size.width();
}

PassageLink::PassageLink(const QString &words)
{
    setAccessibleName(Tr::tr("“%1”").arg(withoutQuietMarks(words).simplified()));
    setToolTip(controls::plainTip(accessibleName()));
    setFont(fonts::prose(14));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(22);
}

void PassageLink::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QFont face = font();
    face.setUnderline(underMouse() || hasFocus());
    painter.setFont(face);
    painter.setPen(Colours::of(palette()).accent);
    painter.drawText(rect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
}

QString asRemark(QString text)
{
    static const QRegularExpression setOff(
        R"((?:“[^”]*”|"[^"]*")(*SKIP)(*F)|(?<![*\w\\])\*(?![\s*])([^*\n]+)(?<!\s)\*(?![*\w]))");
    return withoutQuietMarks(text.replace(setOff, "“\\1”"));
}

QLabel *smallPrint(const QString &text)
{
    QLabel *label = controls::label(text, "muted");
    label->setFont(fonts::controls(11));
    return label;
}

QBoxLayout *speakerRow(const Advisor &author, int badgeSize)
{
    QLabel *name = controls::label(author.name);
    name->setFont(fonts::controls(13, QFont::DemiBold));
    name->setMinimumWidth(1);
    auto *row = new QHBoxLayout;
    row->setSpacing(7);
    row->addWidget(new AuthorBadge(author, badgeSize));
    row->addWidget(name);
    return row;
}

QLayout *replyRows(const Reply &reply, const NoteActions &actions)
{
    QBoxLayout *head = speakerRow(actions.authorOf(reply.from), 19);
    const QString addressee = actions.authorOf(reply.to).name;
    if (reply.verdict || reply.stance) {
        head->addWidget(new StanceBadge(reply, addressee));
    } else if (!reply.to.isEmpty() && reply.to != theWriter) {
        QLabel *to = smallPrint(Tr::tr("To %1").arg(addressee));
        to->setMinimumWidth(1);
        head->addWidget(to);
    }
    head->addStretch();
    auto *rows = new QVBoxLayout;
    rows->setSpacing(3);
    rows->addLayout(head);
    rows->addWidget(controls::paragraph(asRemark(reply.text)));
    return rows;
}

QList<Stance> stancesOn(const Card &card)
{
    QList<Stance> stances{Stance::Disagree, Stance::Extend, Stance::Agree};
    stances.removeIf([&](Stance stance) {
        const auto takesIt = [=](const Reply &reply) {
            return reply.stance == stance && reply.to != theWriter;
        };
        return std::ranges::none_of(card.replies, takesIt)
               && (stance != Stance::Agree || card.agreeingIds.isEmpty());
    });
    return stances;
}

QColor edgeColour(const Card &card, const NoteActions &actions, const QPalette &palette)
{
    const Colours &colours = Colours::of(palette);
    if (card.kind != Card::Kind::Live)
        return colours.outline;
    const auto authorOf = [&](const QString &id) {
        return actions.cardModel().table().find(id)->note.author;
    };
    const QString first = authorOf(card.noteIds.first());
    const bool isShared =
        std::ranges::any_of(card.withAgreeing(), [&](const QString &id) { return authorOf(id) != first; });
    return isShared ? colours.shared : colours.lineFor(QColor(actions.authorOf(first).colour));
}

QString standingOf(const TrackedNote &tracked)
{
    const Note &note = tracked.note;
    if (note.state != NoteState::Open)
        return std::array{QString(),          Tr::tr("Accepted"),   Tr::tr("Stet"),
                          Tr::tr("Done"),     Tr::tr("Superseded"), Tr::tr("Withdrawn"),
                          Tr::tr("Protected")}[size_t(note.state)];
    if (tracked.isStale)
        return Tr::tr("Words changed");
    QStringList words;
    if (note.extent != Extent::Words)
        words.append(wording::extentName(note.extent));
    if (note.severity == Severity::Major)
        words.append(Tr::tr("Major"));
    if (note.source == Source::Builtin)
        words.append(Tr::tr("Built-in"));
    return words.join(u" · ");
}

QString spokenCard(const Card &card, const NoteActions &actions)
{
    QStringList parts;
    for (const QString &id : card.withAgreeing()) {
        const TrackedNote &tracked = *actions.cardModel().table().find(id);
        parts << Tr::tr("%1: %2").arg(actions.authorOf(tracked.note.author).name, tracked.note.reason)
              << spokenExcerpt(tracked.note) << standingOf(tracked);
    }
    for (const Reply &reply : card.replies) {
        const QString speaker = actions.authorOf(reply.from).name;
        const QString stance = reply.verdict  ? wording::verdictName(*reply.verdict)
                               : reply.stance ? wording::stanceName(*reply.stance)
                                              : QString();
        parts << (stance.isEmpty() ? Tr::tr("%1: %2").arg(speaker, reply.text)
                                   : Tr::tr("%1 to %2, %3: %4")
                                         .arg(speaker, actions.authorOf(reply.to).name, stance, reply.text));
    }
    return parts.join(u' ').simplified();
}

} // namespace stet

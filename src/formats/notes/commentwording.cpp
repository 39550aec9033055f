#include "formats/notes/commentwording.h"

#include "formats/notes/stockphrase.h"

#include <QLocale>
#include <QRegularExpression>

namespace stet {
namespace {

namespace phrases {

constexpr StockPhrase located(QT_TRANSLATE_NOOP("stet::Tr", "On “%1”:"));
constexpr StockPhrase notLocated(QT_TRANSLATE_NOOP("stet::Tr", "On “%1”, which was not found in the text:"));
constexpr StockPhrase weighty(QT_TRANSLATE_NOOP("stet::Tr", "Major: %1"));
constexpr StockPhrase suggests(QT_TRANSLATE_NOOP("stet::Tr", "Suggests: “%1”"));
constexpr StockPhrase suggestsCut(QT_TRANSLATE_NOOP("stet::Tr", "Suggests deleting these words."));
constexpr StockPhrase proposes(QT_TRANSLATE_NOOP("stet::Tr", "Could read: “%1”"));
constexpr StockPhrase noReason(QT_TRANSLATE_NOOP("stet::Tr", "See the tracked change."));
constexpr StockPhrase addressed(QT_TRANSLATE_NOOP("stet::Tr", "%1: %2"));
constexpr StockPhrase movedAway(QT_TRANSLATE_NOOP("stet::Tr", "Moved from here to another place."));
constexpr StockPhrase movedHere(QT_TRANSLATE_NOOP("stet::Tr", "Moved here from another place."));
constexpr StockPhrase sharedWith(QT_TRANSLATE_NOOP("stet::Tr", "With changes by %1."));

} // namespace phrases

StockPhrase addressForm(std::optional<Stance> stance)
{
    if (!stance)
        return StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "To %1"));
    return std::array{StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Agrees with %1")),
                      StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Disagrees with %1")),
                      StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Extends %1"))}[size_t(*stance)];
}

StockPhrase verdictWords(Verdict verdict)
{
    return std::array{StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Holds to the note")),
                      StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Withdraws the note")),
                      StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "Revises the note"))}[size_t(verdict)];
}

/// How a reply with this address begins, in every language. A `%1` in the address stays.
QStringList openingsWith(StockPhrase address)
{
    QStringList openings;
    for (const QString &form : phrases::addressed.translations()) {
        for (const QString &words : address.translations())
            openings.append(form.arg(words, QString()));
    }
    return openings;
}

/// Whom of `speakers` the comment addresses in this way, and what it says to them.
std::optional<std::pair<QString, QString>> readAddress(const QString &comment, StockPhrase address,
                                                       const QStringList &speakers, const AuthorNames &names)
{
    for (const QString &form : openingsWith(address)) {
        if (!comment.startsWith(form.section("%1", 0, 0)))
            continue;
        for (const QString &speaker : speakers) {
            for (const QString &name : names.allNamesOf(speaker)) {
                if (const QString opening = form.arg(name); comment.startsWith(opening))
                    return std::pair(speaker, comment.sliced(opening.size()));
            }
        }
    }
    return {};
}

QString onOneLine(QString words)
{
    static const QRegularExpression paragraphBreak(R"(\n[\s>]*\n)");
    return words.replace(paragraphBreak, "¶").replace(u'\n', u' ');
}

std::optional<QString> readQuotation(StockPhrase form, const QString &line)
{
    std::optional<QString> words = form.read(line);
    if (words)
        words->replace(u'¶', "\n\n");
    return words;
}

} // namespace

QString wordRemark(const NoteInWords &remark)
{
    QStringList lines;
    if (remark.quote)
        lines.append(
            (remark.isLocated ? phrases::located : phrases::notLocated).text().arg(onOneLine(*remark.quote)));
    if (!remark.reason.isEmpty())
        lines.append(remark.severity == Severity::Major ? phrases::weighty.text().arg(remark.reason)
                                                        : remark.reason);
    if (remark.replacement)
        lines.append(remark.replacement->isEmpty()
                         ? phrases::suggestsCut.text()
                         : phrases::suggests.text().arg(onOneLine(*remark.replacement)));
    else if (!remark.proposal.isEmpty())
        lines.append(phrases::proposes.text().arg(onOneLine(remark.proposal)));
    return lines.isEmpty() ? phrases::noReason.text() : lines.join(u'\n');
}

NoteInWords readRemark(const QString &comment, Source source)
{
    NoteInWords remark;
    if (phrases::noReason.matches(comment))
        return remark;
    QStringList lines = comment.split(u'\n');
    remark.quote = readQuotation(phrases::notLocated, lines.first());
    remark.isLocated = !remark.quote;
    if (remark.isLocated)
        remark.quote = readQuotation(phrases::located, lines.first());
    if (remark.quote) {
        lines.removeFirst();
        const QString last = lines.value(lines.size() - 1);
        remark.replacement =
            phrases::suggestsCut.matches(last) ? QString() : readQuotation(phrases::suggests, last);
        remark.proposal = readQuotation(phrases::proposes, last).value_or(QString());
        if (remark.replacement || !remark.proposal.isEmpty())
            lines.removeLast();
    }
    remark.reason = lines.join(u'\n');
    if (const auto reason = phrases::weighty.read(remark.reason); reason && source != Source::Person) {
        remark.reason = *reason;
        remark.severity = Severity::Major;
    }
    return remark;
}

QString wordAddress(const Reply &reply, const QString &opener, const AuthorNames &names)
{
    if (reply.verdict)
        return verdictWords(*reply.verdict).text();
    if (!reply.stance && (reply.to.isEmpty() || reply.to == opener))
        return {};
    return addressForm(reply.stance).text().arg(names.nameOf(reply.to.isEmpty() ? opener : reply.to));
}

QString wordReply(const Reply &reply, const QString &opener, const AuthorNames &names)
{
    const QString address = wordAddress(reply, opener, names);
    return address.isEmpty() ? reply.text : phrases::addressed.text().arg(address, reply.text);
}

Reply readReply(const QString &comment, const Voice &voice, const QStringList &speakers,
                const AuthorNames &names)
{
    QList<std::optional<Stance>> stances{std::nullopt};
    if (voice.source != Source::Person) {
        stances << Stance::Agree << Stance::Disagree << Stance::Extend;
        for (const Verdict verdict : {Verdict::Hold, Verdict::Withdraw, Verdict::Revise}) {
            for (const QString &opening : openingsWith(verdictWords(verdict))) {
                if (comment.startsWith(opening))
                    return {voice.author, theWriter, {}, comment.sliced(opening.size()),
                            voice.source, verdict};
            }
        }
    }
    const QStringList everyone = speakers + names.ids();
    for (const std::optional<Stance> stance : std::as_const(stances)) {
        if (const auto said = readAddress(comment, addressForm(stance), everyone, names))
            return {voice.author, said->first, stance, said->second, voice.source};
    }
    return {voice.author, speakers.first(), {}, comment, voice.source};
}

QString wordChange(const rich::Change &change)
{
    QStringList sentences;
    if (change.movesAway)
        sentences.append(phrases::movedAway.text());
    if (change.movesHere)
        sentences.append(phrases::movedHere.text());
    if (change.authors.size() > 1)
        sentences.append(
            phrases::sharedWith.text().arg(QLocale().createSeparatedList(change.authors.sliced(1))));
    return sentences.join(u' ');
}

QString withoutChangeWording(QString reason)
{
    static const QRegularExpression wording = [] {
        QStringList patterns;
        for (const StockPhrase phrase : {phrases::movedAway, phrases::movedHere, phrases::sharedWith}) {
            for (const QString &form : phrase.translations())
                patterns.append(QRegularExpression::escape(form).replace(R"(\%1)", ".*"));
        }
        return QRegularExpression(patterns.join(u'|'));
    }();
    return reason.remove(wording);
}

} // namespace stet

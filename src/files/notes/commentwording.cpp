#include "files/notes/commentwording.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace stet {
namespace {

struct RemarkForms {
    QString located = Tr::tr("On “%1”:");
    QString notLocated = Tr::tr("On “%1”, which was not found in the text:");
    QString major = Tr::tr("Major: %1");
    QString suggests = Tr::tr("Suggests: “%1”");
    QString suggestsCut = Tr::tr("Suggests deleting these words.");
    QString proposes = Tr::tr("Could read: “%1”");
    QString noReason = Tr::tr("See the tracked change.");
};

QString addressForm(std::optional<Stance> stance)
{
    if (!stance)
        return Tr::tr("To %1");
    return std::array{Tr::tr("Agrees with %1"), Tr::tr("Disagrees with %1"),
                      Tr::tr("Extends %1")}[size_t(*stance)];
}

QString verdictWords(Verdict verdict)
{
    return std::array{Tr::tr("Holds to the note"), Tr::tr("Withdraws the note"),
                      Tr::tr("Revises the note")}[size_t(verdict)];
}

QString addressed(const QString &address, const QString &text)
{
    return Tr::tr("%1: %2").arg(address, text);
}

QString onOneLine(QString words)
{
    static const QRegularExpression paragraphBreak(R"(\n[\s>]*\n)");
    return words.replace(paragraphBreak, "¶").replace(u'\n', u' ');
}

std::optional<QString> readQuotation(const QString &form, const QString &line)
{
    std::optional<QString> words = readForm(form, line);
    if (words)
        words->replace(u'¶', "\n\n");
    return words;
}

} // namespace

QString wordRemark(const NoteInWords &remark)
{
    const RemarkForms forms;
    QStringList lines;
    if (remark.quote)
        lines.append((remark.isLocated ? forms.located : forms.notLocated).arg(onOneLine(*remark.quote)));
    if (!remark.reason.isEmpty())
        lines.append(remark.severity == Severity::Major ? forms.major.arg(remark.reason) : remark.reason);
    if (remark.replacement)
        lines.append(remark.replacement->isEmpty() ? forms.suggestsCut
                                                   : forms.suggests.arg(onOneLine(*remark.replacement)));
    else if (!remark.proposal.isEmpty())
        lines.append(forms.proposes.arg(onOneLine(remark.proposal)));
    return lines.isEmpty() ? forms.noReason : lines.join(u'\n');
}

NoteInWords readRemark(const QString &comment, Source source)
{
    const RemarkForms forms;
    NoteInWords remark;
    if (comment == forms.noReason)
        return remark;
    QStringList lines = comment.split(u'\n');
    remark.quote = readQuotation(forms.notLocated, lines.first());
    remark.isLocated = !remark.quote;
    if (remark.isLocated)
        remark.quote = readQuotation(forms.located, lines.first());
    if (remark.quote) {
        lines.removeFirst();
        const QString last = lines.value(lines.size() - 1);
        remark.replacement = last == forms.suggestsCut ? QString() : readQuotation(forms.suggests, last);
        remark.proposal = readQuotation(forms.proposes, last).value_or(QString());
        if (remark.replacement || !remark.proposal.isEmpty())
            lines.removeLast();
    }
    remark.reason = lines.join(u'\n');
    if (const auto reason = readForm(forms.major, remark.reason); reason && source != Source::Person) {
        remark.reason = *reason;
        remark.severity = Severity::Major;
    }
    return remark;
}

QString wordAddress(const Reply &reply, const QString &opener, const AuthorNames &names)
{
    if (reply.verdict)
        return verdictWords(*reply.verdict);
    if (!reply.stance && (reply.to.isEmpty() || reply.to == opener))
        return {};
    return addressForm(reply.stance).arg(names.nameOf(reply.to.isEmpty() ? opener : reply.to));
}

QString wordReply(const Reply &reply, const QString &opener, const AuthorNames &names)
{
    const QString address = wordAddress(reply, opener, names);
    return address.isEmpty() ? reply.text : addressed(address, reply.text);
}

Reply readReply(const QString &comment, const Voice &voice, const QStringList &speakers,
                const AuthorNames &names)
{
    QList<std::optional<Stance>> stances{std::nullopt};
    if (voice.source != Source::Person) {
        stances << Stance::Agree << Stance::Disagree << Stance::Extend;
        for (const Verdict verdict : {Verdict::Hold, Verdict::Withdraw, Verdict::Revise}) {
            if (const QString opening = addressed(verdictWords(verdict), {}); comment.startsWith(opening))
                return {voice.author, theWriter, {}, comment.sliced(opening.size()), voice.source, verdict};
        }
    }
    for (const std::optional<Stance> stance : std::as_const(stances)) {
        for (const QString &speaker : speakers + names.ids()) {
            const QString opening = addressed(addressForm(stance).arg(names.nameOf(speaker)), {});
            if (comment.startsWith(opening))
                return {voice.author, speaker, stance, comment.sliced(opening.size()), voice.source};
        }
    }
    return {voice.author, speakers.first(), {}, comment, voice.source};
}

std::optional<QString> readForm(const QString &form, const QString &text)
{
    const QString before = form.section("%1", 0, 0);
    const QString after = form.section("%1", 1);
    if (text.size() < before.size() + after.size() || !text.startsWith(before) || !text.endsWith(after))
        return {};
    return text.sliced(before.size()).chopped(after.size());
}

} // namespace stet

#include "formats/book/titleblock.h"

#include "formats/book/bookphrase.h"

#include <QLocale>
#include <QRegularExpression>

namespace stet::rich {
namespace {

/// Whether nothing would be lost with it but one of these wordings.
bool saysOnly(const Paragraph &paragraph, const QStringList &wordings)
{
    const auto isPlain = [](const Run &run) {
        return run.kind == Run::Kind::Text && !run.tracking.isTracked();
    };
    return wordings.contains(paragraph.plainText().simplified(), Qt::CaseInsensitive)
           && std::ranges::all_of(paragraph.runs, isPlain);
}

void removeOwnTitle(Paragraphs &paragraphs, const BookDetails &details, const QString &ownTitle)
{
    const auto opensWith = [&](Role role) {
        return !paragraphs.isEmpty() && paragraphs.first().format.role == role;
    };
    while (opensWith(Role::Title) || opensWith(Role::Byline))
        paragraphs.removeFirst();
    if (!opensWith(Role::Heading) || !saysOnly(paragraphs.first(), {ownTitle, details.title}))
        return;
    paragraphs.removeFirst();
    const QString byline = phraseIn(details.language, BookPhrase::Byline).arg(details.byline());
    if (opensWith(Role::Body) && saysOnly(paragraphs.first(), {details.byline(), byline}))
        paragraphs.removeFirst();
}

/// Its positions are below those of the draft, so that no comment can fall on it.
void prependParagraph(Paragraphs &paragraphs, Role role, const QString &words)
{
    if (words.isEmpty())
        return;
    const Paragraph next = paragraphs.value(0);
    const qsizetype end = std::min<qsizetype>(next.runs.value(0).position, 0) - 1;
    paragraphs.prepend(
        {.runs = {{.text = words, .position = end - words.size()}}, .format = {role}, .end = end});
}

} // namespace

void setTitleBlock(Text &text, const BookDetails &details, const QString &ownTitle)
{
    removeOwnTitle(text.paragraphs, details, ownTitle);
    prependParagraph(text.paragraphs, Role::Byline, details.byline());
    prependParagraph(text.paragraphs, Role::Title, details.title);
}

void setSubmissionBlock(Text &text, const BookDetails &details, const QString &ownTitle)
{
    Paragraphs &paragraphs = text.paragraphs;
    removeOwnTitle(paragraphs, details, ownTitle);
    if (text.layout == Layout::Story) {
        for (Paragraph &paragraph : paragraphs)
            paragraph.startsPage = false;
    } else if (!paragraphs.isEmpty()) {
        paragraphs.first().startsPage = true;
    }

    if (!details.byline().isEmpty())
        prependParagraph(paragraphs, Role::Byline,
                         phraseIn(details.language, BookPhrase::Byline).arg(details.byline()));
    prependParagraph(paragraphs, Role::Title, details.title);

    const QLocale locale(details.language.isEmpty() ? QString("en") : details.language);
    QStringList lines{details.author.isEmpty() ? details.penName : details.author};
    lines += details.contact.split(u'\n', Qt::SkipEmptyParts);
    for (QString &line : lines)
        line = line.simplified();
    if (lines.size() > 1 && (lines[0].isEmpty() || lines[0] == lines[1]))
        lines.removeFirst();
    lines.first() +=
        u'\t' + phraseIn(details.language, BookPhrase::Length).arg(locale.toString(text.roundedWords()));
    prependParagraph(paragraphs, Role::Contact, lines.join(u'\n'));
}

void appendLastLine(Text &text)
{
    static const QRegularExpression saysSo(R"(^\W*(?:the end|end|ende|fin|finis)\W*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto last = std::ranges::find(text.paragraphs.crbegin(), text.paragraphs.crend(), QString(),
                                        [](const Paragraph &paragraph) { return paragraph.format.footnote; });
    if (last == text.paragraphs.crend() || last->plainText().contains(saysSo))
        return;
    const Run words{.text = phraseIn(text.language, BookPhrase::End),
                    .position = text.paragraphs.last().end + 1};
    text.paragraphs.append({.runs = {words}, .format = {Role::Centred}, .end = words.range().end});
}

} // namespace stet::rich

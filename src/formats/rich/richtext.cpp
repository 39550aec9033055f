#include "formats/rich/richtext.h"

#include "base/tr.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace stet::rich {
namespace {

bool survives(Tracking tracking, Resolution resolution)
{
    return resolution == Resolution::Accept ? !tracking.isDeleted() : !tracking.isInserted();
}

/// Word would run the last word of one paragraph into the first of the next, which no editor means who
/// deletes only the break.
bool needsSpaceBetween(const Run &last, const Run &next)
{
    const char32_t before = codePointBefore(last.text, last.text.size());
    const char32_t after = codePointAt(next.text, 0);
    const bool opens = isWordCharacter(after) || QChar::category(after) == QChar::Punctuation_InitialQuote;
    return opens && !QChar::isSpace(before) && !isUnspaced(before) && !isUnspaced(after);
}

bool isBlankRun(const Run &run)
{
    return QStringView(run.text).trimmed().isEmpty();
}

/// A scene break is written without its words, and was told by an ornament that a change may have taken away
/// or joined to another mark. `whole` has the words that are left, which begin in `opener`. `hadWords` is
/// whether the paragraph whose mark ends it had any.
void followOrnament(Paragraph &whole, const Paragraph &opener, bool hadWords)
{
    const bool isOrnament = std::ranges::all_of(std::as_const(whole.runs),
                                                [](const Run &run) { return hasOnlyOrnaments(run.text); });
    const bool opensAsBreak = opener.format.role == Role::SceneBreak;
    if (whole.format.role == Role::SceneBreak && !isOrnament) {
        whole.format = opener.format;
        whole.number = opener.number;
        if (opensAsBreak)
            whole.format.role = Role::Body;
    } else if (opensAsBreak && isOrnament && hadWords) { // A mark that never had any is a change of format.
        whole.format = opener.format;
    }
}

/// "Le Guin" of "Ursula K. Le Guin", and "King" of "Martin Luther King, Jr."
QString surnameIn(const QString &name)
{
    static const QRegularExpression surname(
        R"((?:^|\s)((?:(?<=\s)(?i:d[aeiu]|de[lnr]|della|dos|l[ae]|st\.|te[nr]|v[ao]n)\s)*[^\s,]+))"
        R"((?:,?\s(?:[JS]r\.?|I{2,3}|IV))?$)");
    return surname.match(name.simplified().right(200)).captured(1);
}

} // namespace

bool hasOnlyOrnaments(QStringView words)
{
    return std::ranges::all_of(words,
                               [](QChar c) { return c.isSpace() || QStringView(u"*#~•⁂").contains(c); });
}

Run Run::sliced(Range part) const
{
    Run slice = *this;
    slice.text = text.sliced(part.start, part.length());
    slice.position += part.start;
    return slice;
}

bool Run::resembles(const Run &other) const
{
    return looks == other.looks && kind == other.kind && link == other.link && target == other.target
           && description == other.description;
}

void Paragraph::append(const Run &run)
{
    const bool continues = !runs.isEmpty() && run.kind == Run::Kind::Text && runs.last().resembles(run)
                           && runs.last().tracking == run.tracking && runs.last().range().end == run.position;
    if (continues)
        runs.last().text += run.text;
    else if (!run.text.isEmpty() || run.kind != Run::Kind::Text)
        runs.append(run);
}

QString Paragraph::plainText() const
{
    QString text;
    for (const Run &run : runs)
        text += run.kind == Run::Kind::Text ? run.text : run.description;
    return text;
}

bool Paragraph::isBlank() const
{
    return std::ranges::all_of(runs, isBlankRun);
}

QSizeF Image::sizeWithin(QSizeF bounds) const
{
    const QSizeF natural = QSizeF(size) * 72 / 96;
    return natural.scaled(natural.boundedTo(bounds), Qt::KeepAspectRatio);
}

qsizetype Text::roundedWords() const
{
    const qsizetype step = words < 20'000 ? 100 : 1000;
    return words < step ? words : (words + step / 2) / step * step;
}

QString Text::firstHead() const
{
    return words < 100 || isSubmission(layout) ? QString() : Tr::tr("about %L1 words").arg(roundedWords());
}

QString Text::runningHead() const
{
    constexpr qsizetype longestName = 30;
    const qsizetype longestTitle = usesCourier ? 36 : 60;
    if (layout == Layout::Screenplay)
        return {};
    QStringList names{abridged(surnameIn(author), longestName),
                      abridged(shortTitle.isEmpty() ? title : shortTitle, longestTitle)};
    names.removeAll(QString());
    return (names << QString()).join(" / ");
}

bool Text::hasTitlePage() const
{
    const Role first = paragraphs.isEmpty() ? Role::Body : paragraphs.first().format.role;
    return (layout == Layout::Screenplay || layout == Layout::Novel)
           && (first == Role::Title || first == Role::Byline || first == Role::Contact);
}

Paragraphs resolveChanges(const Paragraphs &paragraphs, Resolution resolution)
{
    Paragraphs resolved;
    QList<Run> runs;
    const Paragraph *opener = nullptr; // Where the first words among `runs` come from.
    std::optional<qsizetype> joint; // The position of a mark that has just been deleted, and no text with it.
    for (auto paragraph = paragraphs.begin(); paragraph != paragraphs.end(); ++paragraph) {
        bool endsInCut = false;
        for (Run run : paragraph->runs) {
            const std::optional<qsizetype> mark = std::exchange(joint, {});
            endsInCut = !survives(std::exchange(run.tracking, {}), resolution);
            if (endsInCut)
                continue;
            if (mark && !runs.isEmpty() && needsSpaceBetween(runs.last(), run))
                runs.append({.text = " ", .looks = run.looks & runs.last().looks, .position = *mark});
            if (!opener && !isBlankRun(run))
                opener = &*paragraph;
            runs.append(run);
        }
        const auto next = paragraph + 1;
        if (!survives(paragraph->tracking, resolution) && next != paragraphs.end()
            && next->format.cell == paragraph->format.cell
            && next->format.footnote == paragraph->format.footnote) {
            if (resolution == Resolution::Accept && !endsInCut)
                joint = paragraph->end;
            continue;
        }
        Paragraph whole = *paragraph;
        whole.runs = std::exchange(runs, {});
        whole.tracking = {};
        if (opener) {
            followOrnament(whole, *std::exchange(opener, nullptr), !paragraph->isBlank());
            resolved.append(whole);
        }
    }
    return resolved;
}

void splitRuns(Paragraphs &paragraphs, const QList<qsizetype> &cuts)
{
    for (Paragraph &paragraph : paragraphs) {
        QList<Run> pieces;
        for (const Run &run : std::as_const(paragraph.runs)) {
            qsizetype done = 0;
            for (auto cut = std::ranges::upper_bound(cuts, run.position);
                 cut != cuts.end() && *cut < run.range().end; ++cut) {
                const qsizetype at = *cut - run.position;
                if (at > done && !run.text[at].isLowSurrogate())
                    pieces.append(run.sliced({std::exchange(done, at), at}));
            }
            pieces.append(done == 0 ? run : run.sliced({done, run.text.size()}));
        }
        paragraph.runs = std::move(pieces);
    }
}

QString plainText(const Paragraphs &paragraphs)
{
    QStringList lines;
    for (const Paragraph &paragraph : paragraphs)
        lines.append(paragraph.plainText());
    return lines.join(u'\n');
}

} // namespace stet::rich

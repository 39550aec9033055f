#include "rewrite/plan.h"

#include "base/tr.h"
#include "story/details.h"
#include "text/characters.h"
#include "text/codepoints.h"
#include "text/cuts.h"
#include "text/dialects.h"
#include "text/words.h"

namespace stet::rewrite {
namespace {

Range withContext(const Plan &plan)
{
    constexpr qsizetype context = 400;
    return snapToGraphemes(plan.text, plan.passage().widened(context).clampedTo(wholeOf(plan.text)));
}

} // namespace

Range Plan::passage() const
{
    return trimRange(text, selection);
}

QString Plan::sendable(Range range) const
{
    return textWithout(text, range, withheld);
}

QString Plan::textBefore() const
{
    return sendable({withContext(*this).start, passage().start});
}

QString Plan::textAfter() const
{
    return sendable({passage().end, withContext(*this).end});
}

Result<void> Plan::checkSelection() const
{
    if (passage().isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("Select the words to rewrite."));
    if (sendable(passage()).trimmed().isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("The selection is private, and is not sent to a model."),
                    Tr::tr("Select some prose, or let models read private comments in Preferences."));
    if (const qsizetype length = CodePoints(selection.of(text)).count(); length > longestSelection) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("The selection has %L1 characters, and a rewrite takes at most %L2.")
                        .arg(length)
                        .arg(longestSelection),
                    Tr::tr("Select less."));
    }
    return {};
}

Result<void> Plan::check() const
{
    if (instruction.trimmed().isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("The instruction is empty."),
                    Tr::tr("Say what the rewrite should do."));
    if (CodePoints(instruction).count() > longestInstruction)
        return fail(ErrorCode::BadInput,
                    Tr::tr("An instruction may have at most %L1 characters.").arg(longestInstruction));
    return checkSelection();
}

bool Plan::isWhollyProtected() const
{
    const Range range = passage();
    const QList<Range> places = protection.placesIn(text, range);
    return !places.isEmpty() && std::ranges::all_of(findWords(range.of(text)), [&](Range word) {
        return std::ranges::any_of(places,
                                   [&](Range place) { return place.contains(word.shifted(range.start)); });
    });
}

QStringList Plan::constraints() const
{
    const Range range = passage();
    const QString original = sendable(range);
    QStringList all;
    for (const Range place : protection.placesIn(text, range))
        all.append(sendable(place.clampedTo(range)));
    all += verbatimPartsOf(original);
    for (const Detail &reference : findReferences(original))
        all.append(reference.range.of(original).toString());
    // A count in words is as often a turn of phrase, so it is left to the estimate and the guard.
    for (const Detail &number : findNumbers(withoutReferences(original))) {
        if (std::ranges::any_of(number.range.of(original), [](QChar c) { return c.isDigit(); }))
            all.append(number.range.of(original).toString());
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

QStringList verbatimPartsOf(QStringView text)
{
    using enum DialectSpan::Kind;
    QStringList parts;
    for (const DialectSpan &span : findDialectSpans(text)) {
        const QStringView source = span.range.of(text).trimmed();
        const bool isCrossReference = span.kind == Citation && source.startsWith(u'@');
        if (span.kind == Formula || span.kind == Directive || span.kind == CriticChange || span.kind == Embed
            || isCrossReference)
            parts.append(source.toString());
        else if (span.kind == WikiLink)
            parts.append((span.marks()[0].length() > 2 ? span.marks()[0].of(text) : source).toString());
    }
    return parts;
}

} // namespace stet::rewrite

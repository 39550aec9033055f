#include "formats/notes/criticmarkup.h"

#include "formats/notes/annotations.h"
#include "manuscript/privacy.h"

namespace stet {
namespace {

bool isCritical(const DialectSpan &span, QStringView text)
{
    using enum DialectSpan::Kind;
    return span.kind == CriticChange || span.kind == CriticHighlight
           || (span.kind == Private && span.range.of(text).trimmed().startsWith(u"{>>"));
}

/// One change, highlight or lone comment.
struct CriticRemark {
    Range range;
    Range words;
    std::optional<QString> replacement;
    QString reason;
};

QList<CriticRemark> findCriticRemarks(QStringView text, const DialectSpans &spans)
{
    constexpr qsizetype markLength = 3;
    QList<CriticRemark> remarks;
    for (const DialectSpan &span : spans) {
        const QStringView source = span.range.of(text).trimmed();
        const QStringView inner = source.chopped(markLength).mid(markLength);
        if (span.kind == DialectSpan::Kind::Private) {
            if (remarks.isEmpty() || remarks.last().range.end < span.range.start)
                remarks.append({span.range, span.words});
            CriticRemark &last = remarks.last();
            last.range = last.range.united(span.range);
            last.reason = QString(last.reason + u'\n' + inner.trimmed().toString()).trimmed();
        } else if (span.kind == DialectSpan::Kind::CriticHighlight) {
            remarks.append({span.range, span.words});
        } else {
            const bool inserts = span.words.end == span.range.end;
            const qsizetype skipped = inserts ? 0 : span.words.length() + 2;
            remarks.append({span.range, span.words, inner.mid(skipped).toString()});
        }
    }
    return remarks;
}

} // namespace

bool hasCriticMarkup(QStringView text, Syntax syntax)
{
    return syntax != Syntax::Fountain && text.contains(u'{')
           && std::ranges::any_of(findSpansInBook(text),
                                  [=](const DialectSpan &span) { return isCritical(span, text); });
}

CriticNotes readCriticMarkup(QStringView text)
{
    DialectSpans spans = findSpansInBook(text);
    spans.removeIf([=](const DialectSpan &span) { return !isCritical(span, text); });
    CriticNotes read;
    for (const Range part : unreadParts(spans))
        read.edits.append({part});
    const QString before = applyEdits(text, read.edits);
    const RangeMapper mapper(read.edits);
    const Voice editor = AuthorNames().voiceOf({});
    for (const CriticRemark &remark : findCriticRemarks(text, spans)) {
        const Range words = mapper.map(remark.words);
        Note &note = read.notes.emplaceBack(
            Note{.author = editor.author, .source = editor.source, .reason = remark.reason});
        note.pin(before, withNeighbour(before, words),
                 remark.replacement ? Edits{{words, *remark.replacement}} : Edits());
    }
    return read;
}

} // namespace stet

#include "text/smallestedit.h"

#include "text/characters.h"
#include "text/markmerge.h"
#include "text/markspans.h"
#include "text/tokenmerge.h"
#include "text/worddiff.h"

#include <QHash>

namespace stet {
namespace {

/// The anchor with enough around it to see its neighbours and the other half of its markup: whole
/// paragraphs, unless they are very long.
Range surroundings(QStringView text, Range anchor)
{
    constexpr qsizetype least = 200;
    constexpr qsizetype most = 2000;
    const Range limit = anchor.widened(most).clampedTo(wholeOf(text));
    const QStringView near = limit.of(text);
    const Range core = anchor.widened(least).clampedTo(limit).shifted(-limit.start);
    const qsizetype start = near.first(core.start).lastIndexOf(u"\n\n");
    const qsizetype end = near.indexOf(u"\n\n", core.end);
    const Range lines = linesAround(near, core);
    return snapToGraphemes(
        text,
        Range{start < 0 && limit.start > 0 ? lines.start : start + 1, end < 0 ? near.size() : end}.shifted(
            limit.start));
}

/// Gives back their forms to words that the model flattened as it copied them, such as "m2" for "m²".
QString withQuotedForms(QStringView quote, QStringView replacement)
{
    const QStringList quoted = Tokens(quote).keys();
    QHash<QString, QString> forms;
    for (const QString &key : quoted) {
        if (const QString flat = key.normalized(QString::NormalizationForm_KC);
            flat != key && key.front().isLetterOrNumber() && !quoted.contains(flat))
            forms.insert(flat, key);
    }
    Edits edits;
    for (const Token &token : Tokens(replacement).list) {
        if (forms.contains(token.key))
            edits.append({token.range, forms.value(token.key)});
    }
    return applyEdits(replacement, edits);
}

/// A suggestion on its way into the passage around its anchor.
class Suggestion {
public:
    Suggestion(QStringView passage, Anchor anchor, QStringView quote, QStringView replacement)
        : m_text(passage),
          m_anchor(std::move(anchor)),
          m_quote(quote.trimmed()),
          m_written(replacement.trimmed()),
          m_wording(withQuotedForms(quote, m_written)),
          m_new(m_wording),
          m_isExact(m_quote.text == m_anchor.range.of(passage)),
          m_changesOnlyForm(m_quote.keys() == m_new.keys())
    {
    }

    /// The passage as revised, or nothing if the suggestion cannot be made with certainty.
    [[nodiscard]] std::optional<QString> revised() const
    {
        std::optional<QString> result = merged();
        if (result && !keepsMarks(*result, Links::MayGo))
            result.reset();
        if (!m_isExact || m_anchor.match != Match::Exact || (result && result != m_text.text))
            return result;
        // If the words stay, the typography or the emphasis is the point.
        QString written = asWritten();
        if ((m_changesOnlyForm || (!result && copiesEmphasis())) && keepsMarks(written, Links::Stay))
            return written;
        return result;
    }

private:
    /// In a merge, a link goes when all its words do.
    enum class Links { MayGo, Stay };

    [[nodiscard]] QString asWritten() const
    {
        // The writer's quotation marks and dashes stay, unless they are all that differs.
        Edits typography;
        for (qsizetype i = 0; m_changesOnlyForm && i < m_new.size(); ++i)
            typography.append({m_new.list[i].range, m_quote.textOf(i).toString()});
        const QString wording = applyEdits(m_wording, typography);
        return applyEdits(m_text.text,
                          {{m_anchor.range, wording == m_quote.text ? m_written.toString() : wording}});
    }

    [[nodiscard]] std::optional<QString> merged() const
    {
        const QString wording = mergeWording(m_text, m_anchor, m_quote, m_new);
        const Tokens reworded(wording);
        const Range old = m_text.within(m_anchor.range);
        const std::optional<Range> run = placeOfReplacement(reworded, old);
        if (!run || (old.isEmpty() && m_isExact) || cutsAnAside())
            return {};
        auto result = mergeMarks({m_text, old}, {reworded, *run}, m_quote, m_new);
        return result && !strandsReference(Tokens(*result), old, *run) ? result : std::nullopt;
    }

    /// The tokens that the `old` ones have become, with any neighbours that the replacement repeats. If the
    /// quote had the right words, they must be those of the replacement.
    [[nodiscard]] std::optional<Range> placeOfReplacement(const Tokens &reworded, Range old) const
    {
        const Range changed =
            Range{old.start, std::max(old.start, old.end + reworded.size() - m_text.size())}.clampedTo(
                {0, reworded.size()});
        const QStringList keys = reworded.keys();
        const QStringList wanted = m_new.keys();
        for (qsizetype start = changed.start; start >= 0 && start + wanted.size() >= changed.end; --start) {
            if (keys.mid(start, wanted.size()) != wanted)
                continue;
            const bool losesMarker = !wanted.isEmpty() && m_new.spaceBefore(0).contains(u'>')
                                     && !reworded.spaceBefore(start).contains(u'>');
            return losesMarker ? std::nullopt : std::optional(Range{start, start + wanted.size()});
        }
        const bool hasRightWords = m_isExact || m_quote.keys() == m_text.keys().mid(old.start, old.length());
        return hasRightWords ? std::nullopt : std::optional(changed);
    }

    [[nodiscard]] bool cutsAnAside() const
    {
        return std::ranges::any_of(m_text.marks, [this](const InlineMark &mark) {
            const Range aside = trimRange(m_text.text, mark.range);
            return mark.isAside() && aside.overlaps(m_anchor.range) && !m_anchor.range.contains(aside);
        });
    }

    /// Whether a footnote or citation whose words are gone would vouch for the sentence before.
    [[nodiscard]] bool strandsReference(const Tokens &result, Range old, Range run) const
    {
        const auto referencesAt = [](const Tokens &tokens, qsizetype gap) {
            return std::ranges::count_if(markSpans(tokens), [gap](const MarkSpan &span) {
                return span.kind == InlineMark::Kind::Reference && span.tokens.start == gap;
            });
        };
        const bool opensSentence =
            old.start == 0 || m_text.list[old.start - 1].isStop()
            || (old.start < m_text.size()
                && spacingOf(m_text.spaceBefore(old.start)) == Spacing::ParagraphBreak);
        return opensSentence && run.start == old.start
               && referencesAt(result, run.start) > referencesAt(m_text, old.start) + referencesAt(m_new, 0);
    }

    [[nodiscard]] bool copiesEmphasis() const
    {
        const std::vector<MarkSpan> offered = markSpans(m_new);
        const auto wordsOf = [](const Tokens &tokens, const MarkSpan &span) {
            return tokens.keys().mid(span.tokens.start, span.tokens.length());
        };
        return std::ranges::all_of(markSpans(m_quote), [&](const MarkSpan &quoted) {
            return quoted.kind != InlineMark::Kind::Style
                   || std::ranges::any_of(offered, [&](const MarkSpan &span) {
                          return span.key == quoted.key && wordsOf(m_new, span) == wordsOf(m_quote, quoted);
                      });
        });
    }

    /// Whether each of the writer's asides and links is still there, or was quoted and has another in its
    /// stead, and no pair is broken.
    [[nodiscard]] bool keepsMarks(const QString &result, Links links) const
    {
        const std::vector<MarkSpan> before = markSpans(m_text);
        const std::vector<MarkSpan> quoted = markSpans(m_quote);
        const std::vector<MarkSpan> offered = markSpans(m_new);
        std::vector<MarkSpan> after = markSpans(Tokens(result));
        const auto strays = [](const std::vector<MarkSpan> &spans) {
            return std::ranges::count_if(spans, &MarkSpan::isStray);
        };
        if (strays(after) > strays(before) + std::max<qsizetype>(0, strays(offered) - strays(quoted)))
            return false;

        const auto take = [&](const auto &value, auto field) {
            const auto found = std::ranges::find(after, value, field);
            if (found == after.end())
                return false;
            after.erase(found);
            return true;
        };
        std::vector<MarkSpan> gone;
        std::ranges::copy_if(before, std::back_inserter(gone),
                             [&](const MarkSpan &span) { return !take(span.key, &MarkSpan::key); });
        // An edit inside an aside has only a part of it in the replacement.
        std::erase_if(after, [&](const MarkSpan &span) {
            return !span.isAside() && std::ranges::count(offered, span.key, &MarkSpan::key) == 0;
        });
        return std::ranges::all_of(gone, [&](const MarkSpan &span) {
            if (span.kind == InlineMark::Kind::Style
                || (span.kind == InlineMark::Kind::Link && links == Links::MayGo))
                return true;
            const bool wasSeen = m_isExact || std::ranges::count(quoted, span.key, &MarkSpan::key) > 0;
            return wasSeen && take(span.kind, &MarkSpan::kind);
        });
    }

    Tokens m_text;
    Anchor m_anchor;
    Tokens m_quote;
    QStringView m_written;
    QString m_wording;
    Tokens m_new;
    bool m_isExact;
    bool m_changesOnlyForm;
};

std::optional<Edits> editsFor(QStringView text, Anchor anchor, QStringView quote, QStringView replacement)
{
    const Range window = surroundings(text, anchor.range);
    anchor.range = anchor.range.shifted(-window.start);
    for (Range &gap : anchor.elided)
        gap = gap.shifted(-window.start);
    const auto revised = Suggestion(window.of(text), std::move(anchor), quote, replacement).revised();
    if (!revised)
        return {};
    return shiftEdits(diffWords(window.of(text), *revised), window.start);
}

bool losesElidedWords(QStringView text, const Anchor &anchor, const Edits &edits)
{
    return std::ranges::any_of(anchor.elided, [&](Range gap) {
        return std::ranges::any_of(edits, [&](const Edit &edit) {
            return std::ranges::any_of(edit.range.clampedTo(gap).of(text),
                                       [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); });
        });
    });
}

} // namespace

Edits smallestEdit(QStringView text, const Anchor &anchor, QStringView quote, QStringView replacement)
{
    if (!isPlaced(anchor.match) || (anchor.match != Match::Fuzzy && quote.trimmed() == replacement.trimmed()))
        return {};
    const auto fromOwnWords = [&] {
        return editsFor(text, {.match = anchor.match, .range = anchor.range}, anchor.range.of(text),
                        replacement);
    };

    // A replacement without the quote's ellipsis can only mean the whole passage, written out.
    const bool fillsElision = !anchor.elided.empty() && !Tokens(replacement).keys().contains(u"…");
    std::optional<Edits> edits = fillsElision ? fromOwnWords() : editsFor(text, anchor, quote, replacement);
    if (edits && edits->isEmpty() && anchor.match == Match::Fuzzy)
        edits = fromOwnWords(); // The model mended the words while quoting them.
    return !edits || losesElidedWords(text, anchor, *edits) ? Edits() : *edits;
}

} // namespace stet

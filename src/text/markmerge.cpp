#include "text/markmerge.h"

#include "text/markspans.h"
#include "text/worddiff.h"

#include <limits>
#include <map>

namespace stet {
namespace {

using Spans = std::vector<MarkSpan>;

/// A mark with the place that it is to have.
struct Half {
    QString text;
    Range from;           ///< Where it is now. Empty for a new one.
    qsizetype gap = 0;    ///< The index of the token after it.
    qsizetype order = -1; ///< Its position in the replacement, if that has it.
    bool hasMoved = false;

    void moveTo(qsizetype place)
    {
        gap = place;
        hasMoved = true;
    }
};

struct Placed {
    MarkSpan span;
    Half opener;
    Half closer;
    bool isSettled = false;  ///< The replacement has it.
    bool isFollowed = false; ///< The replacement lacks it, and it has been taken to its words.
};

QStringList foldedKeys(const Tokens &tokens, Range run)
{
    QStringList keys;
    for (qsizetype i = run.start; i < run.end; ++i)
        keys.append(tokens.list[i].key.toCaseFolded());
    return keys;
}

std::vector<Range> occurrences(const QStringList &keys, const TokenRun &run)
{
    const QStringList all = foldedKeys(run.text, run.indexes);
    std::vector<Range> found;
    for (qsizetype i = 0; i + keys.size() <= all.size(); ++i) {
        if (std::equal(keys.begin(), keys.end(), all.begin() + i))
            found.push_back(Range{i, i + keys.size()}.shifted(run.indexes.start));
    }
    return found;
}

/// Whether a mark clings to the run, or spans some of it.
bool belongsTo(const MarkSpan &span, Range run)
{
    if (!span.tokens.isEmpty())
        return span.tokens.overlaps(run);
    return run.contains(span.tokens.start - (span.opener.isEmpty() ? 1 : 0));
}

qsizetype countKey(const Spans &spans, const QString &key)
{
    return std::ranges::count(spans, key, &MarkSpan::key);
}

class MarkMerge {
public:
    MarkMerge(const TokenRun &old, const TokenRun &reworded, const Tokens &quote, const Tokens &replacement)
        : m_old(old),
          m_text(reworded),
          m_new(replacement),
          m_own(markSpans(old.text)),
          m_quoted(markSpans(quote)),
          m_offered(markSpans(replacement))
    {
        std::erase_if(m_own, [&](const MarkSpan &span) { return !belongsTo(span, old.indexes); });
        for (const MarkSpan &span : markSpans(reworded.text)) {
            m_marks.push_back(
                {span,
                 {span.opener.of(reworded.text.text).toString(), span.opener, span.tokens.start},
                 {span.closer.of(reworded.text.text).toString(), span.closer, span.tokens.end}});
        }
    }

    [[nodiscard]] std::optional<QString> run()
    {
        if (!dropInventions() || !alignOffered())
            return {};
        // First those that are in place already, so that no other takes them for its own.
        std::erase_if(m_offered, [this](const MarkSpan &span) { return confirm(span); });
        if (!std::ranges::all_of(m_offered, [this](const MarkSpan &span) { return move(span) || add(span); }))
            return {};
        for (const MarkSpan &span : m_own)
            followWords(span);
        if (m_hasGuessed
            || std::ranges::any_of(m_marks, [this](const Placed &mark) { return isInDoubt(mark); }))
            return {};
        QString text = applyEdits(m_text.text.text, edits());
        return readsAsPlanned(Tokens(text)) ? std::optional(text) : std::nullopt;
    }

private:
    /// Marks that only the quote has are misquotation, and so are their copies in the replacement.
    bool dropInventions()
    {
        for (const MarkSpan &span : m_quoted) {
            const qsizetype quoted = countKey(m_quoted, span.key);
            if (span.isStray() || quoted <= countKey(m_own, span.key))
                continue;
            if (countKey(m_offered, span.key) > quoted)
                return false;
            std::erase_if(m_offered, [&](const MarkSpan &offered) { return offered.key == span.key; });
        }
        return true;
    }

    /// Counts the replacement's marks in the tokens of the text.
    bool alignOffered()
    {
        const Range run = m_text.indexes;
        std::vector<Hunk> hunks =
            diffSequences(foldedKeys(m_new, {0, m_new.size()}), foldedKeys(m_text.text, run));
        hunks.push_back({{m_new.size(), m_new.size()}, {run.length(), run.length()}});
        std::vector<qsizetype> places;
        for (const Hunk &hunk : hunks) {
            for (qsizetype i = std::ssize(places); i < hunk.before.start; ++i)
                places.push_back(run.start + hunk.after.start - hunk.before.start + i);
            const bool isOneForOne = hunk.before.length() == hunk.after.length();
            for (qsizetype i = 0; i < hunk.before.length(); ++i)
                places.push_back(isOneForOne ? run.start + hunk.after.start + i : -1);
        }
        const auto placeOf = [&](qsizetype index) {
            return Range{0, m_new.size()}.contains(index) ? places[index] : -1;
        };
        for (MarkSpan &span : m_offered) {
            const qsizetype first = placeOf(span.tokens.start);
            const qsizetype last = placeOf(span.tokens.end - 1);
            if ((!span.opener.isEmpty() && first < 0) || (!span.closer.isEmpty() && last < 0))
                return false;
            span.tokens = {span.opener.isEmpty() ? last + 1 : first,
                           span.closer.isEmpty() ? first : last + 1};
        }
        return true;
    }

    [[nodiscard]] bool isFree(const Placed &mark) const
    {
        return !mark.isSettled && !mark.isFollowed && belongsTo(mark.span, m_text.indexes);
    }

    [[nodiscard]] static bool isSameMark(const MarkSpan &own, const MarkSpan &offered)
    {
        const bool opensLink =
            offered.isStray() && offered.kind != InlineMark::Kind::Style && offered.kind == own.kind;
        return own.key == offered.key || opensLink;
    }

    /// Whether the mark is where the replacement has it. A quote that ends inside an emphasis often closes
    /// it.
    [[nodiscard]] bool opensAsOffered(const MarkSpan &own, const MarkSpan &offered) const
    {
        return offered.opener.isEmpty()
               || (!own.opener.isEmpty()
                   && std::max(own.tokens.start, m_text.indexes.start) == offered.tokens.start);
    }

    [[nodiscard]] bool closesAsOffered(const MarkSpan &own, const MarkSpan &offered) const
    {
        return offered.closer.isEmpty()
               || (!own.closer.isEmpty()
                   && std::min(own.tokens.end, m_text.indexes.end) == offered.tokens.end);
    }

    template<typename Test>
    [[nodiscard]] Placed *findFree(Test test)
    {
        const auto found = std::ranges::find_if(
            m_marks, [&](const Placed &mark) { return isFree(mark) && test(mark.span); });
        return found == m_marks.end() ? nullptr : &*found;
    }

    void settle(Placed &mark, const MarkSpan &offered) const
    {
        mark.isSettled = true;
        if (!offered.opener.isEmpty())
            mark.opener.order = offered.opener.start;
        if (!offered.closer.isEmpty())
            mark.closer.order = offered.closer.start;
        if (!opensAsOffered(mark.span, offered))
            mark.opener.moveTo(offered.tokens.start);
        if (!closesAsOffered(mark.span, offered))
            mark.closer.moveTo(offered.tokens.end);
    }

    bool confirm(const MarkSpan &offered)
    {
        Placed *mark = findFree([&](const MarkSpan &own) {
            return isSameMark(own, offered) && opensAsOffered(own, offered) && closesAsOffered(own, offered);
        });
        if (mark)
            settle(*mark, offered);
        return mark != nullptr;
    }

    /// Moves the text's own mark to where the replacement has it, or changes one that the model saw there.
    bool move(const MarkSpan &offered)
    {
        Placed *mark = offered.isAside() ? findAnywhere(offered) : findFree([&](const MarkSpan &own) {
            const bool isCut = std::ranges::any_of(m_quoted, [&](const MarkSpan &quoted) {
                return quoted.isStray() && isSameMark(own, quoted);
            });
            if (offered.isStray())
                return isCut && isSameMark(own, offered);
            return own.key == offered.key && !own.isStray() && m_text.indexes.contains(own.tokens)
                   && (own.kind != InlineMark::Kind::Style || own.tokens.touches(offered.tokens));
        });
        if (!mark && offered.isPair() && wasOwn(offered))
            mark = findPassedOn(offered.key);
        if (mark && !offered.isAside()) {
            settle(*mark, offered);
            return true;
        }
        mark = mark ? mark : findFree([&](const MarkSpan &own) {
            return own.kind == offered.kind && own.tokens == offered.tokens && countKey(m_quoted, own.key) > 0
                   && countKey(m_offered, own.key) == 0;
        });
        if (mark)
            rewrite(*mark, offered);
        return mark != nullptr;
    }

    void rewrite(Placed &mark, const MarkSpan &offered) const
    {
        mark.opener = {offered.opener.of(m_new.text).toString(), mark.opener.from, offered.tokens.start,
                       offered.opener.start, true};
        mark.closer = {offered.closer.of(m_new.text).toString(), mark.closer.from, offered.tokens.end,
                       offered.closer.start, true};
        mark.span = offered;
        mark.isSettled = true;
    }

    bool add(const MarkSpan &offered)
    {
        // Inside its like, emphasis would turn itself off, and a link would break.
        const bool isNested = std::ranges::any_of(m_marks, [&](const Placed &mark) {
            const bool isAlike =
                mark.span.key == offered.key
                || (mark.span.kind == offered.kind && offered.kind != InlineMark::Kind::Style);
            return isAlike && offered.isPair() && !m_text.indexes.contains(mark.span.tokens)
                   && mark.span.tokens.overlaps(offered.tokens);
        });
        rewrite(m_marks.emplace_back(), offered);
        m_added.push_back(offered);
        return !isNested;
    }

    /// Takes a mark that the replacement left out to its words, wherever they are now.
    void followWords(const MarkSpan &own)
    {
        const bool trails = own.isAside() && own.opener.isEmpty();
        const Range words = trails ? Range{own.tokens.start - 1, own.tokens.start} : own.tokens;
        if (words.isEmpty() || !m_old.indexes.contains(words)
            || (trails && !m_old.text.list[words.start].isWord))
            return;
        const QStringList keys = foldedKeys(m_old.text, words);
        const std::vector<Range> before = occurrences(keys, m_old);
        const std::vector<Range> after = occurrences(keys, m_text);
        if (before.size() != after.size())
            return;
        const auto placeAt = [trails](Range found) {
            return Range{trails ? found.end : found.start, found.end};
        };
        // Among equal words, the one that has kept the mark is the one.
        const auto marked = std::ranges::find_if(after, [&](Range found) {
            return bool(findFree(
                [&](const MarkSpan &span) { return span.key == own.key && span.tokens == placeAt(found); }));
        });
        const Range place = placeAt(
            marked != after.end() ? *marked : after[std::ranges::find(before, words) - before.begin()]);

        const bool isAnswered = std::ranges::any_of(m_marks, [&](const Placed &mark) {
            const Range now{mark.opener.gap, mark.closer.gap};
            if (!mark.isSettled || mark.span.kind != own.kind)
                return false;
            return mark.span.key == own.key ? own.kind != InlineMark::Kind::Style || now.overlaps(place)
                                            : now == place && !holds(own.key);
        });
        if (isAnswered)
            return;
        Placed *mark =
            findFree([&](const MarkSpan &span) { return span.key == own.key && span.tokens.touches(place); });
        if (!mark)
            mark = own.kind == InlineMark::Kind::Style ? findPassedOn(own.key) : findAnywhere(own);
        if (!mark)
            mark = &m_marks.emplace_back(Placed{.span = own});
        const bool hasMoved = mark->span.tokens != place || mark->closer.from.isEmpty();
        mark->opener = {own.opener.of(m_old.text.text).toString(), mark->opener.from, place.start, -1,
                        hasMoved};
        mark->closer = {own.closer.of(m_old.text.text).toString(), mark->closer.from, place.end, -1,
                        hasMoved};
        mark->span.tokens = place;
        mark->isFollowed = true;
    }

    /// A reference whose word went from the start of the run has passed to the word before the run.
    [[nodiscard]] Placed *findAnywhere(const MarkSpan &own)
    {
        const auto found = std::ranges::find_if(m_marks, [&](const Placed &mark) {
            return !mark.isSettled && !mark.isFollowed && mark.span.key == own.key
                   && m_text.indexes.contains(mark.span.tokens);
        });
        return found == m_marks.end() ? nullptr : &*found;
    }

    /// Whether the old text had this mark round these words.
    [[nodiscard]] bool wasOwn(const MarkSpan &span) const
    {
        return std::ranges::any_of(m_own, [&](const MarkSpan &own) {
            return own.key == span.key
                   && foldedKeys(m_old.text, own.tokens) == foldedKeys(m_text.text, span.tokens);
        });
    }

    /// When words move, their emphasis may have stayed behind on those that took their place.
    [[nodiscard]] Placed *findPassedOn(const QString &key)
    {
        const auto isPassedOn = [&](const MarkSpan &span) {
            return span.key == key && span.isPair() && m_text.indexes.contains(span.tokens) && !wasOwn(span);
        };
        const auto held = std::ranges::count_if(m_marks, [&](const Placed &mark) {
            return mark.span.key == key && belongsTo(mark.span, m_text.indexes);
        });
        if (held - countKey(m_added, key) < countKey(m_own, key))
            return nullptr;
        m_hasGuessed = m_hasGuessed || std::ranges::count_if(m_marks, [&](const Placed &mark) {
                                           return isFree(mark) && isPassedOn(mark.span);
                                       }) > 1;
        return findFree(isPassedOn);
    }

    [[nodiscard]] bool holds(const QString &key) const
    {
        return std::ranges::any_of(m_marks, [&](const Placed &mark) {
            return mark.span.key == key && belongsTo(mark.span, m_text.indexes);
        });
    }

    [[nodiscard]] bool isInDoubt(const Placed &mark) const
    {
        const MarkSpan &span = mark.span;
        if (mark.isSettled || !span.isPair() || !belongsTo(span, m_text.indexes))
            return false;
        // The model left it off these words and put its like on others. Did it mean to move it?
        if (span.kind == InlineMark::Kind::Style && countKey(m_quoted, span.key) > 0
            && countKey(m_added, span.key) > 0)
            return true;
        // It has passed to words that are not new, but were moved here.
        const QStringList keys = foldedKeys(m_text.text, span.tokens);
        const std::vector<Range> before = occurrences(keys, m_old);
        return before.size() == occurrences(keys, m_text).size() && !before.empty()
               && std::ranges::none_of(before, [&](Range words) {
                      return std::ranges::any_of(m_own, [&](const MarkSpan &own) {
                          return own.key == span.key && own.tokens.overlaps(words);
                      });
                  });
    }

    /// The marks on one side of a gap, with the replacement's in its order and the others nested round them.
    [[nodiscard]] static QString joined(std::vector<const Placed *> marks, Half Placed::*side)
    {
        const bool opens = side == &Placed::opener;
        const auto reach = [opens](const Placed *mark) { // The lower, the sooner it is written.
            const qsizetype length =
                mark->span.isPair() ? mark->closer.gap - mark->opener.gap : std::numeric_limits<int>::max();
            return opens ? -length : length;
        };
        const auto others = std::ranges::stable_partition(
            marks, [&](const Placed *mark) { return (mark->*side).order >= 0; });
        std::vector<const Placed *> ordered(marks.begin(), others.begin());
        std::ranges::sort(ordered, {}, [&](const Placed *mark) { return (mark->*side).order; });
        for (const Placed *mark : others) {
            const auto next = std::ranges::find_if(ordered, [&](const Placed *other) {
                return reach(other) > reach(mark)
                       || (opens && mark->span.isPair() && reach(other) == reach(mark));
            });
            ordered.insert(next, mark);
        }
        QString text;
        for (const Placed *mark : ordered)
            text += (mark->*side).text;
        return text;
    }

    /// Writes out anew each side of a gap that a mark comes to.
    [[nodiscard]] Edits edits() const
    {
        Edits all;
        for (const auto side : {&Placed::closer, &Placed::opener}) {
            std::map<qsizetype, std::vector<const Placed *>> gaps;
            for (const Placed &mark : m_marks)
                gaps[(mark.*side).gap].push_back(&mark);
            for (const auto &[gap, marks] : gaps) {
                if (std::ranges::none_of(marks, [&](const Placed *mark) { return (mark->*side).hasMoved; }))
                    continue;
                for (const Placed *mark : marks)
                    all.append({(mark->*side).from, {}});
                if (const QString text = joined(marks, side); !text.isEmpty())
                    all.append({edgeOfGap(gap, side == &Placed::opener), text});
            }
        }
        std::ranges::stable_sort(all, {}, &Edit::range);
        return all;
    }

    [[nodiscard]] Range edgeOfGap(qsizetype gap, bool isEnd) const
    {
        const Tokens &tokens = m_text.text;
        const qsizetype start = gap > 0 ? tokens.list[gap - 1].range.end : 0;
        const qsizetype end = gap < tokens.size() ? tokens.list[gap].range.start : tokens.text.size();
        return isEnd ? Range{end, end} : Range{start, start};
    }

    /// Marks that meet can fuse, or pair with the wrong ones.
    [[nodiscard]] bool readsAsPlanned(const Tokens &result) const
    {
        const Spans spans = markSpans(result);
        return result.keys() == m_text.text.keys() && spans.size() == m_marks.size()
               && std::ranges::all_of(m_marks, [&](const Placed &mark) {
                      return std::ranges::any_of(spans, [&](const MarkSpan &span) {
                          return span.kind == mark.span.kind
                                 && span.tokens == Range{mark.opener.gap, mark.closer.gap};
                      });
                  });
    }

    TokenRun m_old;
    TokenRun m_text;
    const Tokens &m_new;
    Spans m_own; ///< Those of the old words.
    Spans m_quoted;
    Spans m_offered; ///< The replacement's.
    Spans m_added;   ///< Those of the replacement's that the text did not have.
    std::vector<Placed> m_marks;
    bool m_hasGuessed = false;
};

} // namespace

std::optional<QString> mergeMarks(const TokenRun &old, const TokenRun &reworded, const Tokens &quote,
                                  const Tokens &replacement)
{
    return MarkMerge(old, reworded, quote, replacement).run();
}

} // namespace stet

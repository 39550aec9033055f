#include "review/copyedit/corrections.h"

#include "base/tr.h"
#include "checks/rewording.h"
#include "manuscript/advisor.h"
#include "review/copyedit/slip.h"
#include "text/characters.h"

namespace stet {
namespace {

QString markName(const QString &mark)
{
    return mark == u","   ? Tr::tr("a comma")
           : mark == u"?" ? Tr::tr("a question mark")
           : mark == u";" ? Tr::tr("a semicolon")
                          : Tr::tr("a full stop");
}

/// The note's topic, and its reason.
std::pair<QString, QString> describe(Slip slip, const QString &was, const QString &text)
{
    switch (slip) {
    case Slip::Spelling:
        return {"spelling", Tr::tr("“%1” looks like a misspelling of “%2”.").arg(was, text)};
    case Slip::ConfusedWord:
        return {"confused-words",
                Tr::tr("“%1” is a word, but “%2” seems to be the one that you mean.").arg(was, text)};
    case Slip::Form:
        return {"grammar", Tr::tr("The rest of the sentence calls for “%2”, not “%1”.").arg(was, text)};
    case Slip::SmallWord:
        return {"grammar", Tr::tr("The words beside it take “%2”, not “%1”.").arg(was, text)};
    case Slip::Apostrophe:
        return {"punctuation", Tr::tr("Check the apostrophe: the sense seems to be “%1”.").arg(text)};
    case Slip::Capital:
        return {"capitals", Tr::tr("“%1” takes a capital here.").arg(text)};
    case Slip::SmallLetter:
        return {"capitals", Tr::tr("The sentence goes on, so “%1” takes no capital.").arg(text)};
    case Slip::Joining:
        return {"hyphens", Tr::tr("Used like this, it is written “%1”.").arg(text)};
    case Slip::MissingWord:
        return {"grammar", Tr::tr("The word “%1” seems to be missing.").arg(text)};
    case Slip::ExtraWord:
    case Slip::TwoDeterminers:
        return {"grammar", Tr::tr("The sentence has no place for this “%1”.").arg(was)};
    case Slip::DoubledWord:
        return {"doubled-words", Tr::tr("“%1” stands twice.").arg(was)};
    case Slip::MissingMark:
        return {text == u"," ? QString("commas") : QString("punctuation"),
                Tr::tr("This needs %1.").arg(markName(text))};
    case Slip::ExtraMark:
        return {"commas", Tr::tr("This comma parts words that belong together.")};
    case Slip::WrongMark:
        break;
    }
    return {"punctuation", Tr::tr("This needs %1, not %2.").arg(markName(text), markName(was))};
}

/// The less that a dictionary, a list or the book can say for a change, the surer the model has to be.
bool isTrusted(Slip slip, const CopyChange &change)
{
    const auto isSurerThan = [&](double margin) {
        return !change.isInRewording && change.margin.value_or(margin) >= margin;
    };
    switch (slip) {
    case Slip::Spelling:
    case Slip::DoubledWord:
    case Slip::TwoDeterminers:
    case Slip::ConfusedWord:
    case Slip::Apostrophe:
        return true; // These are right whatever becomes of the words around them.
    case Slip::MissingMark:
    case Slip::ExtraMark:
    case Slip::WrongMark:
        return isSurerThan(1);
    default:
        return isSurerThan(2); // About seven to one.
    }
}

/// One of the model's changes, in the book.
struct PlacedChange {
    PlacedChange(const HouseStyle &style, const Stretch &stretch, const CopyChange &change)
        : range(stretch.placeOf(change.range, style.prose().text())),
          terms{style.prose().indexAt(range.start), style.prose().indexAt(range.end)},
          was(range.of(style.prose().text()).toString()),
          text(withApostrophesOf(style.prose().text(), range, change.text)),
          isMark(!(text.isEmpty() ? was : text).front().isLetterOrNumber())
    {
        // A paragraph's break has no length, so it is passed over by a search for what ends later.
        const Prose &prose = style.prose();
        terms.end -= terms.end > 0 && prose[terms.end - 1].isBreak();
        terms.start = std::min(terms.start, terms.end);
        const bool isWhole = range.isEmpty()
                                 ? terms.isEmpty() && prose[terms.start - 1].range.end == range.start
                                 : !terms.isEmpty() && prose.rangeOf(terms) == range;
        if (isWhole && !was.contains(u'*') && !was.contains(u'_'))
            slip = isMark ? judgeMark(style, terms, change.text) : judgeWords(style, terms, change.text);
        if (slip && !isTrusted(*slip, change))
            slip.reset();
    }

    [[nodiscard]] Edit edit(const Prose &prose) const
    {
        if (isMark || (!text.isEmpty() && !range.isEmpty()))
            return {range, text};
        const qsizetype next = prose[terms.start].range.start;
        if (range.isEmpty())
            return {{next, next}, text + u' '};
        const bool isSpaced = codePointAt(prose.text(), range.end) == U' ';
        return {isSpaced
                    ? Range{range.start, range.end + 1}
                    : Range{range.start - (codePointBefore(prose.text(), range.start) == U' '), range.end},
                {}};
    }

    /// Such a change goes with the mark before it, if that has changed too.
    [[nodiscard]] bool changesOnlyCase() const { return !isMark && was != text && keyOf(was) == keyOf(text); }

    Range range;
    Phrase terms;
    QString was;
    QString text;
    bool isMark;
    std::optional<Slip> slip;
};

/// The words to mark: a change that has none of its own is shown with its neighbours.
Range markFor(const Prose &prose, const PlacedChange &change)
{
    Phrase terms = change.terms;
    if (change.isMark || terms.isEmpty()
        || (change.slip == Slip::DoubledWord && prose[terms.start - 1].key == prose[terms.start].key))
        --terms.start;
    else if (change.slip == Slip::DoubledWord)
        ++terms.end;
    return prose.rangeOf(change.slip == Slip::MissingWord ? Phrase{terms.start, terms.end + 1} : terms);
}

} // namespace

QList<Note> correctionsOf(const HouseStyle &style, const Stretch &stretch, const QList<CopyChange> &changes)
{
    const Prose &prose = style.prose();
    QList<PlacedChange> placed;
    for (const CopyChange &change : changes) {
        if (wholeOf(stretch.text).contains(change.range) && change.range.start <= change.range.end
            && !(change.range.isEmpty() && change.text.isEmpty()))
            placed.emplaceBack(style, stretch, change);
    }

    QList<Note> notes;
    for (qsizetype i = 0; i < placed.size(); ++i) {
        const PlacedChange &change = placed.at(i);
        Edits edits{change.edit(prose)};
        const bool takesNext = change.isMark && change.text != u"," && i + 1 < placed.size()
                               && placed.at(i + 1).changesOnlyCase()
                               && placed.at(i + 1).terms.start - change.terms.end <= 1;
        if (takesNext)
            edits.append(placed.at(++i).edit(prose));
        // A stop inside a line is sound only if a new sentence follows it.
        const Term &after = prose[change.terms.end];
        if (!change.slip
            || (change.isMark && change.text == u"." && !takesNext && after.isWord() && !after.isCapitalised))
            continue;
        const auto [topic, reason] = describe(*change.slip, change.was.simplified(), change.text);
        Note &note = notes.emplaceBack(
            Note{.author = theProofreader, .reason = reason, .severity = Severity::Major, .topic = topic});
        note.pin(prose.text(), markFor(prose, change), edits);
    }
    return notes;
}

bool isClearedBy(const HouseStyle &style, const Stretch &stretch, const CopiedStretch &copied,
                 const Note &note)
{
    if (note.rule != u"spelling" || !stretch.range.contains(note.range))
        return false;
    const qsizetype index = style.prose().indexAt(note.range.start);
    const QString upToEnd =
        Range{stretch.range.start, note.range.end}.of(style.prose().text()).toString().simplified();
    return !style.isWord(keyOf(note.words)) && !style.isSuspect(index)
           && copied.vouchesFor({upToEnd.size() - note.words.size(), upToEnd.size()});
}

} // namespace stet

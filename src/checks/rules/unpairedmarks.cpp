#include "checks/rules/rules.h"

#include "checks/language.h"

namespace stet {
namespace {

/// The `)` of a label such as "a)", or of a smile.
bool closesNothingByDesign(const Prose &prose, qsizetype index)
{
    const Term &before = prose[index - 1];
    return before.key.size() <= 2 && (!before.isPunctuation() || QStringView(u":;-").contains(before.key));
}

/// How many terms a quotation or an aside may run on for, once it has left its paragraph.
constexpr qsizetype longestQuotation = 600;

constexpr QStringView openingBrackets = u"([（「『";
constexpr QStringView closingBrackets = u")]）」』";

std::vector<qsizetype> findUnpairedBrackets(const Prose &prose, Phrase paragraph)
{
    std::array<std::vector<qsizetype>, openingBrackets.size()> open;
    std::vector<qsizetype> unpaired;
    for (qsizetype i = paragraph.start; i < paragraph.end; ++i) {
        if (!prose[i].isPunctuation())
            continue;
        const bool isFrown = prose[i - 1].key == u":" && !prose[i].followsSpace;
        if (const qsizetype kind = openingBrackets.indexOf(prose[i].key); kind >= 0 && !isFrown)
            open[kind].push_back(i);
        const qsizetype kind = closingBrackets.indexOf(prose[i].key);
        if (kind >= 0 && !open[kind].empty())
            open[kind].pop_back();
        else if (kind >= 0 && !closesNothingByDesign(prose, i))
            unpaired.push_back(i);
    }
    for (const std::vector<qsizetype> &left : open)
        unpaired.insert(unpaired.end(), left.begin(), left.end());
    return unpaired;
}

/// An aside may take whole paragraphs, and a speech in corner brackets may open each of its own.
std::vector<qsizetype> findUnpairedBrackets(const Prose &prose)
{
    std::vector<qsizetype> unpaired;
    for (const Phrase paragraph : prose.paragraphs()) {
        for (const qsizetype index : findUnpairedBrackets(prose, paragraph)) {
            const QStringView mark = prose[index].key;
            const qsizetype last = unpaired.empty() ? -1 : unpaired.back();
            const qsizetype kind = closingBrackets.indexOf(mark);
            const bool endsAside =
                kind >= 0 && last >= 0 && prose[last].key == openingBrackets.sliced(kind, 1)
                && prose[last - 1].isBreak() && index + 2 >= paragraph.end && index - last < longestQuotation;
            if (endsAside)
                unpaired.pop_back();
            else if (!QStringView(u"「『").contains(mark) || prose[paragraph.end + 1].key != mark)
                unpaired.push_back(index);
        }
    }
    return unpaired;
}

bool isDoubleQuote(const Term &term)
{
    return term.isPunctuation() && QStringView(u"\"“”„«»").contains(term.key);
}

/// Single marks are left out, since nothing sure tells them from apostrophes.
class QuotePairer {
public:
    QuotePairer(const Prose &prose, QStringView language)
        : m_prose(prose),
          m_guillemetsPointOut(wordClass("outward-guillemets").contains(baseLanguage(language)))
    {
        for (const Phrase paragraph : prose.paragraphs())
            read(paragraph);
        giveUp();
    }

    std::vector<qsizetype> unpaired;

private:
    /// Where the language does not say which mark opens, its place does: an opening mark leans on what
    /// follows.
    [[nodiscard]] bool opens(qsizetype index, bool isInsideOne) const
    {
        const QStringView mark = m_prose[index].key;
        if (m_guillemetsPointOut && (mark == u"«" || mark == u"»"))
            return mark == u"«";
        const Term &next = m_prose[index + 1];
        const bool leansRight =
            !next.followsSpace && !next.isBreak() && !QStringView(u",.;:!?)").contains(next.key);
        if (m_prose[index].followsSpace == leansRight)
            return leansRight;
        const bool isSpacedGuillemet = m_prose[index].followsSpace && (mark == u"«" || mark == u"»");
        return isSpacedGuillemet ? mark == u"«" : !isInsideOne && !next.isBreak() && mark != u"”";
    }

    [[nodiscard]] bool mayBeInches(qsizetype index) const
    {
        const Term &before = m_prose[index - 1];
        return !m_prose[index].followsSpace && !before.isBreak() && !before.isPunctuation()
               && before.key.back().isNumber() && QStringView(u"\"”").contains(m_prose[index].key);
    }

    void read(Phrase paragraph)
    {
        const Term &first = m_prose[paragraph.start];
        // In French one pair of marks holds a whole exchange, in which a dash opens each turn.
        const bool isTurn = QStringView(u"—–―-").contains(first.key) || followsDash(paragraph.start);
        // A speaker may read out a letter or a verse, which is set off and has no marks.
        const bool isSetOff = (first.isEmphasised || first.isQuoted) && m_lastSeen + 1 == paragraph.start;
        if (isTurn || isSetOff)
            m_lastSeen = paragraph.end;
        else if (first.isDisplay || paragraph.start - m_lastSeen > longestQuotation)
            giveUp();
        // A speech that runs over paragraphs may open each of them, with either guillemet.
        if (first.key == u"»" && !opens(paragraph.start, false)) {
            m_lastSeen = paragraph.end;
            ++paragraph.start;
        } else if (isDoubleQuote(first) && m_lastSeen + 1 == paragraph.start) {
            m_carried = -1;
        }
        std::vector<qsizetype> open = pairWithin(paragraph);
        if (open.empty())
            return;
        giveUp();
        m_carried = open.back();
        m_lastSeen = paragraph.end;
        unpaired.insert(unpaired.end(), open.begin(), open.end() - 1);
    }

    /// A hyphen that opens a turn may have been read as the mark of a list.
    [[nodiscard]] bool followsDash(qsizetype index) const
    {
        return QStringView(m_prose.text()).first(m_prose[index].range.start).endsWith(u"\n- ");
    }

    /// Returns the marks that are left open.
    std::vector<qsizetype> pairWithin(Phrase paragraph)
    {
        std::vector<qsizetype> open;
        int doubtful = 0; // Quotations that were closed by what may be a sign for inches.
        for (qsizetype i = paragraph.start; i < paragraph.end; ++i) {
            if (!isDoubleQuote(m_prose[i]))
                continue;
            const bool isInches = mayBeInches(i);
            if (!isInches && opens(i, !open.empty())) {
                if (m_prose[m_carried].key != u"«")
                    giveUp();
                open.push_back(i);
            } else if (!open.empty()) {
                open.pop_back();
                doubtful += int(isInches);
            } else if (doubtful > 0 && !isInches) {
                --doubtful;
            } else if (std::exchange(m_carried, -1) < 0 && !isInches) {
                unpaired.push_back(i);
            }
        }
        return open;
    }

    void giveUp()
    {
        if (m_carried >= 0)
            unpaired.push_back(std::exchange(m_carried, -1));
    }

    const Prose &m_prose;
    bool m_guillemetsPointOut;
    qsizetype m_carried = -1; ///< A mark that an earlier paragraph left open.
    qsizetype m_lastSeen = 0; ///< The end of the last paragraph that is surely within its quotation.
};

Findings findUnpairedMarks(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    const auto report = [&](const std::vector<qsizetype> &marks, const QString &reason) {
        for (const qsizetype index : marks) {
            // A mark alone is too small to see, so its neighbour is marked with it.
            const Phrase pair =
                prose[index].followsSpace ? Phrase{index, index + 2} : Phrase{index - 1, index + 1};
            findings.push_back({prose.rangeOf(pair.clampedTo(prose.sentenceAround(index))), reason});
        }
    };
    report(findUnpairedBrackets(prose),
           Tr::tr("This bracket has no partner in its paragraph, so the reader cannot tell what it holds."));
    report(QuotePairer(prose, draft.language).unpaired,
           Tr::tr("This quotation mark has no partner, so the reader cannot tell which words are quoted."));
    return findings;
}

} // namespace

Rule unpairedMarksRule()
{
    return {.id = "unpaired-marks",
            .name = Tr::tr("Unpaired marks"),
            .summary = Tr::tr("A quotation mark or a bracket without its partner"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Error,
            .languages = Rule::Languages::All,
            .check = findUnpairedMarks};
}

} // namespace stet

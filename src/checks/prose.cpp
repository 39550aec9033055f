#include "checks/prose.h"

#include "checks/dialogue.h"
#include "checks/wordset.h"
#include "manuscript/fountain.h"
#include "manuscript/markdown.h"
#include "text/characters.h"
#include "text/sentences.h"

namespace stet {
namespace {

constexpr QChar standIn = QChar::ObjectReplacementCharacter;

/// A paragraph as it is read aloud: without its markup, and with one stand-in for each piece of code.
struct BareParagraph {
    struct Origin {
        Range range;
        bool isEmphasised = false;
    };

    BareParagraph(QStringView source, const Block &block)
    {
        origins.reserve(source.size());
        if (block.element == Element::None) {
            readMarkdown(source);
            return;
        }
        isQuotation = block.isSpeech();
        for (const fountain::Run &run : fountain::findRuns(source, block.element)) {
            if (run.role == fountain::Run::Role::Printed)
                copy(source, run.range, run.isItalic ? Style::Emphasis : Styles());
            else if (run.role == fountain::Run::Role::Hidden)
                addStandIn(run.range);
        }
    }

    void addStandIn(Range range)
    {
        text.append(standIn);
        origins.push_back({range});
    }

    void readMarkdown(QStringView source)
    {
        const StyledParagraph styled = styleParagraph(source);
        isQuotation = styled.isQuotation;
        qsizetype done = 0;
        for (const StyledRun &run : styled.runs) {
            copy(source, {done, run.range.start}, {});
            done = run.range.end;
            const QStringView signs = run.range.of(source);
            if (run.styles.testAnyFlags(Style::Code | Style::Address | Style::Struck)
                || signs.contains(u"<br")) {
                addStandIn(run.range);
            } else if (run.styles.testFlag(Style::Entity)) {
                readEntities(source, run.range);
            } else if (!run.styles.testAnyFlags(Style::Markup | Style::Footnote)) {
                copy(source, run.range, run.styles);
            }
        }
        copy(source, {done, source.size()}, {});
    }

    void readEntities(QStringView source, Range range)
    {
        for (const QStringView name : range.of(source).tokenize(u';', Qt::SkipEmptyParts)) {
            const qsizetype start = name.begin() - source.begin();
            const Range entity{start, std::min(start + name.size() + 1, range.end)};
            const QString character = name.size() > 1 ? decodeEntity(entity.of(source)) : QString();
            text.append(character.size() == 1 ? character.front() : standIn);
            origins.push_back({entity});
        }
    }

    void copy(QStringView source, Range range, Styles styles)
    {
        text.append(range.of(source));
        for (qsizetype i = range.start; i < range.end; ++i)
            origins.push_back({{i, i + 1}, styles.testFlag(Style::Emphasis)});
    }

    QString text;
    std::vector<Origin> origins; ///< One for each unit of `text`.
    bool isQuotation = false;
};

struct TermEnd {
    qsizetype end = 0;
    Term::Kind kind = Term::Kind::Punctuation;
};

bool isInnerSign(QStringView text, qsizetype position, QStringView signs)
{
    return signs.contains(text[position]) && isWordCharacter(codePointAt(text, position + 1));
}

TermEnd readPiece(QStringView text, qsizetype start)
{
    const char32_t first = codePointAt(text, start);
    const bool isHandle = isInnerSign(text, start, u"@#\\");
    if (!isWordCharacter(first) && !isHandle)
        return {start + unitCount(first),
                first == standIn.unicode() ? Term::Kind::Opaque : Term::Kind::Punctuation};

    const bool isNumber = QChar::isNumber(first);
    bool isCode = isHandle;
    qsizetype end = start + unitCount(first);
    while (end < text.size() && !isUnspaced(first)) {
        const char32_t c = codePointAt(text, end);
        if (isWordCharacter(c) && !isUnspaced(c))
            isCode |= QChar::isDigit(c);
        else if (isInnerSign(text, end, u"._@\\="))
            isCode = true;
        else if (!isInnerSign(text, end, u"'’-\u00AD")
                 && !(isNumber && isInnerSign(text, end, u",:") && text[end + 1].isDigit()))
            break;
        end += unitCount(c);
    }
    if (isNumber)
        return {end, Term::Kind::Number};
    return {end, isCode ? Term::Kind::Opaque : Term::Kind::Word};
}

} // namespace

Prose::Prose(QString text, const QList<Block> &blocks) : m_text(std::move(text))
{
    // Growing would hold the table twice over, and for a book it is the largest thing that Stet makes.
    constexpr qsizetype charactersPerTerm = 4;
    if (!blocks.isEmpty())
        m_terms.reserve((blocks.last().range.end - blocks.first().range.start) / charactersPerTerm);
    for (const Block &block : blocks) {
        using enum Block::Kind;
        if (block.kind == Prose || block.kind == Heading || block.kind == Table)
            readBlock(block);
        else if (block.element == Element::Character)
            m_speakers.append(fountain::speakerOf(block.range.of(m_text)));
    }
}

void Prose::readBlock(const Block &block)
{
    const BareParagraph bare(block.range.of(m_text), block);
    const std::vector<Range> sentences = findSentences(bare.text);
    const std::vector<Speech> speeches = findDialogue(bare.text);
    auto speech = speeches.cbegin();
    const qsizetype paragraphStart = size();
    qsizetype position = 0;
    for (const Range sentence : sentences) {
        const qsizetype sentenceStart = size();
        bool hasOpened = false;
        while ((position = trimRange(bare.text, {position, bare.text.size()}).start) < sentence.end) {
            const auto [end, kind] = readPiece(bare.text, position);
            while (speech != speeches.cend() && speech->range.end <= position)
                ++speech;
            const Range range{bare.origins[position].range.start, bare.origins[end - 1].range.end};
            append({.range = range.shifted(block.range.start),
                    .kind = kind,
                    .followsSpace = position == 0 || bare.text[position - 1].isSpace(),
                    .opensSentence = kind != Term::Kind::Punctuation && !std::exchange(hasOpened, true),
                    .isCapitalised = bare.text[position].isUpper(),
                    .isQuoted =
                        bare.isQuotation || (speech != speeches.cend() && speech->range.contains(position)),
                    .isEmphasised = bare.origins[position].isEmphasised,
                    .isDisplay = block.kind != Block::Kind::Prose || block.element == Element::Parenthetical
                                 || block.element == Element::Centred,
                    .mayRunOn = block.element == Element::Action},
                   Range{position, end}.of(bare.text));
            position = end;
        }
        if (size() > sentenceStart)
            m_sentences.push_back({sentenceStart, size()});
    }
    if (size() == paragraphStart)
        return;
    m_paragraphs.push_back({paragraphStart, size()});
    m_terms.push_back({.range = {block.range.end, block.range.end}});
}

void Prose::append(Term term, QStringView written)
{
    // Most words are their own key, which saves making one.
    auto entry = m_concordance.find(written);
    if (entry == m_concordance.end()) {
        QString key = keyOf(written);
        entry = m_concordance.find(key);
        if (entry == m_concordance.end())
            entry = m_concordance.emplace(m_keys.emplace_back(std::move(key)));
    }
    entry->push_back(size());
    term.key = entry.key();
    m_terms.push_back(term);
}

Range Prose::rangeOf(Phrase phrase) const
{
    return {m_terms[phrase.start].range.start, m_terms[phrase.end - 1].range.end};
}

qsizetype Prose::wordsIn(Phrase phrase) const
{
    return std::ranges::count_if(terms(phrase),
                                 [](const Term &term) { return !term.isPunctuation() && !term.isBreak(); });
}

QString Prose::quote(Phrase phrase) const
{
    QString words;
    for (const Term &term : terms(phrase)) {
        if (term.followsSpace && !words.isEmpty())
            words.append(u' ');
        words.append(term.range.of(m_text));
    }
    return words;
}

qsizetype Prose::indexAt(qsizetype position) const
{
    return std::ranges::upper_bound(m_terms, position, {}, [](const Term &term) { return term.range.end; })
           - m_terms.begin();
}

Phrase Prose::sentenceAround(qsizetype index) const
{
    const auto found = std::ranges::upper_bound(m_sentences, index, {}, &Phrase::end);
    return found != m_sentences.end() && found->contains(index) ? *found : Phrase{index, index};
}

std::span<const qsizetype> Prose::occurrences(QStringView key) const
{
    const auto found = m_concordance.find(key);
    return found == m_concordance.end() ? std::span<const qsizetype>() : std::span(*found);
}

} // namespace stet

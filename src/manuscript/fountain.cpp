#include "manuscript/fountain.h"

#include "text/characters.h"

#include <QRegularExpression>

#include <span>

namespace stet::fountain {
namespace {

/// A line with its notes and boneyards taken out, or one of those that stands by itself.
struct Line {
    Range range;
    QString shown;
    Element hiddenAs = Element::None;

    [[nodiscard]] bool isHidden() const { return hiddenAs != Element::None; }
    [[nodiscard]] bool isBlank() const { return QStringView(shown).trimmed().isEmpty(); }
};

class LineCutter {
public:
    explicit LineCutter(QStringView text) : m_text(text)
    {
        for (const Range span : findHidden(text)) {
            readShown(span.start);
            const Element kind = text[span.start] == u'[' ? Element::Note : Element::Boneyard;
            if (span.of(text).contains(u'\n')) {
                endLine(span.start, true);
                lines.push_back({span, {}, kind});
                m_line.range.start = span.end;
                m_isRest = true;
            } else {
                m_line.hiddenAs = kind;
            }
            m_position = span.end;
        }
        readShown(text.size());
        endLine(text.size(), false);
    }

    std::vector<Line> lines;

private:
    void readShown(qsizetype end)
    {
        const QStringView head = m_text.first(end);
        for (qsizetype next = 0; (next = head.indexOf(u'\n', m_position)) >= 0; m_position = next + 1) {
            m_line.shown.append(Range{m_position, next}.of(m_text));
            endLine(next, false);
        }
        m_line.shown.append(head.sliced(m_position));
    }

    void endLine(qsizetype end, bool isCutShort)
    {
        Line line = std::exchange(m_line, {.range = {end + 1, end + 1}});
        line.range.end = end;
        if (!line.isBlank())
            line.hiddenAs = Element::None;
        // The nothing between a boneyard and the edge of its line is no blank line.
        const bool isScrap = std::exchange(m_isRest, false) || isCutShort;
        if (!isScrap || line.isHidden() || !line.isBlank())
            lines.push_back(std::move(line));
    }

    QStringView m_text;
    qsizetype m_position = 0;
    Line m_line;
    bool m_isRest = false;
};

bool isUpperCase(QStringView words)
{
    return std::ranges::any_of(words, [](QChar c) { return c.isUpper(); })
           && std::ranges::none_of(words, [](QChar c) { return c.isLower(); });
}

bool opensLikeHeading(QStringView line)
{
    static const QRegularExpression prefix(R"(^(INT\.?/EXT|EXT\.?/INT|INT|EXT|EST|I\.?/E|E\.?/I)[. ])",
                                           QRegularExpression::CaseInsensitiveOption);
    return prefix.match(line.toString()).hasMatch();
}

bool looksLikeCue(QStringView line)
{
    if (line.endsWith(u'^'))
        line = line.chopped(1).trimmed();
    const QStringView name = line.left(line.indexOf(u'('));
    return isUpperCase(name) && !name.contains(u'^') && (name.size() == line.size() || line.endsWith(u')'));
}

/// Any key may stand on a title page. One that is not usual needs a second to tell it from "FADE IN:".
bool opensTitlePage(std::span<const Line> lines)
{
    static const QRegularExpression usualKey(
        R"(^(title|credit|authors?|written by|source|draft date|draft|date|contact|copyright|notes|revision|format|episode|series|season)\s*:)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anyKey(R"(^\p{L}[\p{L}\d #-]{0,30}:)");
    int keys = 0;
    for (const Line &line : lines) {
        if (line.isBlank())
            break;
        if (line.shown.contains(usualKey))
            return true;
        if (line.shown.contains(anyKey))
            keys += int(!isUpperCase(QStringView(line.shown).first(line.shown.indexOf(u':'))));
        else if (&line == &lines.front() || !line.shown.front().isSpace())
            return false;
    }
    return keys > 1;
}

/// What a line is by its first character, wherever outside a speech it stands.
Element markedElement(QStringView line)
{
    switch (line.front().unicode()) {
    case u'!':
        return Element::Action;
    case u'@':
        return Element::Character;
    case u'~':
        return Element::Lyric;
    case u'#':
        return Element::Section;
    case u'>':
        return line.endsWith(u'<') ? Element::Centred : Element::Transition;
    case u'=':
        return line.size() >= 3 && line.count(u'=') == line.size() ? Element::PageBreak : Element::Synopsis;
    default:
        return Element::None;
    }
}

Block::Kind kindOfElement(Element element)
{
    switch (element) {
    case Element::SceneHeading:
    case Element::Section:
        return Block::Kind::Heading;
    case Element::Character:
    case Element::Transition:
        return Block::Kind::Cue;
    case Element::PageBreak:
        return Block::Kind::SceneBreak;
    case Element::Synopsis:
    case Element::Note:
    case Element::Boneyard:
    case Element::TitlePage:
        return Block::Kind::Metadata;
    default:
        return Block::Kind::Prose;
    }
}

class ElementReader {
public:
    explicit ElementReader(QStringView text) : m_lines(LineCutter(text).lines)
    {
        for (size_t i = 0; i < m_lines.size(); ++i) {
            const Line &line = m_lines[i];
            if (line.isHidden()) {
                add(line, line.hiddenAs);
            } else if (!line.isBlank()) {
                m_above = classify(i);
                m_hasBegun = true;
                m_isInSpeech = m_above == Element::Character || (m_isInSpeech && isSpoken(m_above));
                add(line, m_above);
            } else if (!m_isInSpeech || line.shown != u"  ") { // Two spaces keep a speech open.
                m_above = Element::None;
                m_isInSpeech = false;
            }
        }
    }

    QList<Block> blocks;

private:
    static bool isSpoken(Element element)
    {
        return element == Element::Dialogue || element == Element::Parenthetical || element == Element::Lyric;
    }

    [[nodiscard]] Element classify(size_t index) const
    {
        const QString &whole = m_lines[index].shown;
        const QStringView line = QStringView(whole).trimmed();
        if (m_above == Element::TitlePage
            || (!m_hasBegun && opensTitlePage(std::span(m_lines).subspan(index))))
            return Element::TitlePage;
        const bool isBlankAbove = m_above == Element::None || m_lines[index - 1].isHidden();
        const bool isBlankBelow = index + 1 == m_lines.size() || m_lines[index + 1].isBlank();
        const bool isForcedHeading = line.front() == u'.' && isWordCharacter(codePointAt(line, 1));
        const bool mayBeHeading = isBlankAbove || m_above == Element::Section || m_above == Element::Synopsis
                                  || m_above == Element::PageBreak;
        if (mayBeHeading && (isForcedHeading || (isBlankBelow && opensLikeHeading(line))))
            return Element::SceneHeading;
        if (m_isInSpeech)
            return spokenElement(line);
        if (const Element marked = markedElement(line); marked != Element::None)
            return marked;
        if (isBlankAbove && isBlankBelow && whole.endsWith(u"TO:") && isUpperCase(line))
            return Element::Transition;
        return isBlankAbove && looksLikeCue(line) && hasSpeechBelow(index) ? Element::Character
                                                                           : Element::Action;
    }

    static Element spokenElement(QStringView line)
    {
        if (line.front() == u'~')
            return Element::Lyric;
        return line.front() == u'(' && line.back() == u')' ? Element::Parenthetical : Element::Dialogue;
    }

    [[nodiscard]] bool hasSpeechBelow(size_t index) const
    {
        const auto next = std::find_if_not(m_lines.begin() + qsizetype(index) + 1, m_lines.end(),
                                           std::mem_fn(&Line::isHidden));
        return next != m_lines.end() && (!next->isBlank() || next->shown == u"  ");
    }

    void add(const Line &line, Element element)
    {
        const bool runsOn = element == Element::Action || element == Element::Dialogue
                            || element == Element::TitlePage || element == Element::Lyric;
        if (runsOn && !blocks.isEmpty() && blocks.last().element == element
            && blocks.last().range.end + 1 == line.range.start) {
            blocks.last().range.end = line.range.end;
            return;
        }
        Block block{.range = line.range, .kind = kindOfElement(element), .element = element};
        const QStringView words = QStringView(line.shown).trimmed();
        if (element == Element::SceneHeading) {
            block.level = sceneHeadingLevel;
        } else if (element == Element::Section) {
            const auto hashes =
                std::ranges::find_if(words, [](QChar c) { return c != u'#'; }) - words.begin();
            block.level = int(std::min<qsizetype>(hashes, sceneHeadingLevel - 1));
        } else if (element == Element::Character) {
            if (words.endsWith(u'^') && pairLastSpeech())
                block.column = Column::Right;
            m_column = block.column;
        } else if (m_isInSpeech && !line.isHidden()) {
            block.column = m_column;
        }
        blocks.append(block);
    }

    /// Puts the speech just above in the left column, if there is one and it is not paired already.
    bool pairLastSpeech()
    {
        const auto cue = std::find_if(blocks.rbegin(), blocks.rend(), [](const Block &block) {
            return !isSpoken(block.element) && block.kind != Block::Kind::Metadata;
        });
        if (cue == blocks.rend() || cue->element != Element::Character || cue->column != Column::Whole)
            return false;
        for (auto block = std::prev(cue.base()); block != blocks.end(); ++block) {
            if (block->kind != Block::Kind::Metadata)
                block->column = Column::Left;
        }
        return true;
    }

    std::vector<Line> m_lines;
    Element m_above = Element::None; ///< The last line that is not hidden; none if it is blank.
    Column m_column = Column::Whole;
    bool m_isInSpeech = false;
    bool m_hasBegun = false;
};

} // namespace

QList<Block> findElements(QStringView text)
{
    return ElementReader(text).blocks;
}

QHash<QString, QString> readTitlePage(QStringView block)
{
    QHash<QString, QString> fields;
    QString key;
    for (QStringView line : block.tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (const qsizetype colon = line.indexOf(u':'); colon > 0 && !line.front().isSpace()) {
            key = line.first(colon).trimmed().toString().toLower();
            line = line.sliced(colon + 1);
        }
        QString &value = fields[key];
        if (!value.isEmpty())
            value.append(u'\n');
        value.append(line.trimmed());
    }
    return fields;
}

} // namespace stet::fountain

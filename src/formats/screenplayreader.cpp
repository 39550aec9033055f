#include "formats/screenplayreader.h"

#include "manuscript/fountain.h"
#include "text/characters.h"

namespace stet::rich {
namespace {

class ScreenplayReader {
public:
    ScreenplayReader(const Manuscript &manuscript, Losses &losses)
        : m_manuscript(manuscript), m_losses(losses)
    {
    }

    Text read()
    {
        m_text = {.title = m_manuscript.title(), .layout = Layout::Screenplay};
        for (const Block &block : m_manuscript.blocks()) {
            if (block.element == Element::TitlePage)
                addTitlePage(block);
            else if (block.element == Element::PageBreak)
                m_breaksPage = true;
            else if (block.element == Element::Section || block.kind == Block::Kind::Metadata)
                m_losses.add(Loss::Aside);
            else
                addElement(block);
        }
        return std::move(m_text);
    }

private:
    /// The fields are printed in their customary order, so their positions only count on from the block's.
    void addTitlePage(const Block &block)
    {
        QHash<QString, QString> fields = fountain::readTitlePage(block.range.of(m_manuscript.text()));
        m_text.author = fountain::printedText(fields.value("author", fields.value("authors")), block.element)
                            .simplified();
        qsizetype position = block.range.start;
        const auto addFields = [&](Role role, const QStringList &keys) {
            QStringList values;
            for (const QString &key : keys)
                values.append(fields.take(key));
            values.removeAll(QString());
            const QString lines = values.join(u'\n');
            add(paragraphOf(lines, block.element, std::exchange(position, position + lines.size() + 1),
                            role));
        };
        addFields(Role::Title, {"title"});
        addFields(Role::Byline, {"credit"});
        addFields(Role::Byline, {"author", "authors"});
        addFields(Role::Byline, {"source"});
        fields.remove("format");
        QStringList others = fields.keys();
        others.sort();
        addFields(Role::Contact, QStringList{"draft date", "date", "revision"} + others);
        m_breaksPage = true;
    }

    void addElement(const Block &block)
    {
        const QStringView source = block.range.of(m_manuscript.text());
        Paragraph paragraph = paragraphOf(source, block.element, block.range.start, roleOf(block));
        paragraph.isSecondVoice = block.element == Element::Character && block.column == Column::Right;
        if (block.element == Element::SceneHeading)
            paragraph.sceneNumber = fountain::sceneNumber(source);
        const Role role = paragraph.format.role;
        m_speechEnd = role == Role::Character || role == Role::Parenthetical || role == Role::Dialogue
                          ? std::optional(block.range.end)
                          : std::nullopt;
        add(paragraph);
    }

    [[nodiscard]] Role roleOf(const Block &block) const
    {
        static const QMap<Element, Role> roles{
            {Element::SceneHeading, Role::SceneHeading},   {Element::Character, Role::Character},
            {Element::Parenthetical, Role::Parenthetical}, {Element::Dialogue, Role::Dialogue},
            {Element::Transition, Role::Transition},       {Element::Centred, Role::Centred}};
        const bool isSungInSpeech =
            block.element == Element::Lyric && m_speechEnd
            && !Range{*m_speechEnd, block.range.start}.of(m_manuscript.text()).contains(u"\n\n");
        return isSungInSpeech ? Role::Dialogue : roles.value(block.element, Role::Action);
    }

    /// Only action keeps its indent.
    Paragraph paragraphOf(QStringView source, Element element, qsizetype position, Role role)
    {
        Paragraph paragraph{.format = {role}};
        Range shown = trimRange(source, wholeOf(source));
        if (element == Element::Action)
            shown.start = 0;
        for (const fountain::Run &run : fountain::findRuns(source, element)) {
            if (run.role == fountain::Run::Role::Hidden)
                m_losses.add(Loss::Aside);
            if (run.role != fountain::Run::Role::Printed)
                continue;
            Looks looks;
            looks.setFlag(Look::Bold, run.isBold)
                .setFlag(Look::Underlined, run.isUnderlined)
                .setFlag(Look::Italic, run.isItalic || element == Element::Lyric);
            const Range range = run.range.clampedTo(shown);
            paragraph.append(
                {.text = range.of(source).toString(), .looks = looks, .position = position + range.start});
        }
        paragraph.end = position + shown.end;
        return paragraph;
    }

    void add(Paragraph paragraph)
    {
        if (paragraph.isBlank())
            return;
        paragraph.startsPage = std::exchange(m_breaksPage, false) && !m_text.paragraphs.isEmpty();
        m_text.paragraphs.append(paragraph);
    }

    const Manuscript &m_manuscript;
    Losses &m_losses;
    Text m_text;
    bool m_breaksPage = false;
    std::optional<qsizetype> m_speechEnd; ///< If the last element was part of a speech.
};

} // namespace

Text readScreenplay(const Manuscript &manuscript, Losses &losses)
{
    return ScreenplayReader(manuscript, losses).read();
}

} // namespace stet::rich

#include "formats/docx/storyreader.h"

#include "formats/docx/fields.h"
#include "formats/docx/paragraphformat.h"
#include "formats/rich/structure.h"
#include "formats/rich/symbolfonts.h"

namespace stet::docx {
namespace {

using rich::Run;

/// What encloses the element at hand.
struct Surroundings {
    rich::Tracking tracking;
    QString link;
    std::optional<rich::Cell> cell;
    rich::Looks looks; ///< These three are from the paragraph's style.
    bool isHidden = false;
    QString font;
};

/// A run's looks, and those that it had before a tracked change of format.
struct RunFormat {
    RunProperties properties;
    std::optional<RunProperties> former;
    int revision = -1;
};

/// The like for a paragraph.
struct MarkFormat {
    ParagraphProperties properties;
    std::optional<ParagraphProperties> former;
    int revision = -1;
    rich::Tracking tracking;
};

class StoryReader {
public:
    StoryReader(XmlReader &xml, const Relationships &relationships, ReadState &state)
        : m_xml(xml), m_relationships(relationships), m_state(state)
    {
    }

    rich::Paragraphs read(const Surroundings &around = {})
    {
        readChildren(around);
        if (!m_runs.isEmpty())
            m_paragraphs.append({.runs = m_runs, .format = {.cell = around.cell}});
        rich::dropCommonIndent(m_paragraphs, m_indented);
        return m_paragraphs + m_floating;
    }

private:
    void readChildren(const Surroundings &around)
    {
        m_xml.forEachChild([&] { readElement(around); });
    }

    /// An element that is not known is read for the words within it.
    void readElement(Surroundings around)
    {
        if (m_xml.is(u"r"))
            return readRun(around);
        if (m_xml.is(u"p"))
            return readParagraph(around);
        if (m_xml.is(u"tbl"))
            return readTable(around);
        if (m_xml.is(u"AlternateContent"))
            return readAlternatives([&] { readElement(around); });
        if (m_xml.is(u"commentRangeStart") || m_xml.is(u"commentRangeEnd"))
            return addCommentMark();
        if (m_xml.name().endsWith(u"Pr"))
            return;
        if (m_xml.is(u"hyperlink"))
            around.link = m_fields.linkTo(m_relationships.value(m_xml.attribute(u"id")).target,
                                          m_xml.attribute(u"anchor"));
        else if (m_xml.is(u"fldSimple"))
            around.link = m_fields.linkIn(m_xml.attribute(u"instr"), around.link);
        else if (m_xml.is(u"oMath") || m_xml.is(u"altChunk"))
            m_state.losses.add(m_xml.is(u"oMath") ? Loss::Equation : Loss::Object);
        readTracking(around.tracking);
        readChildren(around);
    }

    /// Reads only one of the forms in which the same thing is given. Word's own for an emoji has no text.
    template<typename Visitor>
    void readAlternatives(Visitor visit)
    {
        bool isRead = false;
        m_xml.forEachChild([&] {
            if (!m_xml.attribute(u"Requires").contains(u"w16se") && !std::exchange(isRead, true))
                m_xml.forEachChild(visit);
        });
    }

    void readTracking(rich::Tracking &tracking)
    {
        if (m_xml.is(u"ins") || m_xml.is(u"moveTo") || m_xml.is(u"cellIns"))
            tracking.insertion = addRevision();
        else if (m_xml.is(u"del") || m_xml.is(u"moveFrom") || m_xml.is(u"cellDel"))
            tracking.deletion = addRevision();
    }

    int addRevision()
    {
        constexpr qsizetype longestName = 255;
        charge(1, 0);
        m_state.revisions.append(
            {m_xml.attribute(u"author").left(longestName), m_xml.name().startsWith(u"move")});
        return int(m_state.revisions.size()) - 1;
    }

    void readParagraph(Surroundings around)
    {
        MarkFormat mark;
        m_xml.forEachChild([&] {
            if (!m_xml.is(u"pPr"))
                return readElement(around);
            mark = readMarkFormat();
            const NamedStyle style = m_state.styles.find(mark.properties.style);
            const bool isPlain =
                !style.role && !style.isQuotation && style.paragraph.outlineLevel.value_or(9) == 9;
            around.looks = isPlain ? style.looks : rich::Looks();
            around.isHidden = style.isHidden.value_or(false);
            around.font = style.font;
        });
        if (const QString hidden = std::exchange(m_hidden, {}); !hidden.isEmpty()) {
            m_state.losses.add(Loss::HiddenText, hidden);
            if (m_runs.isEmpty())
                return;
        }
        rich::Paragraph paragraph{.runs = std::exchange(m_runs, {}),
                                  .tracking = mark.tracking.within(around.tracking)};
        const QString words = paragraph.plainText();
        const rich::Format previous = m_paragraphs.isEmpty() ? rich::Format() : m_paragraphs.last().format;
        const Purpose purpose =
            purposeOf(mark.properties, words, previous, !paragraph.tracking.isInserted(), m_state);
        if (mark.former && !paragraph.tracking.isTracked()) {
            // A new format is a new mark in place of the old.
            const Purpose former = purposeOf(*mark.former, words, previous, false, m_state);
            if (former.format != purpose.format && former.label == purpose.label) {
                paragraph.tracking = {.deletion = mark.revision};
                addParagraph(paragraph, former, around);
                return addParagraph({.tracking = {.insertion = mark.revision}},
                                    {purpose.format, purpose.number, purpose.list}, around);
            }
        }
        addParagraph(paragraph, purpose, around);
    }

    MarkFormat readMarkFormat()
    {
        MarkFormat mark;
        m_xml.forEachChild([&] {
            if (m_xml.is(u"rPr")) {
                m_xml.forEachChild([&] { readTracking(mark.tracking); });
            } else if (m_xml.is(u"pPrChange")) {
                mark.revision = addRevision();
                mark.former.emplace();
                m_xml.forEachChild([&] { m_xml.forEachChild([&] { mark.former->read(m_xml); }); });
            } else {
                mark.properties.read(m_xml);
            }
        });
        return mark;
    }

    void addParagraph(rich::Paragraph paragraph, const Purpose &purpose, const Surroundings &around)
    {
        if (!purpose.label.isEmpty())
            paragraph.runs.prepend({.text = purpose.label + u' ', .tracking = paragraph.tracking});
        paragraph.format = purpose.format;
        paragraph.number = purpose.number;
        paragraph.list = purpose.list;
        if (around.cell && !paragraph.runs.isEmpty())
            rich::spellOutListMark(paragraph);
        if (around.cell)
            paragraph.format = {.cell = around.cell};
        // An empty paragraph matters only as the end of one that may lose its own mark.
        const bool endsTracked = !m_paragraphs.isEmpty() && m_paragraphs.last().tracking.isTracked();
        if (!paragraph.runs.isEmpty() || paragraph.tracking.isTracked() || endsTracked) {
            charge(1, purpose.label.size());
            if (purpose.isOnlyIndented)
                m_indented.append(m_paragraphs.size());
            paragraph.blanksAbove = std::exchange(m_blanks, 0);
            m_paragraphs.append(paragraph);
        } else {
            ++m_blanks;
        }
        m_paragraphs += std::exchange(m_floating, {});
    }

    void readTable(const Surroundings &around)
    {
        if (around.cell)
            m_state.losses.add(Loss::TableShape);
        rich::Cell cell{-1, 0};
        rich::Tracking row;
        m_xml.forEachDescendant([&] {
            if (m_xml.is(u"tr")) {
                cell = {cell.row + 1, 0};
                row = around.tracking;
            } else if (m_xml.is(u"gridBefore")) {
                cell.column = std::clamp(m_xml.value().toInt(), 0, rich::mostColumns);
            } else if (m_xml.is(u"tc")) {
                const int span = readCell({.tracking = row, .cell = around.cell.value_or(cell)});
                cell.column = std::min(cell.column + span, rich::mostColumns);
            } else if (m_xml.is(u"commentRangeStart") || m_xml.is(u"commentRangeEnd")) {
                addCommentMark();
            } else {
                readTracking(row);
            }
        });
    }

    /// Returns how many columns it takes.
    int readCell(Surroundings around)
    {
        int span = 1;
        m_xml.forEachChild([&] {
            if (!m_xml.is(u"tcPr"))
                return readElement(around);
            m_xml.forEachChild([&] {
                readTracking(around.tracking);
                if (m_xml.is(u"gridSpan"))
                    span = std::clamp(m_xml.value().toInt(), 1, rich::mostColumns);
                if (m_xml.is(u"vMerge") || (m_xml.is(u"gridSpan") && span > 1))
                    m_state.losses.add(Loss::TableShape);
            });
        });
        return span;
    }

    void readRun(const Surroundings &around)
    {
        RunFormat format;
        m_xml.forEachChild([&] {
            if (m_xml.is(u"rPr"))
                format = readRunFormat();
            else
                readRunContent(around, format);
        });
    }

    RunFormat readRunFormat()
    {
        RunFormat format;
        m_xml.forEachChild([&] {
            if (!m_xml.is(u"rPrChange"))
                return format.properties.read(m_xml);
            format.revision = addRevision();
            format.former.emplace();
            m_xml.forEachDescendant([&] { format.former->read(m_xml); });
        });
        return format;
    }

    void readRunContent(const Surroundings &around, const RunFormat &format)
    {
        static const QHash<QStringView, QChar> characters{{u"tab", u'\t'},
                                                          {u"ptab", u'\t'},
                                                          {u"br", u'\n'},
                                                          {u"cr", u'\n'},
                                                          {u"noBreakHyphen", u'\u2011'},
                                                          {u"softHyphen", u'\u00AD'}};
        if (m_xml.is(u"t") || m_xml.is(u"delText")) {
            addRun({.text = rich::fromSymbolFont(plainLine(m_xml.text()), fontOf(format.properties, around),
                                                 m_state.losses)},
                   around, format);
        } else if (characters.contains(m_xml.name())) {
            addRun({.text = characters[m_xml.name()]}, around, format);
        } else if (m_xml.is(u"sym")) {
            addRun({.text = readSymbol()}, around, format);
        } else if (m_xml.is(u"footnoteReference") || m_xml.is(u"endnoteReference")) {
            const QString note = m_xml.name().toString().remove("Reference") + m_xml.attribute(u"id");
            addRun({.text = rich::objectCharacter, .kind = Run::Kind::FootnoteMark, .target = note}, around,
                   format);
        } else if (m_xml.is(u"commentReference")) {
            addCommentMark();
        } else if (m_xml.is(u"drawing") || m_xml.is(u"pict") || m_xml.is(u"object")) {
            readDrawing(around, format);
        } else if (m_xml.is(u"AlternateContent")) {
            readAlternatives([&] { readRunContent(around, format); });
        } else if (m_xml.is(u"ruby")) {
            readRuby(around);
        } else if (m_xml.is(u"ins") || m_xml.is(u"del")) { // Within an equation's run.
            Surroundings inner = around;
            readTracking(inner.tracking);
            readRun(inner);
        } else {
            m_fields.read(m_xml);
        }
    }

    static QString plainLine(QString text)
    {
        for (QChar &c : text) {
            if (c == u'\n' || c == u'\r')
                c = u' ';
            else if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
                c = u'\n';
        }
        return text;
    }

    QString fontOf(const RunProperties &properties, const Surroundings &around)
    {
        const QString font =
            properties.font.isEmpty() ? m_state.styles.find(properties.style).font : properties.font;
        return font.isEmpty() ? around.font : font;
    }

    QString readSymbol()
    {
        const QChar symbol(m_xml.attribute(u"char").toUShort(nullptr, 16));
        if (const QString font = m_xml.attribute(u"font"); rich::isSymbolFont(font) && !symbol.isSurrogate())
            return rich::fromSymbolFont(symbol, font, m_state.losses);
        if (symbol.isPrint())
            return symbol;
        m_state.losses.add(Loss::Symbol, m_xml.attribute(u"font"));
        return symbol.category() == QChar::Other_PrivateUse ? symbol : QChar(QChar::ReplacementCharacter);
    }

    /// The reading that is printed above a word comes first in the file, and goes after it in brackets.
    void readRuby(const Surroundings &around)
    {
        QString gloss;
        m_xml.forEachChild([&] {
            if (m_xml.is(u"rt"))
                gloss = rich::plainText(readStory(m_xml, m_relationships, m_state));
            else
                readElement(around);
        });
        addRun({.text = u'(' + gloss + u')'}, around, {});
    }

    void readDrawing(const Surroundings &around, const RunFormat &format)
    {
        bool isCarried = false;
        QString description;
        m_xml.forEachDescendant([&] {
            if (m_xml.is(u"docPr") || m_xml.is(u"shape")) {
                description = m_xml.attribute(u"descr") + m_xml.attribute(u"alt");
            } else if (m_xml.is(u"blip") || m_xml.is(u"imagedata")) {
                const Relationship image =
                    m_relationships.value(m_xml.attribute(m_xml.is(u"blip") ? u"embed" : u"id"));
                addRun({.text = rich::objectCharacter,
                        .kind = Run::Kind::Image,
                        .target = image.isExternal ? QString() : image.target,
                        .description = description},
                       around, format);
                isCarried = true;
            } else if (m_xml.is(u"txbxContent")) {
                m_floating += StoryReader(m_xml, m_relationships, m_state)
                                  .read({.tracking = around.tracking, .cell = around.cell});
                m_state.losses.add(Loss::TextBox);
                isCarried = true;
            } else if (m_xml.is(u"OLEObject")) {
                isCarried = false; // Its image is only a likeness.
            }
        });
        if (!isCarried)
            m_state.losses.add(Loss::Object, description);
    }

    void addCommentMark()
    {
        charge(1, 0);
        m_runs.append(
            {.kind = m_xml.is(u"commentRangeStart") ? Run::Kind::CommentStart : Run::Kind::CommentEnd,
             .target = m_xml.attribute(u"id")});
    }

    void addRun(Run run, const Surroundings &around, const RunFormat &format)
    {
        const NamedStyle style = m_state.styles.find(format.properties.style);
        if (format.properties.isHidden.value_or(style.isHidden.value_or(around.isHidden)))
            return leaveOut(run);
        run.tracking = around.tracking;
        run.link = around.link.isEmpty() ? m_fields.link() : around.link;
        const auto looksOf = [&](const RunProperties &properties) {
            rich::Looks looks = properties.over(around.looks | m_state.styles.find(properties.style).looks);
            if (!run.link.isEmpty() || properties.style.contains(u"link", Qt::CaseInsensitive))
                looks.setFlag(rich::Look::Underlined, false);
            return run.kind == Run::Kind::Text ? looks : looks & (rich::Look::Bold | rich::Look::Italic);
        };
        run.looks = looksOf(format.properties);
        if (format.properties.isColoured && run.link.isEmpty())
            m_state.losses.add(Loss::Colour);

        // New looks are new words in place of the old.
        if (format.former && !run.tracking.isTracked() && run.kind == Run::Kind::Text
            && looksOf(*format.former) != run.looks) {
            append({.text = run.text,
                    .looks = looksOf(*format.former),
                    .link = run.link,
                    .tracking = {.deletion = format.revision}});
            run.tracking = {.insertion = format.revision};
        }
        append(run);
    }

    void leaveOut(const Run &hidden)
    {
        charge(int(hidden.kind != Run::Kind::Text), hidden.text.size());
        m_hidden += hidden.kind == Run::Kind::Text ? hidden.text : hidden.description + u' ';
        if (hidden.kind == Run::Kind::FootnoteMark)
            m_state.hiddenNotes.insert(hidden.target);
    }

    void append(const Run &run)
    {
        const bool continues = run.kind == Run::Kind::Text && !m_runs.isEmpty()
                               && m_runs.last().resembles(run) && m_runs.last().tracking == run.tracking;
        charge(int(!continues), run.text.size() + (continues ? 0 : run.link.size() + run.description.size()));
        if (continues)
            m_runs.last().text += run.text;
        else if (!run.text.isEmpty())
            m_runs.append(run);
    }

    void charge(qsizetype runs, qsizetype characters) { m_state.charge(m_xml, runs, characters); }

    XmlReader &m_xml;
    const Relationships &m_relationships;
    ReadState &m_state;
    rich::Paragraphs m_paragraphs;
    QList<qsizetype> m_indented; ///< The paragraphs that only an indent makes quotations.
    QList<Run> m_runs;           ///< Of the paragraph at hand.
    rich::Paragraphs m_floating; ///< From its text boxes.
    QString m_hidden;            ///< Its words that Word does not show.
    int m_blanks = 0;
    Fields m_fields{m_state.losses};
};

} // namespace

rich::Paragraphs readStory(XmlReader &xml, const Relationships &relationships, ReadState &state)
{
    state.charge(xml, 1, 0);
    return StoryReader(xml, relationships, state).read();
}

} // namespace stet::docx

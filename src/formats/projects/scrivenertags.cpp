#include "formats/projects/scrivenertags.h"

#include "formats/docx/stylesheet.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stet::projects {
namespace {

using rich::Role;
using rich::Run;

constexpr QStringView commentScheme = u"scrivcmt://";

rich::Paragraphs withWordsOnly(rich::Paragraphs paragraphs)
{
    for (rich::Paragraph &paragraph : paragraphs)
        paragraph.runs.removeIf([](const Run &run) { return run.kind != Run::Kind::Text; });
    return paragraphs;
}

QHash<QString, qsizetype> countRunsByLink(const rich::Paragraphs &paragraphs)
{
    QHash<QString, qsizetype> counts;
    for (const rich::Paragraph &paragraph : paragraphs) {
        for (const Run &run : paragraph.runs)
            ++counts[run.link];
    }
    return counts;
}

/// Takes the link off the run, if it is one of Scrivener's own.
QString takeInnerLink(Run &run)
{
    return run.link.startsWith(u"scriv") && run.link.contains(u"://") ? std::exchange(run.link, {})
                                                                      : QString();
}

/// A footnote's mark goes after the last of the words that link to it, and a comment around them all.
void anchorRemarks(rich::RawText &text, const ScrivenerContext &context, Losses &losses)
{
    QHash<QString, qsizetype> runsLeft = countRunsByLink(text.body);
    QHash<QString, rich::Paragraphs> footnotes;
    QSet<QString> unopened;
    for (const ScrivenerContext::Remark &remark : context.remarks) {
        const QString link = commentScheme.toString() + remark.id;
        if (remark.isFootnote && runsLeft.contains(link)) {
            footnotes.insert(link, withWordsOnly(remark.words));
        } else {
            std::ignore = text.addComment(remark.author.isEmpty() ? context.writer : remark.author,
                                          rich::plainText(remark.words), link);
            unopened.insert(link);
        }
    }
    for (rich::Paragraph &paragraph : text.body) {
        for (Run run : std::exchange(paragraph.runs, {})) {
            const QString link = takeInnerLink(run);
            if (unopened.remove(link))
                paragraph.runs.append({.kind = Run::Kind::CommentStart, .target = link});
            paragraph.runs.append(run);
            if (link.isEmpty() || --runsLeft[link] > 0)
                continue;
            if (!link.startsWith(commentScheme))
                losses.add(Loss::PageLink, run.text);
            else if (footnotes.contains(link))
                paragraph.runs.append(text.addFootnote(footnotes[link]));
            else
                paragraph.runs.append({.kind = Run::Kind::CommentEnd, .target = link});
        }
    }
}

bool isVerbatimStyle(const QString &name)
{
    static const QRegularExpression verbatim(R"(\b(code|maths?|raw)\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    return name.contains(verbatim);
}

class TagResolver {
public:
    TagResolver(rich::RawText &text, const ScrivenerContext &context, Losses &losses)
        : m_text(text), m_context(context), m_losses(losses)
    {
    }

    rich::Paragraphs resolve(const rich::Paragraphs &paragraphs)
    {
        for (const rich::Paragraph &paragraph : paragraphs) {
            if (m_open.size() == 1)
                m_isStyled = false;
            m_open.last().paragraphs.append(paragraph);
            m_open.last().paragraphs.last().runs.clear();
            readRuns(paragraph.runs);
        }
        while (m_open.size() > 1)
            endAside();
        rich::Paragraphs &body = m_open.first().paragraphs;
        for (qsizetype i = 0; i < body.size(); ++i)
            finish(body[i], i > 0 ? body[i - 1].format : rich::Format());
        return body;
    }

private:
    /// The body, or an annotation or a footnote within it.
    struct OpenStory {
        rich::Paragraphs paragraphs;
        bool isFootnote = false;
    };

    /// A tag may lie across runs.
    void readRuns(const QList<Run> &runs)
    {
        static const QRegularExpression tags(
            R"(<(?<ends>!?)\$Scr(?:_(?<kind>Ps|Cs|H)::(?<number>\d{1,4})|[^<>]{0,80})>)"
            R"(|\{\\Scrv_(?<opens>fn=|ps=|annot\s*(?:\\color=\{[^{}]{0,100}\}\s*)?\\text=)|\\end_Scrv_(?<closes>fn|ps|annot)\})"
            R"(|\{\$SCRImageLink(?:\[[^\]]{0,200}\])?=(?<picture>[^{}]{1,1000})\})");
        QString words;
        for (const Run &run : runs)
            words += run.text;
        QRegularExpressionMatchIterator matches = tags.globalMatch(words);
        qsizetype start = 0;
        qsizetype done = 0;
        for (const Run &run : runs) {
            if (run.text.isEmpty())
                add(run);
            const qsizetype end = start + run.text.size();
            while (done < end) {
                const qsizetype stop =
                    matches.hasNext() ? std::min(matches.peekNext().capturedStart(), end) : end;
                if (stop > done) {
                    add(run.sliced({done - start, stop - start}));
                    done = stop;
                } else {
                    const QRegularExpressionMatch tag = matches.next();
                    readTag(tag);
                    done = tag.capturedEnd();
                }
            }
            start = end;
        }
    }

    void readTag(const QRegularExpressionMatch &tag)
    {
        constexpr qsizetype deepestAside = 3;
        const QString kind = tag.captured("kind");
        const int number = tag.captured("ends").isEmpty() ? tag.captured("number").toInt() : -1;
        const QString opens = tag.captured("opens");
        if (kind == u"Ps")
            m_paragraphStyle = m_context.styles.value(number);
        else if (kind == u"Cs")
            m_isVerbatim = isVerbatimStyle(m_context.styles.value(number));
        else if (kind == u"H")
            m_headingLevel = std::clamp(number, 0, 6);
        else if (!opens.isEmpty() && opens != u"ps=" && m_open.size() < deepestAside)
            m_open.append({rich::Paragraphs(1), opens == u"fn="});
        else if (tag.hasCaptured("closes") && tag.captured("closes") != u"ps" && m_open.size() > 1)
            endAside();
        else if (tag.hasCaptured("picture"))
            addPicture(tag.captured("picture"));
    }

    void endAside()
    {
        const OpenStory aside = m_open.takeLast();
        add(aside.isFootnote ? m_text.addFootnote(aside.paragraphs)
                             : m_text.addComment(m_context.writer, rich::plainText(aside.paragraphs)));
    }

    /// One that is outside the project is not looked for.
    void addPicture(const QString &address)
    {
        static const QRegularExpression inProject(R"(^\$PROJECT://([\w-]+\.(\w{1,8}))$)");
        if (!m_pictures.contains(address)) {
            const QRegularExpressionMatch match = inProject.match(address);
            const QByteArray bytes = match.hasMatch()
                                         ? m_context.readPicture(match.captured(1)).value_or(QByteArray())
                                         : QByteArray();
            m_pictures.insert(address, bytes.isEmpty() ? Run() : m_text.addImage(bytes, match.captured(2)));
        }
        if (!m_pictures[address].text.isEmpty())
            return add(m_pictures[address]);
        m_losses.add(Loss::Image, QFileInfo(address).fileName());
        if (rich::Paragraph &paragraph = m_open.last().paragraphs.last();
            paragraph.isBlank() && !paragraph.format.cell)
            paragraph.format = {Role::Centred}; // The gap that it leaves is no scene break.
    }

    void add(Run run)
    {
        rich::Paragraph &paragraph = m_open.last().paragraphs.last();
        if (m_isVerbatim && run.kind == Run::Kind::Text)
            run.looks = rich::Look::Code;
        if (m_open.size() == 1 && !run.text.trimmed().isEmpty() && !std::exchange(m_isStyled, true)
            && !paragraph.format.cell)
            applyStyle(paragraph.format);
        paragraph.runs.append(run);
    }

    void applyStyle(rich::Format &format)
    {
        const docx::NamedStyle style = docx::StyleSheet().find(m_paragraphStyle);
        if (m_headingLevel > 0)
            format = {Role::Heading, m_headingLevel};
        else if (style.role == Role::Heading)
            format = {Role::Heading, std::min(style.paragraph.outlineLevel.value_or(0) + 1, 6)};
        else if (isVerbatimStyle(m_paragraphStyle))
            format = {Role::Code};
        else if (style.role == Role::Title)
            format = {Role::Title};
        else if (style.isQuotation)
            format.quoteDepth = 1;
        else if (!m_paragraphStyle.isEmpty())
            m_losses.add(Loss::OwnStyle, m_paragraphStyle);
    }

    void finish(rich::Paragraph &paragraph, const rich::Format &previous)
    {
        static const QRegularExpression placeholder(R"(<\$\w[^<>]{0,80}>)");
        const QString words = paragraph.plainText();
        if (paragraph.format.role == Role::Code) {
            constexpr int widestGap = 10;
            if (previous.role == Role::Code && paragraph.blanksAbove > 0)
                paragraph.runs.prepend({.text = QString(std::min(paragraph.blanksAbove, widestGap), u'\n')});
        } else if (!paragraph.format.cell && !words.trimmed().isEmpty() && rich::hasOnlyOrnaments(words)) {
            paragraph.format = {Role::SceneBreak};
        }
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(words))
            m_losses.add(Loss::Placeholder, match.captured());
    }

    rich::RawText &m_text;
    const ScrivenerContext &m_context;
    Losses &m_losses;
    QList<OpenStory> m_open{OpenStory()};
    QHash<QString, Run> m_pictures; ///< By their addresses. Empty for one that cannot be read.
    QString m_paragraphStyle;
    int m_headingLevel = 0;
    bool m_isVerbatim = false;
    bool m_isStyled = false; ///< A paragraph has the style that holds at its first word.
};

} // namespace

void resolveScrivenerTags(rich::RawText &text, const ScrivenerContext &context, Losses &losses)
{
    anchorRemarks(text, context, losses);
    text.body = TagResolver(text, context, losses).resolve(text.body);
}

} // namespace stet::projects

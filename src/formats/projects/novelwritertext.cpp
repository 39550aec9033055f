#include "formats/projects/novelwritertext.h"

#include "formats/docx/storyreader.h"

#include <QRegularExpression>

namespace stet::projects {
namespace {

using rich::Look;
using rich::Run;

/// Format 1.5 opens with lines of `%%~`, and 1.6 with TOML between two lines of `+++`.
QStringList linesAfterHeader(const QString &source)
{
    QStringList lines = source.split(u'\n');
    if (lines.first() == u"+++")
        lines.remove(0, lines.indexOf("+++", 1) + 1);
    while (!lines.isEmpty() && lines.first().startsWith(u"%%~"))
        lines.removeFirst();
    return lines;
}

/// Reads emphasis, shortcodes and replacements. A shortcode's look may last over the lines of a paragraph.
class ShortcodeReader {
public:
    using Footnoter = std::function<std::optional<Run>(const QString &key)>;

    ShortcodeReader(const NovelWriterContext &context, Losses &losses, Footnoter footnote)
        : m_context(context), m_losses(losses), m_footnote(std::move(footnote))
    {
    }

    QList<Run> read(const QString &text)
    {
        static const QRegularExpression signs(
            R"(\\[*_~=\[\]]|\*\*|~~|==|_|\[/?[a-zA-Z]{1,10}(?::[^\[\]\n]{0,60})?\]|<[^<>\n]{1,60}>)");
        QList<Range> marks;
        for (auto matches = signs.globalMatch(text); matches.hasNext() && marks.size() <= docx::mostRuns;) {
            const QRegularExpressionMatch match = matches.next();
            marks.append({match.capturedStart(), match.capturedEnd()});
        }
        const QSet<qsizetype> paired = pairEmphasis(text, marks);
        qsizetype done = 0;
        for (const Range mark : std::as_const(marks)) {
            add(text.sliced(done, mark.start - done));
            done = mark.end;
            const QString sign = mark.of(text).toString();
            if (paired.contains(mark.start))
                toggle(sign);
            else if (sign.startsWith(u'['))
                readShortcode(sign);
            else if (sign.startsWith(u'<'))
                add(m_context.replacements.value(sign.sliced(1).chopped(1), sign));
            else
                add(sign.sliced(int(sign.startsWith(u'\\'))));
        }
        add(text.sliced(done));
        return m_runs;
    }

private:
    /// A sign opens only before a word, and closes only after one.
    static QSet<qsizetype> pairEmphasis(QStringView text, const QList<Range> &marks)
    {
        QSet<qsizetype> paired;
        QHash<QStringView, qsizetype> open;
        for (const Range mark : marks) {
            const QStringView sign = mark.of(text);
            if (!QStringView(u"*_~=").contains(sign.front()))
                continue;
            const QChar before = mark.start > 0 ? text[mark.start - 1] : u' ';
            const QChar after = mark.end < text.size() ? text[mark.end] : u' ';
            if (open.contains(sign) && !before.isSpace() && !after.isLetterOrNumber())
                paired << open.take(sign) << mark.start;
            else if (!after.isSpace() && !before.isLetterOrNumber())
                open.insert(sign, mark.start);
        }
        return paired;
    }

    void toggle(const QString &sign)
    {
        static const QHash<QString, rich::Looks> looks{
            {"**", Look::Bold}, {"_", Look::Italic}, {"~~", Look::Struck}};
        m_looks ^= looks.value(sign);
        if (!looks.contains(sign))
            m_losses.add(Loss::Colour);
    }

    void readShortcode(const QString &sign)
    {
        static const QHash<QString, Look> looks{{"b", Look::Bold},     {"i", Look::Italic},
                                                {"s", Look::Struck},   {"u", Look::Underlined},
                                                {"sup", Look::Raised}, {"sub", Look::Lowered}};
        const QString code = sign.sliced(1).chopped(1);
        const QString name = code.section(u':', 0, 0).remove(u'/').toLower();
        if (looks.contains(name)) {
            m_looks.setFlag(looks[name], !code.startsWith(u'/'));
        } else if (name == u"m") {
            m_losses.add(Loss::Colour);
        } else if (name == u"br") {
            add("\n");
        } else if (const auto mark = name == u"footnote" ? m_footnote(code.section(u':', 1)) : std::nullopt) {
            m_runs.append(*mark);
        } else {
            if (name == u"field" || name == u"footnote")
                m_losses.add(Loss::Placeholder, sign);
            add(sign);
        }
    }

    void add(const QString &words)
    {
        if (!words.isEmpty())
            m_runs.append({.text = words, .looks = m_looks});
    }

    const NovelWriterContext &m_context;
    Losses &m_losses;
    Footnoter m_footnote;
    QList<Run> m_runs;
    rich::Looks m_looks;
};

class NovelWriterLines {
public:
    NovelWriterLines(const NovelWriterContext &context, BinderEntry &entry, Losses &losses)
        : m_context(context), m_entry(entry), m_losses(losses)
    {
    }

    void read(QStringList lines)
    {
        static const QRegularExpression footnote(R"(^%\s*footnote\.([^:\s]+):(.*))",
                                                 QRegularExpression::CaseInsensitiveOption);
        lines.removeIf([this](const QString &line) {
            const QRegularExpressionMatch match =
                line.startsWith(u'%') ? footnote.match(line) : QRegularExpressionMatch();
            if (match.hasMatch())
                m_footnotes[match.captured(1)].append(match.captured(2).trimmed());
            return match.hasMatch();
        });
        for (const QString &line : std::as_const(lines))
            readLine(line.trimmed());
        endParagraph();
        for (const QStringList &unmarked : std::as_const(m_footnotes))
            addComment(unmarked.join(u'\n'));
        if (!m_entry.text.body.isEmpty())
            m_entry.text.body.last().runs += m_comments;
    }

private:
    void readLine(const QString &line)
    {
        static const QRegularExpression heading(R"(^(#{1,4})(!?) (.*))");
        static const QRegularExpression reference(R"(^@(\w{1,30}):(.*))");
        static const QRegularExpression command(R"(^\[(new ?page|vspace(:\d+)?)\]$)",
                                                QRegularExpression::CaseInsensitiveOption);
        if (line.isEmpty()) {
            endParagraph();
        } else if (line.startsWith(u'%')) {
            readComment(line.sliced(1).trimmed());
        } else if (const auto field = reference.match(line); field.hasMatch()) {
            QString &values = m_entry.fields[field.captured(1).toLower()];
            values += (values.isEmpty() ? QString() : QString(", ")) + field.captured(2).trimmed();
        } else if (line.contains(command)) {
            m_losses.add(Loss::Directive, line);
        } else if (const auto title = heading.match(line); title.hasMatch()) {
            endParagraph();
            addParagraph(title.captured(3), {rich::Role::Heading, int(title.capturedLength(1))});
        } else {
            m_lines.append(line);
        }
    }

    void readComment(const QString &comment)
    {
        static const QRegularExpression synopsis(R"(^(?:synopsis|short)\s*:(.*))",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = synopsis.match(comment);
        if (match.hasMatch() && !m_entry.fields.contains("synopsis"))
            m_entry.fields.insert("synopsis", match.captured(1));
        else if (!comment.isEmpty())
            addComment(comment.sliced(int(comment.startsWith(u'~'))));
    }

    void addComment(const QString &words)
    {
        m_comments.append(m_entry.text.addComment(m_context.writer, words));
    }

    /// `>>` and `<<` align a paragraph, and `>` and `<` indent it.
    void endParagraph()
    {
        static const QRegularExpression margins(R"(^>{1,2} ?|<{1,2}$)");
        if (m_lines.isEmpty())
            return;
        rich::Format format{.quoteDepth =
                                int(m_lines.first().startsWith(u'>') && !m_lines.first().startsWith(u">>"))};
        for (QString &line : m_lines) {
            line = line.remove(margins).trimmed();
            if (line.endsWith(u"[br]", Qt::CaseInsensitive))
                line.chop(4);
        }
        const QString text = std::exchange(m_lines, {}).join(u'\n');
        if (rich::hasOnlyOrnaments(text))
            format = {rich::Role::SceneBreak};
        addParagraph(text, format);
    }

    void addParagraph(const QString &text, const rich::Format &format)
    {
        QList<Run> runs = ShortcodeReader(m_context, m_losses, [this](const QString &key) {
                              return footnoteFor(key);
                          }).read(text);
        if (runs.isEmpty())
            return;
        m_entry.text.body.append(
            {.runs = format.role == rich::Role::SceneBreak ? runs : withComments(runs), .format = format});
    }

    /// Comments stand above what they are about, and go on its first word.
    QList<Run> withComments(QList<Run> runs)
    {
        if (m_comments.isEmpty())
            return runs;
        const Run first = runs.takeFirst();
        const qsizetype cut = first.text.section(u' ', 0, 0).size();
        QList<Run> marked;
        for (const Run &end : std::as_const(m_comments))
            marked.append({.kind = Run::Kind::CommentStart, .target = end.target});
        marked << first.sliced({0, cut}) << std::exchange(m_comments, {});
        if (cut < first.text.size())
            marked << first.sliced({cut, first.text.size()});
        return marked + runs;
    }

    std::optional<Run> footnoteFor(const QString &key)
    {
        if (m_footnotes.contains(key)) {
            rich::Paragraphs note;
            for (const QString &line : m_footnotes.take(key))
                note.append({.runs = ShortcodeReader(m_context, m_losses, [](const QString &) {
                                         return std::nullopt;
                                     }).read(line)});
            m_marks.insert(key, m_entry.text.addFootnote(note));
        }
        return m_marks.contains(key) ? std::optional(m_marks[key]) : std::nullopt;
    }

    const NovelWriterContext &m_context;
    BinderEntry &m_entry;
    Losses &m_losses;
    QStringList m_lines;                    ///< Of the paragraph at hand.
    QList<Run> m_comments;                  ///< The ends of those that have no place yet.
    QMap<QString, QStringList> m_footnotes; ///< Those whose marks have not been met, by key.
    QHash<QString, Run> m_marks;
};

} // namespace

void readNovelWriterText(const QString &source, const NovelWriterContext &context, BinderEntry &entry,
                         Losses &losses)
{
    NovelWriterLines(context, entry, losses).read(linesAfterHeader(source));
}

} // namespace stet::projects

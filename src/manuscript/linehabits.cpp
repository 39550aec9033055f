#include "manuscript/linehabits.h"

#include "manuscript/frontmatter.h"
#include "text/booktext.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace stet {
namespace {

constexpr qsizetype longestWrappedLine = 130;

bool isIndented(QStringView line)
{
    return line.startsWith(u"  ") || line.startsWith(u'\t') || line.startsWith(u'\u3000');
}

/// Whether it is indented as a paragraph might be, and not as a command or a line of a program.
bool isIndentedSentence(QStringView line)
{
    return isIndented(line) && !line.trimmed().front().isLower() && !readsAsCode(line)
           && std::ranges::any_of(line, [](QChar c) { return c.isLetter(); });
}

QStringView withoutMargin(QStringView line)
{
    return line.sliced(marginOf(line).size()).trimmed();
}

bool isFence(QStringView line)
{
    return withoutMargin(line).startsWith(u"```");
}

bool isParagraphLine(QStringView line)
{
    const QStringView words = withoutMargin(line);
    return std::ranges::any_of(words, [](QChar c) { return c.isLetterOrNumber(); }) && !isFence(line)
           && !QStringView(u"#|\uFDD2").contains(words.front()) && !words.startsWith(u"[!");
}

bool shareParagraph(QStringView line, QStringView next)
{
    const bool endsInHardBreak = line.endsWith(u"  ") || line.endsWith(u'\\');
    return isParagraphLine(line) && isParagraphLine(next) && !endsInHardBreak
           && !opensListItem(withoutMargin(next))
           && (marginOf(next).size() <= marginOf(line).size() || opensListItem(withoutMargin(line)));
}

/// A line that the writer has since added to or cut from is no longer full, and is known by its sentence.
bool isWrapped(QStringView line, QStringView next, const LineHabits &habits)
{
    const QStringView words = withoutMargin(next);
    const qsizetype withNextWord = line.size() + 1 + (std::ranges::find(words, QChar(u' ')) - words.begin());
    if (!endsSentence(line) && words.front().isLower())
        return true;
    return withNextWord * 100 >= habits.wrapWidth * 85
           && (line.size() * 4 <= habits.wrapWidth * 5 || !endsSentence(line));
}

void addWraps(QStringView text, qsizetype offset, std::vector<qsizetype> &wraps)
{
    const QStringView body = text.sliced(readFrontMatter(text).range.end);
    const LineHabits habits = findHabits(body);
    if (habits.wrapWidth == 0)
        return;
    bool isFenced = false;
    QStringView line;
    for (const QStringView next : body.tokenize(u'\n')) {
        isFenced ^= isFence(next);
        if (!isFenced && shareParagraph(line, next) && !(isIndented(line) && readsAsCode(line))
            && continuesParagraph(line, next, habits) && isWrapped(line, next, habits))
            wraps.push_back(offset + (line.end() - text.begin()));
        line = next;
    }
}

} // namespace

QStringView marginOf(QStringView line)
{
    return {line.begin(),
            std::ranges::find_if_not(line, [](QChar c) { return c == u' ' || c == u'\t' || c == u'>'; })};
}

bool endsSentence(QStringView line)
{
    return QStringView(u".!?:…—\"'”’»«“)*_]。！？」』：）").contains(line.trimmed().back());
}

bool opensListItem(QStringView line)
{
    line = line.trimmed();
    const qsizetype digits =
        std::ranges::find_if_not(line, [](QChar c) { return c.isDigit(); }) - line.begin();
    const QStringView markers = digits == 0 ? QStringView(u"-*+•") : QStringView(u".)");
    return line.startsWith(u"[^")
           || (digits <= 3 && line.size() > digits + 1 && markers.contains(line[digits])
               && line[digits + 1] == u' ');
}

bool readsAsCode(QStringView line)
{
    static const QRegularExpression signs(R"([{}]$|\);$|\w\(\)|\s(?:[=!:+]?=|=>|<-)\s|^(?://|\$ |</?\w+>))");
    return line.trimmed().toString().contains(signs);
}

LineHabits findHabits(QStringView text)
{
    std::vector<qsizetype> wrapped;
    qsizetype longLines = 0;
    qsizetype followed = 0;
    qsizetype proseLines = 0;
    qsizetype indentedProse = 0;
    bool isFenced = false;
    QStringView previous;
    for (QStringView line : text.tokenize(u'\n')) {
        isFenced ^= line.startsWith(u"```");
        line = isFenced || line.trimmed().isEmpty() || line.startsWith(u"```") ? QStringView() : line;
        longLines += line.size() > longestWrappedLine;
        if (!line.isEmpty() && !previous.isEmpty()) {
            ++followed;
            if (previous.size() > 20 && !endsSentence(previous))
                wrapped.push_back(previous.size());
        }
        if (!line.isEmpty() && (previous.isEmpty() || endsSentence(previous))) {
            ++proseLines;
            indentedProse += isIndentedSentence(line);
        }
        previous = line;
    }
    LineHabits habits{.indentsParagraphs = indentedProse * 3 > proseLines};
    if (std::ssize(wrapped) * 3 > followed && std::ssize(wrapped) > longLines) {
        const auto usual = wrapped.begin() + std::ssize(wrapped) * 9 / 10;
        std::ranges::nth_element(wrapped, usual);
        habits.wrapWidth = *usual <= longestWrappedLine ? *usual : 0;
    }
    return habits;
}

bool continuesParagraph(QStringView paragraph, QStringView line, const LineHabits &habits)
{
    if (opensListItem(line) || (line.startsWith(u'>') && !paragraph.startsWith(u'>')))
        return false;
    if (line.startsWith(u"[") && line.contains(u"]:"))
        return false;
    if (habits.wrapWidth > 0)
        return !(habits.indentsParagraphs && isIndented(line) && endsSentence(paragraph));
    return !endsSentence(paragraph)
           && (paragraph.trimmed().back() == u',' || line.trimmed().front().isLower());
}

std::vector<qsizetype> findWraps(QStringView text, Syntax syntax)
{
    std::vector<qsizetype> wraps;
    for (const FileSpan &file : syntax == Syntax::Fountain ? FileSpans() : findFiles(text))
        addWraps(file.text.of(text), file.text.start, wraps);
    return wraps;
}

bool breaksParagraphLine(QStringView text, qsizetype position)
{
    const Range lines = linesAround(text, {position, position + 1});
    return text[position] == u'\n' && lines.end > position
           && shareParagraph(Range{lines.start, position}.of(text), Range{position + 1, lines.end}.of(text));
}

Range marginAfterWrap(QStringView text, qsizetype position)
{
    return {position + 1, position + 1 + marginOf(text.sliced(position + 1)).size()};
}

} // namespace stet

#include "manuscript/fountain.h"

#include "text/characters.h"
#include "text/markfinder.h"

#include <QRegularExpression>

namespace stet::fountain {
namespace {

/// Where each boneyard that is properly closed ends, so that one may hold another.
QHash<qsizetype, qsizetype> pairBoneyards(QStringView text)
{
    QHash<qsizetype, qsizetype> closeOf;
    std::vector<qsizetype> open;
    MarkFinder opener(text, u"/*");
    MarkFinder closer(text, u"*/");
    for (qsizetype at = 0; (at = std::min(opener.from(at), closer.from(at))) < text.size(); at += 2) {
        if (text[at] == u'/') {
            open.push_back(at);
        } else if (!open.empty()) {
            closeOf.insert(open.back(), at);
            open.pop_back();
        }
    }
    return closeOf;
}

/// Gives each character of a block its look.
class RunPainter {
public:
    RunPainter(QStringView block, Element element) : m_text(block.toString()), m_looks(block.size())
    {
        for (const Range span : findHidden(block))
            setRole(span, Run::Role::Hidden);
        for (const QStringView line : block.tokenize(u'\n')) {
            const Range range = trimRange(m_text, wholeOf(line).shifted(line.data() - block.data()));
            if (!range.isEmpty())
                paintEmphasis(withoutForcingMarks(range, element));
        }
    }

    [[nodiscard]] std::vector<Run> runs() const
    {
        const auto lookOf = [](const Run &run) {
            return std::tie(run.role, run.isItalic, run.isBold, run.isUnderlined);
        };
        std::vector<Run> found;
        for (qsizetype i = 0; i < m_text.size(); ++i) {
            if (found.empty() || lookOf(found.back()) != lookOf(m_looks[i]))
                found.emplace_back(m_looks[i]).range.start = i;
            found.back().range.end = i + 1;
        }
        return found;
    }

private:
    /// Where each kind of emphasis was opened; -1 if it is not open.
    struct Open {
        qsizetype italic = -1;
        qsizetype bold = -1;
        qsizetype underline = -1;
    };

    void setRole(Range range, Run::Role role)
    {
        for (qsizetype i = range.start; i < range.end; ++i) {
            m_looks[i].role = role;
            if (role == Run::Role::Hidden && m_text[i] != u'\n')
                m_text[i] = u' ';
        }
    }

    Range withoutForcingMarks(Range line, Element element)
    {
        static const QHash<Element, QRegularExpression> marks{
            {Element::SceneHeading, QRegularExpression(R"(^\.|\s*#[\w.-]+#$)")},
            {Element::Action, QRegularExpression("^!")},
            {Element::Character, QRegularExpression(R"(^@|\s*\^$)")},
            {Element::Lyric, QRegularExpression("^~")},
            {Element::Transition, QRegularExpression(R"(^>\s*)")},
            {Element::Centred, QRegularExpression(R"(^>\s*|\s*<$)")},
            {Element::Section, QRegularExpression(R"(^#+\s*)")},
            {Element::Synopsis, QRegularExpression(R"(^=\s*)")},
            {Element::PageBreak, QRegularExpression("^=+")}};
        if (!marks.contains(element))
            return line;
        Range rest = line;
        for (const auto &match : marks[element].globalMatch(line.of(m_text).toString())) {
            const Range mark = Range{match.capturedStart(), match.capturedEnd()}.shifted(line.start);
            for (qsizetype i = mark.start; i < mark.end; ++i) {
                if (m_looks[i].role == Run::Role::Printed)
                    m_looks[i].role = Run::Role::Markup;
            }
            rest = mark.start == line.start ? Range{mark.end, rest.end} : Range{rest.start, mark.start};
        }
        return rest;
    }

    /// Emphasis never runs over a line break.
    void paintEmphasis(Range line)
    {
        Open open;
        for (qsizetype at = line.start; at < line.end;) {
            const QChar c = m_text[at];
            Range mark{at, at + 1};
            while (c == u'*' && mark.end < line.end && m_text[mark.end] == c)
                ++mark.end;
            if (c == u'\\' && mark.end < line.end && QStringView(u"*_\\").contains(m_text[mark.end])) {
                setRole(mark, Run::Role::Markup);
                ++mark.end;
            } else if (c == u'_' || (c == u'*' && mark.length() <= 3)) {
                const bool mayClose = at > line.start && !m_text[at - 1].isSpace();
                const bool mayOpen = mark.end < line.end && !m_text[mark.end].isSpace();
                readMark(mark, mayClose, mayOpen, open);
            }
            at = mark.end;
        }
    }

    void readMark(Range mark, bool mayClose, bool mayOpen, Open &open)
    {
        const auto close = [&](qsizetype &opening, qsizetype size, bool Run::*look) {
            if (!mayClose || opening < 0 || mark.length() < size)
                return;
            setRole({opening, opening + size}, Run::Role::Markup);
            setRole({mark.start, mark.start + size}, Run::Role::Markup);
            for (qsizetype i = std::exchange(opening, -1) + size; i < mark.start; ++i)
                m_looks[i].*look = true;
            mark.start += size;
        };
        if (m_text[mark.start] == u'_') {
            close(open.underline, 1, &Run::isUnderlined);
            if (mayOpen && !mark.isEmpty())
                open.underline = mark.start;
            return;
        }
        close(open.bold, 2, &Run::isBold);
        if (mark.length() % 2 == 1)
            close(open.italic, 1, &Run::isItalic);
        if (mayOpen && mark.length() >= 2)
            open.bold = mark.start;
        if (mayOpen && mark.length() % 2 == 1)
            open.italic = mark.end - 1;
    }

    QString m_text; ///< With spaces in place of what is hidden.
    std::vector<Run> m_looks;
};

} // namespace

std::vector<Range> findHidden(QStringView text)
{
    const QHash<qsizetype, qsizetype> closeOf = pairBoneyards(text);
    MarkFinder boneyard(text, u"/*");
    MarkFinder boneyardEnd(text, u"*/");
    MarkFinder note(text, u"[[");
    MarkFinder noteEnd(text, u"]]");
    MarkFinder blankLine(text, u"\n\n");
    std::vector<Range> spans;
    for (qsizetype at = 0; (at = std::min(boneyard.from(at), note.from(at))) < text.size(); at += 2) {
        const bool isNote = text[at] == u'[';
        const qsizetype close = isNote ? noteEnd.from(at + 2) : closeOf.value(at, boneyardEnd.from(at + 2));
        if (close < (isNote ? blankLine.from(at) : text.size())) {
            spans.push_back({at, close + 2});
            at = close;
        }
    }
    return spans;
}

std::vector<Run> findRuns(QStringView block, Element element)
{
    if (element == Element::Note || element == Element::Boneyard)
        return {{wholeOf(block), Run::Role::Hidden}};
    return RunPainter(block, element).runs();
}

QString printedText(QStringView block, Element element)
{
    QString printed;
    for (const Run &run : findRuns(block, element)) {
        if (run.role == Run::Role::Printed)
            printed.append(run.range.of(block));
    }
    return std::move(printed).trimmed();
}

QString sceneNumber(QStringView heading)
{
    static const QRegularExpression number(R"(#([\w.-]+)#$)");
    return number.match(printedText(heading, Element::None)).captured(1);
}

QString speakerOf(QStringView cue)
{
    const QString printed = printedText(cue, Element::Character);
    return printed.left(printed.indexOf(u'(')).simplified();
}

} // namespace stet::fountain

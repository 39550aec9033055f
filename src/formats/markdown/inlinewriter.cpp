#include "formats/markdown/inlinewriter.h"

#include <QRegularExpression>
#include <QUrl>

#include <array>
#include <ranges>

namespace stet::rich {
namespace {

struct Notation {
    Look look;
    QStringView marks; ///< Empty if there is only the tag.
    QStringView openingTag;
    QStringView closingTag;
};

constexpr std::array<Notation, 8> notations{{
    {Look::Bold, u"**", u"<strong>", u"</strong>"},
    {Look::Italic, u"*", u"<em>", u"</em>"},
    {Look::Struck, u"~~", u"<del>", u"</del>"},
    {Look::Underlined, {}, u"<u>", u"</u>"},
    {Look::Raised, {}, u"<sup>", u"</sup>"},
    {Look::Lowered, {}, u"<sub>", u"</sub>"},
    {Look::SmallCaps, {}, uR"(<span class="smallcaps">)", u"</span>"},
    {Look::Code, {}, {}, {}},
}};

struct Letter {
    QChar character;
    Looks looks;
    QStringView link;
    const Run *run = nullptr;
    qsizetype position = 0;
};

/// A look, or else a link, over some letters. Spans nest.
struct InlineSpan {
    const Notation *notation = nullptr;
    QStringView link;
    Range letters;
    QString opener;
    QString closer;

    [[nodiscard]] bool isCode() const { return notation && notation->look == Look::Code; }
    [[nodiscard]] bool isLike(const InlineSpan &other) const
    {
        return notation == other.notation && link == other.link;
    }
    [[nodiscard]] bool suits(const Letter &letter) const
    {
        return notation ? letter.looks.testFlag(notation->look) : letter.link == link;
    }
};

bool isPadding(QChar c)
{
    return c == u' ' || c == u'\t';
}

bool startsEntity(const QString &text)
{
    static const QRegularExpression entity(R"(^&#?\w+;)");
    return entity.match(text).hasMatch();
}

QString destination(QStringView address)
{
    QString written;
    for (qsizetype i = 0; i < address.size(); ++i) {
        const QChar c = address[i];
        if (c.isSpace() || QStringView(u"()<>\\|`\"").contains(c))
            written += QString::fromLatin1(QUrl::toPercentEncoding(QString(c)));
        else
            written += c == u'&' && startsEntity(address.mid(i, 34).toString()) ? QString("\\&") : QString(c);
    }
    return written;
}

/// Leaves a space only the looks and the link of the letter that comes before it in `letters`.
void narrowSpaces(std::ranges::range auto &&letters)
{
    Letter previous;
    for (Letter &letter : letters) {
        if (letter.character.isSpace()) {
            letter.looks &= previous.looks;
            letter.link = letter.link == previous.link ? letter.link : QStringView();
        }
        previous = letter;
    }
}

/// Markdown drops the padding at the ends of a line, and allows no space just inside a mark.
std::vector<Letter> lettersOf(const Paragraph &paragraph)
{
    std::vector<Letter> letters;
    const auto dropPadding = [&](bool andBreaks) {
        while (!letters.empty()
               && (isPadding(letters.back().character) || (andBreaks && letters.back().character == u'\n')))
            letters.pop_back();
    };
    for (const Run &run : paragraph.runs) {
        qsizetype position = run.position;
        for (const QChar c : run.text) {
            Letter letter{c, run.looks, run.link, &run, position++};
            if (c == u'\n' || run.kind != Run::Kind::Text)
                letter.looks.setFlag(Look::Code, false);
            if (c == u'\n')
                dropPadding(false);
            if (letters.empty() ? !isPadding(c) && c != u'\n'
                                : !isPadding(c) || letters.back().character != u'\n')
                letters.push_back(letter);
        }
    }
    dropPadding(true);

    narrowSpaces(letters);
    narrowSpaces(letters | std::views::reverse);
    return letters;
}

class InlineWriter {
public:
    InlineWriter(const Paragraph &paragraph, const QString &indent)
        : m_format(paragraph.format),
          m_lineBreak(m_format.cell || m_format.role != Role::Body ? QString(" <br>") : "\\\n" + indent),
          m_letters(lettersOf(paragraph)),
          m_firstDollar(std::ranges::find(m_letters, u'$', &Letter::character) - m_letters.begin())
    {
        findSpans();
        chooseMarks();
    }

    void write(MarkdownText &out) const
    {
        std::vector<const InlineSpan *> open;
        auto next = m_spans.begin();
        for (qsizetype i = 0; i < size(); ++i) {
            for (; next != m_spans.end() && next->letters.start == i; ++next) {
                out.addMarkup(next->opener);
                open.push_back(&*next);
            }
            const Letter &letter = m_letters[i];
            const bool isCode = !open.empty() && open.back()->isCode();
            const bool isLiteral = letter.run->kind == Run::Kind::Text && letter.character != u'\n'
                                   && !(isCode ? m_format.cell && letter.character == u'|' : needsEscape(i));
            if (isLiteral)
                out.add({&letter.character, 1}, letter.position);
            else
                out.add(spelling(letter), letter.position);
            for (; !open.empty() && open.back()->letters.end == i + 1; open.pop_back())
                out.addMarkup(open.back()->closer);
        }
    }

private:
    [[nodiscard]] qsizetype size() const { return std::ssize(m_letters); }

    /// A line break outside the paragraph, and a bracket for an image or a footnote's mark.
    [[nodiscard]] QChar at(qsizetype index) const
    {
        if (index < 0 || index >= size())
            return u'\n';
        return m_letters[index].run->kind == Run::Kind::Text ? m_letters[index].character : u']';
    }

    [[nodiscard]] bool changesLookAt(qsizetype index) const
    {
        return index > 0 && index < size()
               && (m_letters[index].looks != m_letters[index - 1].looks
                   || m_letters[index].link != m_letters[index - 1].link);
    }

    /// Those that the letter needs, the one that lasts longest first. Nothing can open within code.
    [[nodiscard]] std::vector<InlineSpan> spansToOpen(qsizetype index, const std::vector<size_t> &open) const
    {
        std::vector<InlineSpan> wanted;
        if (!m_letters[index].link.isEmpty())
            wanted.push_back({.link = m_letters[index].link});
        for (const Notation &notation : notations) {
            if (m_letters[index].looks.testFlag(notation.look))
                wanted.push_back({&notation});
        }
        std::erase_if(wanted, [&](const InlineSpan &span) {
            return std::ranges::any_of(open, [&](size_t other) { return m_spans[other].isLike(span); });
        });
        for (InlineSpan &span : wanted) {
            span.letters = {index, index};
            while (!span.isCode() && span.letters.end < size() && span.suits(m_letters[span.letters.end]))
                ++span.letters.end;
        }
        std::ranges::stable_sort(wanted, std::greater(),
                                 [](const InlineSpan &span) { return span.letters.end; });
        return wanted;
    }

    void findSpans()
    {
        std::vector<size_t> open;
        const auto closeFrom = [&](auto first, qsizetype index) {
            for (auto span = first; span != open.end(); ++span)
                m_spans[*span].letters.end = index;
            open.erase(first, open.end());
        };
        for (qsizetype i = 0; i < size(); ++i) {
            const Letter &letter = m_letters[i];
            if (open.empty() && !letter.looks && letter.link.isEmpty())
                continue;
            closeFrom(std::ranges::find_if(open,
                                           [&](size_t span) {
                                               return !m_spans[span].suits(letter)
                                                      || (m_spans[span].isCode() && changesLookAt(i));
                                           }),
                      i);
            if (letter.character.isSpace())
                continue;
            for (const InlineSpan &span : spansToOpen(i, open)) {
                open.push_back(m_spans.size());
                m_spans.push_back(span);
            }
        }
        closeFrom(open.begin(), size());
        for (InlineSpan &span : m_spans) {
            while (at(span.letters.end - 1).isSpace()) // Code that was closed for the sake of another span.
                --span.letters.end;
        }
    }

    /// Markdown's rules for where a star opens or closes are intricate. This allows only the sure cases.
    [[nodiscard]] bool allowsMarks(size_t index, const InlineSpan *outermost, bool followsCloser) const
    {
        const auto isBoundary = [](QChar c) { return c.isSpace() || c.isPunct(); };
        const Range letters = m_spans[index].letters;
        const Range next = index + 1 < m_spans.size() ? m_spans[index + 1].letters : Range{size(), size()};
        const bool opensOnLetter = at(letters.start).isLetterOrNumber() && next.start != letters.start;
        const bool opensFreely = isBoundary(at(letters.start - 1));
        const bool closesFreely = isBoundary(at(letters.end));
        if (followsCloser)
            return false;
        if (outermost && outermost->letters.start < letters.start) {
            const bool followsSpace =
                at(letters.start - 1) == u' ' && m_spans[index - 1].letters.start < letters.start;
            return closesFreely && (followsSpace || (opensFreely && opensOnLetter));
        }
        if (outermost || next.start < letters.end)
            return opensFreely && closesFreely;
        return (opensFreely || opensOnLetter) && (closesFreely || at(letters.end - 1).isLetterOrNumber());
    }

    void chooseMarks()
    {
        std::vector<const InlineSpan *> open;
        qsizetype lastCloser = -1;
        for (size_t i = 0; i < m_spans.size(); ++i) {
            InlineSpan &span = m_spans[i];
            for (; !open.empty() && open.back()->letters.end <= span.letters.start; open.pop_back())
                lastCloser = open.back()->letters.end;
            if (!span.notation) {
                span.opener = "[";
                span.closer = "](" + destination(span.link) + u')';
            } else if (span.isCode()) {
                fenceCode(span);
            } else {
                const bool hasMarks = !span.notation->marks.isEmpty()
                                      && allowsMarks(i, open.empty() ? nullptr : open.front(),
                                                     lastCloser == span.letters.start);
                span.opener = (hasMarks ? span.notation->marks : span.notation->openingTag).toString();
                span.closer = (hasMarks ? span.notation->marks : span.notation->closingTag).toString();
            }
            open.push_back(&span);
        }
    }

    void fenceCode(InlineSpan &span) const
    {
        qsizetype longest = 0;
        for (qsizetype i = span.letters.start, row = 0; i < span.letters.end; ++i) {
            row = at(i) == u'`' ? row + 1 : 0;
            longest = std::max(longest, row);
        }
        const QString fence(longest + 1, u'`');
        const QString padding(longest > 0 ? 1 : 0, u' ');
        span.opener = fence + padding;
        span.closer = padding + fence;
    }

    [[nodiscard]] bool endsListNumber(qsizetype index) const
    {
        constexpr qsizetype longestNumber = 9;
        qsizetype start = index;
        while (index - start < longestNumber && at(start - 1).isDigit())
            --start;
        return start < index && at(start - 1) == u'\n' && at(index + 1).isSpace()
               && m_format.role == Role::Body && !m_format.cell;
    }

    [[nodiscard]] bool needsEscape(qsizetype index) const
    {
        const QChar next = at(index + 1);
        const bool startsLine = at(index - 1) == u'\n';
        const bool followsMark = index > 0 && m_letters[index - 1].run->kind == Run::Kind::FootnoteMark;
        switch (at(index).unicode()) {
        case u'\\':
        case u'*':
        case u'`':
        case u'~':
        case u'[':
        case u']':
        case u'{':
            return true;
        case u'%':
            return at(index - 1) == u'%';
        case u'$':
            return index > m_firstDollar
                   && (!next.isDigit() || changesLookAt(index + 1) || at(index - 1) == u'$');
        case u'_':
            return !at(index - 1).isLetterOrNumber() || !next.isLetterOrNumber() || changesLookAt(index)
                   || changesLookAt(index + 1);
        case u'<':
            return next != u' ' || changesLookAt(index + 1);
        case u'&':
            return startsEntity(textFrom(index));
        case u'!':
            return next == u']' || (changesLookAt(index + 1) && !m_letters[index + 1].link.isEmpty());
        case u'^':
            return !m_letters[index].link.isEmpty() || at(index - 1).isSpace() || changesLookAt(index + 1);
        case u'|':
            return startsLine || m_format.cell;
        case u'#':
            return startsLine || (m_format.role != Role::Body && (next == u'#' || next == u'\n'));
        case u'-':
        case u'+':
            return startsLine && !next.isLetterOrNumber();
        case u'>':
            return startsLine || (at(index - 1).isUpper() && at(index - 2) == u'\n');
        case u'=':
            return startsLine || at(index - 1) == u'=';
        case u':':
            return startsLine || followsMark;
        case u'(':
            return followsMark;
        case u'.':
        case u')':
            return endsListNumber(index);
        default:
            return false;
        }
    }

    [[nodiscard]] QString textFrom(qsizetype index) const
    {
        constexpr qsizetype longestEntity = 34;
        QString text;
        while (text.size() < longestEntity)
            text += at(index++);
        return text;
    }

    [[nodiscard]] QString spelling(const Letter &letter) const
    {
        static const QRegularExpression special(R"(([\\`*_~\[\]<&|^]))");
        const Run &run = *letter.run;
        if (run.kind == Run::Kind::FootnoteMark)
            return "[^" + run.target + u']';
        if (run.kind == Run::Kind::Image)
            return "![" + run.description.simplified().replace(special, R"(\\1)") + "]("
                   + destination(run.target) + u')';
        return letter.character == u'\n' ? m_lineBreak : QString("\\") + letter.character;
    }

    const Format &m_format;
    QString m_lineBreak;
    std::vector<Letter> m_letters;
    qsizetype m_firstDollar;         ///< Any later one might close a formula.
    std::vector<InlineSpan> m_spans; ///< In the order in which they open.
};

} // namespace

void writeInlines(MarkdownText &out, const Paragraph &paragraph, const QString &indent)
{
    InlineWriter(paragraph, indent).write(out);
}

} // namespace stet::rich

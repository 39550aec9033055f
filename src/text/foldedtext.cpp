#include "text/foldedtext.h"

#include "text/characters.h"
#include "text/markup.h"

#include <QHash>

namespace stet {
namespace {

/// What one character beyond ASCII contributes.
struct Folding {
    enum class Role { Separator, Letter, Word, Attached };

    QString letters;
    Role role = Role::Separator;
};

Folding foldCharacter(char32_t c)
{
    const auto isAccent = [](char32_t mark) {
        return (mark >= 0x300 && mark <= 0x36F) || (mark >= 0xFE00 && mark <= 0xFE0F);
    };
    const bool invisible = QChar::category(c) == QChar::Other_Format;
    if (!invisible && !isWordCharacter(c))
        return {};
    // Upper case comes first because only it turns ß into ss.
    QString letters =
        QString::fromUcs4(&c, 1).normalized(QString::NormalizationForm_KD).toUpper().toCaseFolded();
    letters.removeIf([&](QChar unit) {
        return invisible || isAccent(unit.unicode())
               || !(unit.isSurrogate() || isWordCharacter(unit.unicode()));
    });
    if (invisible || QChar::isMark(c))
        return {letters, Folding::Role::Attached};
    return {letters, isUnspaced(c) ? Folding::Role::Word : Folding::Role::Letter};
}

/// The folded form of an ASCII letter or digit, and 0 for anything else.
constexpr char16_t foldAscii(char32_t c)
{
    if ((c >= U'a' && c <= U'z') || (c >= U'0' && c <= U'9'))
        return char16_t(c);
    return c >= U'A' && c <= U'Z' ? char16_t(c - U'A' + U'a') : u'\0';
}

qsizetype unreadLength(QStringView text, qsizetype position)
{
    const bool mayBeMark = QStringView(u"[]<%{/").contains(text[position]);
    return mayBeMark ? std::max(letteredMarkLength(text, position), remarkLength(text, position)) : 0;
}

} // namespace

FoldedText::FoldedText(QString source) : m_source(std::move(source))
{
    const QStringView text = m_source;
    m_letters.reserve(text.size());
    m_origins.reserve(text.size());
    QHash<char32_t, Folding> foldings;
    bool inWord = false;
    qsizetype i = 0;
    const auto append = [&](char16_t letter) {
        m_letters.push_back(letter);
        m_origins.push_back({.position = quint32(i), .startsWord = !inWord});
        inWord = true;
    };
    const auto appendFolded = [&](const Folding &folding) {
        if (folding.role == Folding::Role::Attached && folding.letters.isEmpty())
            return;
        const bool joinsNext =
            folding.role == Folding::Role::Letter || (folding.role == Folding::Role::Attached && inWord);
        inWord = folding.role == Folding::Role::Attached ? size() > 0 : inWord && joinsNext;
        for (const QChar letter : folding.letters)
            append(letter.unicode());
        inWord = inWord && joinsNext;
    };

    while (i < text.size()) {
        const char32_t c = codePointAt(text, i);
        qsizetype length = unitCount(c);
        if (const char16_t letter = foldAscii(c)) {
            append(letter);
        } else if (c >= 0x80) {
            auto known = foldings.constFind(c);
            appendFolded(known != foldings.constEnd() ? *known : *foldings.insert(c, foldCharacter(c)));
        } else if (c != U'*') { // Emphasis may begin inside a word.
            inWord = false;
            if (const qsizetype mark = c == U' ' ? 0 : unreadLength(text, i)) {
                m_skippedMarks.push_back({i, i + mark});
                length = mark;
            }
        }
        i += length;
    }
}

std::vector<Range> FoldedText::words(Range letters) const
{
    letters = letters.clampedTo({0, size()});
    qsizetype start = letters.start;
    while (start > 0 && !isWordBoundary(start))
        --start;
    std::vector<Range> found;
    while (start < letters.end) {
        qsizetype end = start + 1;
        while (!isWordBoundary(end))
            ++end;
        found.push_back({start, end});
        start = end;
    }
    return found;
}

Range FoldedText::toSource(Range letters) const
{
    Q_ASSERT(!letters.isEmpty());
    qsizetype end = m_origins[letters.end - 1].position;
    do
        end += unitCount(codePointAt(m_source, end));
    while (QChar::isMark(codePointAt(m_source, end)));
    return {m_origins[letters.start].position, end};
}

Range FoldedText::fromSource(Range source) const
{
    const auto letterAt = [this](qsizetype position) {
        return std::ranges::partition_point(
                   m_origins, [=](Origin origin) { return qsizetype(origin.position) < position; })
               - m_origins.begin();
    };
    return {letterAt(source.start), letterAt(source.end)};
}

} // namespace stet

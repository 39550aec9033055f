#include "files/textfile.h"

#include "base/tr.h"
#include "files/encodings.h"
#include "text/booktext.h"
#include "text/characters.h"

namespace stet {
namespace {

constexpr std::array<QStringView, 3> lineEnds{u"\n", u"\r\n", u"\r"};

/// What the editor shows for a character. Qt would take U+FDD0 and U+FDD1 for the edges of a frame.
constexpr char16_t shownFor(char16_t c)
{
    if (c == u'\r' || c == u'\u2029')
        return u'\n';
    return c == 0xFDD0 || c == 0xFDD1 || c == labelMark.unicode() ? u'\uFFFD' : c;
}

LineEnd usualLineEnd(QStringView text)
{
    const qsizetype pairs = text.count(u"\r\n");
    const std::array counts{text.count(u'\n') - pairs, pairs, text.count(u'\r') - pairs};
    return LineEnd(std::ranges::max_element(counts) - counts.begin());
}

/// Decodes the bytes, giving each stray one the character that it most likely meant.
TextFile decodeAroundStrays(QByteArrayView bytes, const QByteArray &encoding)
{
    TextFile file;
    qsizetype done = 0;
    for (const qsizetype stray : findStrayBytes(bytes, encoding)) {
        file.text += decodeBytes(bytes.sliced(done, stray - done), encoding);
        file.quirks.append({.position = file.text.size(), .strayByte = bytes.sliced(stray, 1).toByteArray()});
        const QString shown =
            encoding == utf8 ? decodeBytes(bytes.sliced(stray, 1), "windows-1252") : QString();
        file.text += shown.size() == 1 ? shown.front() : QChar::ReplacementCharacter;
        done = stray + 1;
    }
    file.text += decodeBytes(bytes.sliced(done), encoding);
    return file;
}

void setQuirksAside(TextFile &file)
{
    const QStringView source = file.text;
    if (!source.contains(u'\r') && !source.contains(u'\u2029') && !source.contains(QChar(0xFDD0))
        && !source.contains(QChar(0xFDD1)) && !source.contains(labelMark))
        return;
    file.format.lineEnd = usualLineEnd(source);
    const Quirks strays = std::exchange(file.quirks, {});
    auto stray = strays.begin();
    QString text(source.size(), Qt::Uninitialized);
    QChar *const out = text.data();
    qsizetype size = 0;
    for (qsizetype i = 0; i < source.size(); ++i, ++size) {
        out[size] = shownFor(source[i].unicode());
        if (stray != strays.end() && stray->position == i) {
            file.quirks.append({.position = size, .strayByte = (stray++)->strayByte});
        } else if (out[size] == u'\n' || out[size] != source[i]) {
            const QStringView original = source.sliced(i, source.sliced(i).startsWith(u"\r\n") ? 2 : 1);
            if (original != lineEnds[size_t(file.format.lineEnd)])
                file.quirks.append({.position = size, .original = original.toString()});
            i += original.size() - 1;
        }
    }
    text.truncate(size);
    file.text = text;
}

std::optional<TextFile> decodeExactly(QByteArrayView bytes, const QByteArray &encoding)
{
    const QByteArray mark = byteOrderMark(encoding);
    const bool isMarked = !mark.isEmpty() && bytes.startsWith(mark);
    TextFile file = decodeAroundStrays(bytes.sliced(isMarked ? mark.size() : 0), encoding);
    file.format = {.encoding = encoding, .hasByteOrderMark = isMarked};
    setQuirksAside(file);
    // Once its stray bytes are set aside, UTF-8 has only one spelling. Others may have two for a character.
    if (encoding != utf8 && encodeText(file).value_or(QByteArray()) != bytes)
        return {};
    return file;
}

/// Writes a TextFile from left to right.
class Encoder {
public:
    explicit Encoder(const TextFormat &format)
        : m_format(format), m_bytes(format.hasByteOrderMark ? byteOrderMark(format.encoding) : QByteArray())
    {
    }

    void addText(QStringView text)
    {
        for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n')) {
            m_pending += text.first(end);
            addOriginal(lineEnds[size_t(m_format.lineEnd)]);
            text = text.sliced(end + 1);
            // This spares a save two copies of the book. Other encodings may carry state from line to line.
            if (m_pending.size() > longestPending && m_format.encoding == utf8 && m_pending.endsWith(u'\n'))
                addBytes({});
        }
        m_pending += text;
    }

    void addOriginal(QStringView original)
    {
        // An edit has brought a lone CR up against an LF. Together they would be read as one line end.
        if (original == u"\n" && m_pending.endsWith(u'\r'))
            m_pending += u'\r';
        m_pending += original;
    }

    void addBytes(const QByteArray &bytes)
    {
        const QByteArray encoded = encodeString(m_pending, m_format.encoding);
        if (m_format.encoding != utf8 || !m_pending.isValidUtf16())
            noteLoss(decodeBytes(encoded, m_format.encoding));
        m_bytes += encoded;
        m_bytes += bytes;
        m_pending.clear();
    }

    [[nodiscard]] Result<QByteArray> finish()
    {
        addBytes({});
        if (!m_lost)
            return m_bytes;
        return fail(ErrorCode::Unencodable,
                    Tr::tr("The file’s encoding, %1, has no “%2”.")
                        .arg(QString::fromLatin1(m_format.encoding), QString::fromUcs4(&*m_lost, 1)),
                    Tr::tr("UTF-8 can hold every character."));
    }

private:
    static constexpr qsizetype longestPending = 16'000;

    void noteLoss(const QString &readBack)
    {
        if (!m_lost && readBack != m_pending)
            m_lost = codePointAt(m_pending, differingSpan(m_pending, readBack).range.start);
    }

    const TextFormat &m_format;
    QByteArray m_bytes;
    QString m_pending;
    std::optional<char32_t> m_lost;
};

} // namespace

Quirks TextFile::apply(const Edits &edits)
{
    applyEditsInPlace(text, edits);
    Quirks removed;
    auto kept = quirks.begin();
    auto edit = edits.begin();
    qsizetype growth = 0;
    for (Quirk &quirk : quirks) {
        for (; edit != edits.end() && edit->range.end <= quirk.position; ++edit)
            growth += edit->growth();
        if (edit != edits.end() && edit->range.contains(quirk.position)) {
            removed.append(quirk);
        } else {
            quirk.position += growth;
            std::swap(*kept++, quirk);
        }
    }
    quirks.erase(kept, quirks.end());
    return removed;
}

void TextFile::restore(const Quirks &removed)
{
    const qsizetype middle = quirks.size();
    quirks += removed;
    std::ranges::inplace_merge(quirks, quirks.begin() + middle, {}, &Quirk::position);
}

TextFile TextFile::sliced(Range range) const
{
    TextFile part{range.of(text).toString(), format};
    for (auto quirk = std::ranges::lower_bound(quirks, range.start, {}, &Quirk::position);
         quirk != quirks.end() && quirk->position < range.end; ++quirk)
        part.quirks.emplaceBack(*quirk).position -= range.start;
    return part;
}

void TextFile::append(const TextFile &more)
{
    for (const Quirk &quirk : more.quirks)
        quirks.emplaceBack(quirk).position += text.size();
    text += more.text;
}

void TextFile::convertTo(const QByteArray &encoding)
{
    // UTF-16 cannot be recognised for certain without its mark.
    format.hasByteOrderMark = encoding.startsWith("UTF-")
                              && (encoding != utf8 || (format.encoding == utf8 && format.hasByteOrderMark));
    format.encoding = encoding;
    quirks.removeIf([](const Quirk &quirk) { return !quirk.strayByte.isEmpty(); });
}

Result<TextFile> decodeText(QByteArrayView bytes, const QByteArray &encoding)
{
    const auto candidates = encoding.isEmpty() ? guessEncodings(bytes) : QByteArrayList{encoding};
    if (!candidates)
        return fail(candidates.error());
    for (const QByteArray &candidate : *candidates) {
        if (auto file = decodeExactly(bytes, candidate))
            return std::move(*file);
    }
    return fail(
        ErrorCode::BadInput,
        Tr::tr("It cannot be read as %1 without loss.").arg(QString::fromLatin1(candidates->first())));
}

Result<QByteArray> encodeText(const TextFile &file)
{
    Encoder encoder(file.format);
    qsizetype done = 0;
    for (const Quirk &quirk : file.quirks) {
        // Undo can bring back a stray byte after a conversion. In the new encoding it would mean nothing.
        const bool isLastByte =
            file.format.encoding.startsWith("UTF-16") && quirk.position + 1 == file.text.size();
        if (quirk.original.isEmpty() && file.format.encoding != utf8 && !isLastByte)
            continue;
        encoder.addText(Range{done, quirk.position}.of(file.text));
        if (quirk.original.isEmpty())
            encoder.addBytes(quirk.strayByte);
        else
            encoder.addOriginal(quirk.original);
        done = quirk.position + 1;
    }
    encoder.addText(QStringView(file.text).sliced(done));
    return encoder.finish();
}

QString withPlainLineEnds(QString text)
{
    text.replace("\r\n", "\n");
    for (QChar &c : text)
        c = shownFor(c.unicode());
    return text;
}

} // namespace stet

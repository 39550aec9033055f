#pragma once

#include "text/range.h"

#include <QByteArray>

#include <md4c.h>

#include <functional>

namespace stet {

/// Runs md4c over a text. It gives positions only for text, as pointers into the UTF-8 that it reads.
class MarkdownReader {
public:
    virtual ~MarkdownReader() = default;

    /// Reads one text; use another reader for the next.
    void read(QStringView text, unsigned flags)
    {
        m_bytes = text.toUtf8();
        MD_PARSER parser{};
        parser.flags = flags | MD_FLAG_STRIKETHROUGH;
        parser.enter_block = forward<&MarkdownReader::enterBlock>;
        parser.leave_block = forward<&MarkdownReader::leaveBlock>;
        parser.enter_span = forward<&MarkdownReader::enterSpan>;
        parser.leave_span = forward<&MarkdownReader::leaveSpan>;
        parser.text = forward<&MarkdownReader::locateText>;
        md_parse(m_bytes.constData(), MD_SIZE(m_bytes.size()), &parser, this);
    }

protected:
    virtual void enterBlock(MD_BLOCKTYPE type, void *detail) = 0;
    virtual void leaveBlock(MD_BLOCKTYPE, void *) {}
    virtual void enterSpan(MD_SPANTYPE, void *) {}
    virtual void leaveSpan(MD_SPANTYPE, void *) {}
    virtual void addText(MD_TEXTTYPE type, Range range) = 0;

    /// Line breaks and indentation, which point into md4c's own constants and so have no position.
    virtual void addSpacing(MD_TEXTTYPE, QLatin1StringView) {}

private:
    template<auto Method, typename... Args>
    static int forwardTo(void *self, Args... args)
    {
        (static_cast<MarkdownReader *>(self)->*Method)(args...);
        return 0;
    }

    template<auto Method, typename Type>
    static int forward(Type type, void *detail, void *self)
    {
        return forwardTo<Method>(self, type, detail);
    }

    template<auto Method>
    static int forward(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self)
    {
        return forwardTo<Method>(self, type, text, size);
    }

    void locateText(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size)
    {
        if (std::less()(text, m_bytes.constData() + m_byte) || !std::less()(text, m_bytes.constEnd())) {
            addSpacing(type, QLatin1StringView(text, size));
            return;
        }
        const qsizetype offset = text - m_bytes.constData();
        const qsizetype start = advanceTo(offset);
        addText(type, {start, advanceTo(offset + size)});
    }

    qsizetype advanceTo(qsizetype offset)
    {
        for (const char c : QByteArrayView(m_bytes).sliced(m_byte, offset - m_byte))
            m_unit += int((uchar(c) & 0xC0) != 0x80) + int(uchar(c) >= 0xF0);
        m_byte = offset;
        return m_unit;
    }

    QByteArray m_bytes;
    qsizetype m_byte = 0;
    qsizetype m_unit = 0; ///< `m_byte` in UTF-16.
};

} // namespace stet

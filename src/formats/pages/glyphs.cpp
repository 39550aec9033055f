#include "formats/pages/glyphs.h"

#include "formats/pages/metrics.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>

#include <set>

namespace stet::pages {
namespace {

/// Qt puts only outlines on a page, and a font of coloured emoji has none.
bool hasOutline(const QString &character, const QFont &font)
{
    QTextLayout layout(character, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::all_of(layout.glyphRuns(), [](const QGlyphRun &run) {
        const QRawFont face = run.rawFont();
        return !run.glyphIndexes().contains(0) && face.fontTable("CBLC").isEmpty()
               && face.fontTable("sbix").isEmpty();
    });
}

} // namespace

void vetGlyphs(const rich::Text &text, Losses &losses)
{
    std::set<char32_t> characters;
    for (const rich::Paragraph &paragraph : text.paragraphs) {
        for (const char32_t character : paragraph.plainText().toUcs4()) {
            if (character > 0x7F && !QChar::isSpace(character) && !QChar::isMark(character)
                && QChar::category(character) != QChar::Other_Format)
                characters.insert(character);
        }
    }
    const QFont font = metricsOf(text).font;
    for (const char32_t character : characters) {
        if (const QString spelled = QString::fromUcs4(&character, 1); !hasOutline(spelled, font))
            losses.add(Loss::Glyph, spelled);
    }
}

} // namespace stet::pages

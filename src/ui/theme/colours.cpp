#include "ui/theme/colours.h"

#include <QPalette>

#include <cmath>

namespace stet {
namespace {

double luminance(const QColor &colour)
{
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
}

QColor mix(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace

const Colours &Colours::light()
{
    static const Colours colours{
        .isDark = false,
        .window = QRgb(0xf1f0ea),
        .side = QRgb(0xf5f4ef),
        .paper = QRgb(0xfbfaf6),
        .card = QRgb(0xffffff),
        .hover = QRgb(0xe9e6dc),
        .border = QRgb(0xdedbd1),
        .outline = QRgb(0xc9c5b9),
        .text = QRgb(0x23211d),
        .muted = QRgb(0x646057),
        .markup = QRgb(0x6f6a61),
        .disabled = QRgb(0x9c978b),
        .selection = QRgb(0xc9ddf7),
        .accent = QRgb(0x1f5aa6),
        .accentFill = QRgb(0xe2ecfa),
        .added = QRgb(0x1c6b3c),
        .addedFill = QRgb(0xdff3e4),
        .removed = QRgb(0xa3282d),
        .removedFill = QRgb(0xfbe4e2),
        .warning = QRgb(0x855208),
        .notice = QRgb(0xfbf0d0),
        .shared = QRgb(0xb58c12),
        .sharedFill = QRgb(0xf6e3a1),
    };
    return colours;
}

const Colours &Colours::dark()
{
    static const Colours colours{
        .isDark = true,
        .window = QRgb(0x232220),
        .side = QRgb(0x1f1e1c),
        .paper = QRgb(0x191817),
        .card = QRgb(0x2a2927),
        .hover = QRgb(0x383633),
        .border = QRgb(0x3a3835),
        .outline = QRgb(0x55524c),
        .text = QRgb(0xe9e6df),
        .muted = QRgb(0xb0ab9f),
        .markup = QRgb(0x99948a),
        .disabled = QRgb(0x757168),
        .selection = QRgb(0x2f4a6e),
        .accent = QRgb(0xa3c7fa),
        .accentFill = QRgb(0x22354f),
        .added = QRgb(0x93dca9),
        .addedFill = QRgb(0x1e3d29),
        .removed = QRgb(0xffaba5),
        .removedFill = QRgb(0x4a2523),
        .warning = QRgb(0xe8bd72),
        .notice = QRgb(0x3d3418),
        .shared = QRgb(0xd9b23f),
        .sharedFill = QRgb(0x54461a),
    };
    return colours;
}

const Colours &Colours::of(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::WindowText).lightness() > 128 ? dark() : light();
}

QPalette Colours::toPalette() const
{
    QPalette palette(text, card, card, outline, border, text, paper, card, window);
    palette.setColor(QPalette::AlternateBase, side);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, disabled);
    return palette;
}

QHash<QString, QString> Colours::byName() const
{
    return {{"window", window.name()},
            {"side", side.name()},
            {"paper", paper.name()},
            {"card", card.name()},
            {"hover", hover.name()},
            {"border", border.name()},
            {"outline", outline.name()},
            {"text", text.name()},
            {"muted", muted.name()},
            {"disabled", disabled.name()},
            {"selection", selection.name()},
            {"accent", accent.name()},
            {"accentFill", accentFill.name()},
            {"added", added.name()},
            {"addedFill", addedFill.name()},
            {"removed", removed.name()},
            {"removedFill", removedFill.name()},
            {"warning", warning.name()},
            {"notice", notice.name()},
            {"shared", shared.name()},
            {"sharedFill", sharedFill.name()}};
}

QColor Colours::lineFor(const QColor &advisor) const
{
    QColor line = advisor;
    while (contrast(line, paper) < 4.5)
        line = mix(line, text, 0.1F);
    return line;
}

QColor Colours::washFor(const QColor &advisor, bool isActive) const
{
    return mix(paper, lineFor(advisor), (isActive ? 0.24F : 0.10F) + (isDark ? 0.06F : 0.F));
}

double contrast(const QColor &a, const QColor &b)
{
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

QColor inkOn(const QColor &background)
{
    return contrast(background, Qt::white) >= 4.5 ? Qt::white : Qt::black;
}

} // namespace stet

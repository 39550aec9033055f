#pragma once

#include "formats/rich/richtext.h"

#include <functional>

class QXmlStreamWriter;

namespace stet::rich {

using HtmlAttributes = QList<std::pair<QString, QString>>;

/// Attributes without a value are left out.
void openElement(QXmlStreamWriter &xml, const QString &tag, const HtmlAttributes &attributes = {});

/// By which the style sheets know it.
[[nodiscard]] QString classOf(Layout layout);

/// How paragraphs refer to things, in which a web page and an e-book differ.
struct HtmlTargets {
    std::function<QString(const QString &path)> sourceOfImage;
    std::function<HtmlAttributes(const QString &number)> linkOfMark;
    std::function<QString(const Paragraph &)> idOf; ///< Empty for most.
    bool isRightToLeft = false;                     ///< The page as a whole.
};

/// What it writes is both HTML and XHTML.
void writeParagraphs(QXmlStreamWriter &xml, const Paragraphs &paragraphs, const HtmlTargets &targets);

/// One page with the texts in order, which loads nothing and runs nothing. Its images are within it.
[[nodiscard]] QString writeHtml(const QList<Text> &texts);

} // namespace stet::rich

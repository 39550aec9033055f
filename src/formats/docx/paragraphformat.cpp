#include "formats/docx/paragraphformat.h"

namespace stet::docx {
namespace {

constexpr int indentStep = 720;

bool isOrnament(const QString &words, bool isCentred)
{
    const QString marks = words.simplified();
    return marks == u"* * *" || marks == u"***"
           || (isCentred && !marks.isEmpty() && rich::hasOnlyOrnaments(marks));
}

rich::Role roleOf(const NamedStyle &style, const ParagraphProperties &properties, const QString &words)
{
    using rich::Role;
    constexpr qsizetype longestTitle = 300; // Some give a whole paragraph a level, to find it again.
    if (isOrnament(words, properties.isCentred.value_or(false) || style.role == Role::SceneBreak))
        return Role::SceneBreak;
    if (style.role && style.role != Role::SceneBreak)
        return *style.role;
    return properties.outlineLevel.value_or(9) < 9 && words.size() <= longestTitle ? Role::Heading
                                                                                   : Role::Body;
}

int stepsIn(const ParagraphProperties &properties)
{
    return std::clamp((properties.indent.value_or(0) + indentStep / 2) / indentStep, 0, rich::deepestIndent);
}

} // namespace

Purpose purposeOf(ParagraphProperties properties, const QString &words, const rich::Format &previous,
                  bool counts, ReadState &state)
{
    using rich::ListMark;
    const NamedStyle style = state.styles.find(properties.style);
    properties.inherit(style.paragraph);
    Purpose purpose{{roleOf(style, properties, words)}};
    rich::Format &format = purpose.format;
    if (format.role == rich::Role::Heading) {
        const int level = properties.outlineLevel.value_or(0) + 1;
        format.level = std::min(level, 6);
        if (level > format.level && counts)
            state.losses.add(Loss::DeepHeading);
    }

    const int listLevel = properties.listLevel.value_or(0);
    const Numbering::Label label =
        state.numbering.next(properties.list.value_or(QString()), listLevel, counts);
    if (label.hasWords || format.role != rich::Role::Body) {
        purpose.label = label.text.trimmed();
    } else if (label.mark != ListMark::None) {
        format.listMark = label.mark;
        format.listDepth = listLevel + 1;
        format.quoteDepth = int(style.isQuotation);
        purpose.number = label.number;
        purpose.list = label.list;
        if (!label.isDecimal)
            state.losses.add(Loss::ListLetters);
    } else if (style.isQuotation) {
        format.quoteDepth = std::max(stepsIn(properties), 1);
    } else if (previous.listDepth > 0 && (style.continuesList || stepsIn(properties) > 0)) {
        format.listDepth = std::clamp(stepsIn(properties), 1, previous.listDepth);
        format.quoteDepth = previous.quoteDepth;
    } else if (stepsIn(properties) > 0 && !properties.isCentred.value_or(false)) {
        format.quoteDepth = 1; // Google Docs and Pages have no style for it.
        purpose.isOnlyIndented = true;
    }
    return purpose;
}

} // namespace stet::docx

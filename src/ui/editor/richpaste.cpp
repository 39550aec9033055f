#include "ui/editor/richpaste.h"

#include "text/characters.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace stet {
namespace {

/// Pasted HTML may name style sheets and pictures. None of them is fetched.
class SealedDocument final : public QTextDocument {
protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }
};

struct PastedRun {
    QString text;
    QString stars;
    QString address;
};

/// Word processors cut a paragraph into many fragments, for reasons that do not show.
QList<PastedRun> runsOf(const QTextBlock &block)
{
    static const QRegularExpression markup(R"(([\\*_`]))");
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    QList<PastedRun> runs;
    for (auto it = block.begin(); !it.atEnd(); ++it) {
        const QTextCharFormat format = it.fragment().charFormat();
        const int stars =
            int(format.fontItalic()) + (format.fontWeight() >= QFont::DemiBold && !isHeading ? 2 : 0);
        PastedRun run{it.fragment().text(), QString(stars, u'*'), format.anchorHref()};
        run.text.remove(QChar::ObjectReplacementCharacter)
            .replace(QChar::LineSeparator, u'\n')
            .replace(markup, R"(\\1)");
        if (!runs.isEmpty() && runs.last().stars == run.stars && runs.last().address == run.address)
            runs.last().text += run.text;
        else
            runs.append(run);
    }
    return runs;
}

QString markedUp(const PastedRun &run)
{
    // Markdown's marks must touch their words.
    const Range words = trimRange(run.text, wholeOf(run.text));
    if (words.isEmpty())
        return run.text;
    QString marked = run.stars + words.of(run.text).toString() + run.stars;
    if (run.address.contains(u':'))
        marked = QString("[%1](%2)")
                     .arg(marked,
                          QString(run.address).replace(u' ', QString("%20")).replace(u')', QString("%29")));
    return QString(run.text).replace(words.start, words.length(), marked);
}

QString openingOf(const QTextBlock &block)
{
    if (const int level = block.blockFormat().headingLevel())
        return QString(level, u'#') + u' ';
    if (const QTextList *list = block.textList())
        return list->format().style() <= QTextListFormat::ListDecimal
                   ? QString("%1. ").arg(list->itemNumber(block) + 1)
                   : QString("- ");
    return {};
}

} // namespace

std::optional<QString> markdownFromHtml(const QString &html)
{
    SealedDocument document;
    document.setHtml(html);
    QString markdown;
    bool hasFormatting = false;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString paragraph;
        for (const PastedRun &run : runsOf(block)) {
            paragraph += markedUp(run);
            hasFormatting |= !run.stars.isEmpty() || run.address.contains(u':');
        }
        if (paragraph.trimmed().isEmpty())
            continue;
        hasFormatting |= block.blockFormat().headingLevel() > 0;
        if (!markdown.isEmpty())
            markdown += QString(block.textList() && block.previous().textList() ? 1 : 2, u'\n');
        markdown += openingOf(block) + paragraph;
    }
    return hasFormatting ? std::optional(markdown) : std::nullopt;
}

} // namespace stet

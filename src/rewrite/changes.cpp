#include "rewrite/changes.h"

#include "text/worddiff.h"

#include <QRegularExpression>

namespace stet::rewrite {
namespace {

/// A line break inside a paragraph, unless it comes before an item of a list, a heading or a row of a table.
const QRegularExpression &lineWrap()
{
    static const QRegularExpression wrap(R"((?<=[^\s>])[ \t]?\n[ \t>]*+(?![\n#|]|[-*+] |\d+[.)] ))");
    return wrap;
}

/// These two keep every offset.
QString straightened(QString text)
{
    return text.replace(u'“', u'"').replace(u'”', u'"').replace(u'‘', u'\'').replace(u'’', u'\'');
}

QString withWrapsBlanked(QString text)
{
    for (const QRegularExpressionMatch &match : lineWrap().globalMatch(QString(text)))
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    return text;
}

QString curled(QString text)
{
    bool opens = true;
    bool isCode = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        QChar &c = text[i];
        isCode = isCode != (c == u'`');
        if (c == u'"' && !isCode)
            c = opens ? u'“' : u'”';
        else if (c == u'\'' && !isCode)
            c = opens ? u'‘' : u'’';
        if (c == u'—') // The mark after a dash may open a speech, or close one that breaks off.
            opens = i + 2 < text.size() && text.at(i + 2).isLetterOrNumber();
        else if (c != u'*' && c != u'_')
            opens = c.isSpace() || QStringView(u"([“‘").contains(c);
    }
    return text;
}

/// With one style of quotation mark, in which an opening one is still never taken for a closing one.
QString levelled(QString text)
{
    return curled(straightened(std::move(text))).replace(QChar::Nbsp, u' ');
}

/// Puts the writer's dash and ellipsis in place of a typewriter's.
QString withMarksOf(const QString &original, QString proposal)
{
    static const QRegularExpression dash(" ?[—–] ?");
    static const QRegularExpression hyphens(R"((?<=[^\s-])(?: -- |--)(?=[^\s-]))");
    if (const auto own = dash.match(original); own.hasMatch() && !original.contains("--"))
        proposal.replace(hyphens, own.captured());
    if (original.contains(u'…') && !original.contains("..."))
        proposal.replace("...", "…");
    return proposal;
}

bool readsTheSame(const QString &text, const Edit &edit)
{
    static const QRegularExpression dash(" *(?:--+|[—–]) *");
    static const QRegularExpression spaces("  +");
    const auto readerView = [](QString piece) {
        return piece.replace(dash, "—").replace("...", "…").replace(spaces, " ");
    };
    const Range around = edit.range.widened(3).clampedTo(wholeOf(text));
    const QString before = around.of(text).toString();
    return readerView(before) == readerView(applyEdits(before, shiftEdits({edit}, -around.start)));
}

} // namespace

std::optional<bool> hasCurlyQuotes(QStringView text)
{
    const qsizetype curly = text.count(u'“') + text.count(u'”') + text.count(u'‘') + text.count(u'’');
    const qsizetype straight = text.count(u'"') + text.count(u'\'');
    return curly + straight == 0 ? std::nullopt : std::optional(curly > straight);
}

Edits findChanges(const QString &original, QString proposal, const Typography &typography)
{
    proposal = withMarksOf(original, proposal);
    if (typography.curlsQuotes)
        proposal = *typography.curlsQuotes ? curled(proposal) : straightened(proposal);
    // Elsewhere the lines are verse or a script, and where a word stands among them matters.
    const bool linesAreWraps = typography.isHardWrapped || !proposal.contains(lineWrap());
    if (linesAreWraps)
        proposal.replace(lineWrap(), " ");
    const QString before = levelled(linesAreWraps ? withWrapsBlanked(original) : original);

    Edits changes;
    qsizetype growth = 0;
    for (const Edit &edit : diffWords(before, levelled(proposal))) {
        const QString words = edit.rangeAfter().shifted(growth).of(proposal).toString();
        if (!readsTheSame(before, edit) && words != edit.range.of(original))
            changes.append({edit.range, words});
        growth += edit.growth();
    }
    return changes;
}

} // namespace stet::rewrite

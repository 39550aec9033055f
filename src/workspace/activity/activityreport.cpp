#include "workspace/activity/activityreport.h"

#include "base/tr.h"
#include "manuscript/markdown.h"

#include <QFileInfo>
#include <QLocale>

namespace stet::activity {
namespace {

QString count(qint64 number)
{
    return QLocale().toString(number);
}

QString dollars(double amount)
{
    const double size = std::abs(amount);
    const QString sign = amount < 0 ? QString("−") : QString();
    if (size > 0 && size < 0.0001) // Rounding would show it as nothing.
        return sign + Tr::tr("< $%L1").arg(0.0001, 0, 'f', 4);
    return sign + Tr::tr("$%L1").arg(size, 0, 'f', size == 0 || size >= 1 ? 2 : 4);
}

QString seconds(const QDateTime &from, const QDateTime &to)
{
    return to.isValid() ? Tr::tr("%L1 s").arg(double(from.msecsTo(to)) / 1000, 0, 'f', 1) : QString("–");
}

template<typename T>
QString tallied(const Tally<T> &tally, QString (*format)(T))
{
    // A sum of nothing but zeros and unknowns is not known to be anything.
    if (tally.unknown > 0 && tally.sum == 0)
        return Tr::tr("unknown");
    return tally.unknown > 0 ? Tr::tr("≥ %1").arg(format(tally.sum)) : format(tally.sum);
}

QStringList amountHeadings()
{
    return {Tr::tr("In"), Tr::tr("Cached"), Tr::tr("Out"), Tr::tr("Cost")};
}

QStringList amounts(const Totals &totals)
{
    return {tallied(totals.input, count), tallied(totals.cached, count), tallied(totals.output, count),
            tallied(totals.cost, dollars)};
}

QString statusTitle(CallStatus status)
{
    switch (status) {
    case CallStatus::Done:
        return Tr::tr("done");
    case CallStatus::Failed:
        return Tr::tr("failed");
    case CallStatus::Cancelled:
        return Tr::tr("cancelled");
    case CallStatus::Discarded:
        return Tr::tr("discarded");
    case CallStatus::SchemaError:
        break;
    }
    return Tr::tr("schema error");
}

QString when(const Run &run)
{
    return run.started.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
}

QString documentName(const Run &run)
{
    return run.document.isEmpty() ? QString("–") : QFileInfo(run.document).fileName();
}

QString modelName(const Run &run)
{
    return run.calls.isEmpty() ? Tr::tr("no model") : run.calls.first().model;
}

/// Collects a document in either markup. Whatever it is given is text, never markup.
class Page {
public:
    explicit Page(Markup markup) : m_isMarkdown(markup == Markup::Markdown) {}

    void addHeading(int level, const QString &text)
    {
        m_blocks.append(m_isMarkdown ? QString(level, u'#') + u' ' + escaped(text) : escaped(text));
    }

    void addParagraph(const QString &text) { m_blocks.append(escaped(text)); }

    void addList(const QStringList &items)
    {
        QStringList lines;
        for (const QString &item : items)
            lines.append("- " + escaped(item));
        m_blocks.append(lines.join(u'\n'));
    }

    void addTable(const Table &table)
    {
        QList<QStringList> rows = QList<QStringList>{table.headings} + table.rows;
        QStringList rule;
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            qsizetype width = 3;
            for (QStringList &row : rows) {
                row[column] = column < table.firstNumber ? escaped(row[column]) : row[column];
                width = std::max(width, row[column].size());
            }
            const bool isNumber = column >= table.firstNumber;
            for (QStringList &row : rows)
                row[column] = isNumber ? row[column].rightJustified(width) : row[column].leftJustified(width);
            rule.append(QString(width - 1, u'-') + QChar(isNumber ? u':' : u'-'));
        }
        if (m_isMarkdown)
            rows.insert(1, rule);
        QStringList lines;
        for (const QStringList &row : std::as_const(rows))
            lines.append(m_isMarkdown ? "| " + row.join(" | ") + " |" : row.join("  "));
        m_blocks.append(lines.join(u'\n'));
    }

    [[nodiscard]] QString text() const { return m_blocks.join("\n\n"); }

private:
    [[nodiscard]] QString escaped(const QString &text) const
    {
        return m_isMarkdown ? escapeMarkdown(text.simplified()) : text.simplified();
    }

    bool m_isMarkdown;
    QStringList m_blocks;
};

} // namespace

Table runsTable(const QList<Run> &runs)
{
    Table table{.headings = QStringList{Tr::tr("Run"), Tr::tr("Started"), Tr::tr("Document"), Tr::tr("Model"),
                                        Tr::tr("Calls")}
                            + amountHeadings(),
                .firstNumber = 4};
    for (const Run &run : runs) {
        table.rows.append(
            QStringList{run.id, when(run), documentName(run), modelName(run), count(run.calls.size())}
            + amounts(totalsOf(run.calls)));
    }
    return table;
}

Table daysTable(const QList<Run> &runs)
{
    Table table{.headings = QStringList{Tr::tr("Day"), Tr::tr("Calls")} + amountHeadings(), .firstNumber = 1};
    table.headings.append(Tr::tr("Cache saved"));
    for (const auto &[day, totals] : totalsByDay(runs)) {
        const auto saved = totals.cacheSaving.value();
        table.rows.append(QStringList{day.toString(Qt::ISODate), count(totals.calls)} + amounts(totals)
                          << (saved ? dollars(*saved) : QString("–")));
    }
    return table;
}

Table callsTable(const Run &run, const Tier &tier)
{
    Table table{.headings = QStringList{Tr::tr("Call"), Tr::tr("Status"), Tr::tr("Sent at"),
                                        Tr::tr("First token"), Tr::tr("Took")}
                            + amountHeadings(),
                .firstNumber = 2};
    for (const CallRecord &call : tier.calls) {
        const QString name = call.attempt == 1
                                 ? call.purpose
                                 : Tr::tr("%1, attempt %2").arg(call.purpose, count(call.attempt));
        table.rows.append(QStringList{name, statusTitle(call.status), seconds(run.started, call.started),
                                      seconds(call.started, call.firstToken),
                                      seconds(call.started, call.ended)}
                          + amounts(totalsOf({call})));
    }
    return table;
}

QString tierTitle(const Tier &tier)
{
    const QString span = seconds(tier.started, tier.ended);
    if (tier.calls.size() == 1)
        return Tr::tr("Tier %1: one call, %2").arg(tier.number).arg(span);
    return Tr::tr("Tier %1: %2 calls in parallel, %3").arg(tier.number).arg(tier.calls.size()).arg(span);
}

QString runTitle(const Run &run)
{
    QStringList parts{Tr::tr("Run %1").arg(run.id), when(run), modelName(run)};
    if (!run.document.isEmpty())
        parts.insert(2, documentName(run));
    return parts.join(" · ");
}

QString promptParts(const QList<PartSize> &parts)
{
    QStringList sizes;
    for (const PartSize &part : parts)
        sizes.append(part.name + u' ' + count(part.tokens));
    return Tr::tr("The prompt by part, in estimated tokens: %1").arg(sizes.join(" · "));
}

QStringList callDetails(const CallRecord &call)
{
    QStringList lines{Tr::tr("Request %1, attempt %2, to %3 (%4): %5")
                          .arg(call.requestId, count(call.attempt), call.model, providerTitle(call.provider),
                               statusTitle(call.status))};
    if (!call.error.isEmpty())
        lines.append(call.error);
    lines.append(promptParts(call.parts));
    if (call.truncation)
        lines.append(Tr::tr("Turns left out: %1. Tokens saved: about %2.")
                         .arg(count(call.truncation->turnsLeftOut), count(call.truncation->tokensSaved)));
    if (call.tokens && call.tokens->cacheWrite > 0)
        lines.append(Tr::tr("Tokens written to the cache: %1").arg(count(call.tokens->cacheWrite)));
    return lines;
}

QString summary(const Totals &totals)
{
    if (totals.calls == 0)
        return Tr::tr("No model was called.");
    const int unpriced = int(totals.cost.unknown);
    QStringList sentences{Tr::tr("%n call(s).", nullptr, int(totals.calls))};
    if (totals.cost.known == 0)
        sentences.append(Tr::tr("The cost is unknown."));
    else if (unpriced == 0)
        sentences.append(Tr::tr("Cost: %1.").arg(dollars(totals.cost.sum)));
    else
        sentences.append(Tr::tr("Cost: %1, and %n call(s) of unknown cost.", nullptr, unpriced)
                             .arg(dollars(totals.cost.sum)));

    if (totals.cached.sum > 0)
        sentences.append(Tr::tr("%1 tokens were read from the cache.").arg(count(totals.cached.sum)));
    if (const double saved = totals.cacheSaving.sum; saved > 0)
        sentences.append(Tr::tr("It saved %1, after the extra cost of writing to it.").arg(dollars(saved)));
    else if (saved < 0)
        sentences.append(Tr::tr("Writing to the cache cost %1 more than it saved.").arg(dollars(-saved)));
    return sentences.join(u' ');
}

QString overview(const QList<Run> &runs, Markup markup)
{
    Page page(markup);
    page.addHeading(1, Tr::tr("Activity"));
    page.addParagraph(summary(totalsOf(runs)));
    if (const Table days = daysTable(runs); !days.rows.isEmpty()) {
        page.addHeading(2, Tr::tr("By day"));
        page.addTable(days);
    }
    if (!runs.isEmpty()) {
        page.addHeading(2, Tr::tr("Runs"));
        page.addTable(runsTable(runs));
    }
    return page.text();
}

QString report(const Run &run, Markup markup)
{
    Page page(markup);
    page.addHeading(1, runTitle(run));
    page.addParagraph(summary(totalsOf(run.calls)));
    for (const Tier &tier : tiersOf(run)) {
        page.addHeading(2, tierTitle(tier));
        page.addTable(callsTable(run, tier));
        for (const CallRecord &call : tier.calls)
            page.addList(callDetails(call));
    }
    return page.text();
}

} // namespace stet::activity

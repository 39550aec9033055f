#include "review/sources/noteplacer.h"

#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/notekinds.h"
#include "text/cuts.h"
#include "text/smallestedit.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// As the prompt has it, or in brackets of the model's own choosing.
const QRegularExpression &paragraphNumber()
{
    static const QRegularExpression number(R"(^\s*[\[<({]\d+[\]>)}] *)");
    return number;
}

/// A small model may fill a field that it has no use for. Real wording would keep the quote's last mark.
bool isPlaceholder(const QString &replacement, const QString &quote)
{
    static const QStringList placeholders{"none", "null", "n/a"};
    return placeholders.contains(replacement.trimmed(), Qt::CaseInsensitive) && !quote.isEmpty()
           && quote.back().isPunct();
}

/// Words that are cut from both sides of a comment take the space before them, and so leave one after it.
Edits aroundWithheld(Edits edits, QStringView text, const QList<Range> &withheld)
{
    qsizetype done = 0;
    for (Edit &edit : edits) {
        if (edit.text.isEmpty() && !cutsIn(withheld, edit.range).empty() && edit.range.start > done
            && text[edit.range.start - 1] == u' ' && text[edit.range.end - 1] == u' ')
            edit.range = edit.range.shifted(-1);
        done = edit.range.end;
    }
    return sparing(edits, withheld);
}

} // namespace

NotePlacer::NotePlacer(const Manuscript &manuscript, Range section, QString briefKey)
    : m_text(manuscript.text()),
      m_sent(manuscript.sendableText()),
      m_withheld(manuscript.withheld()),
      m_section(section),
      m_paragraphs(manuscript.sendableBlocksIn(section)),
      m_anchorer(section.of(m_sent).toString()),
      m_briefKey(std::move(briefKey))
{
}

Note NotePlacer::place(const QString &advisorId, const QJsonValue &written) const
{
    QString kind = written[u"kind"].toString().toLower();
    QString quote = copiedText(written[u"quote"]);
    QString replacement = kind == u"delete" ? QString() : copiedText(written[u"replacement"]);
    if (echoesNumber(quote)) {
        quote.remove(paragraphNumber());
        replacement.remove(paragraphNumber());
    }
    if (isPlaceholder(replacement, quote)) {
        kind = "comment";
        replacement.clear();
    }
    const Anchor anchor = locate(quote, written);

    Note note{
        .author = advisorId,
        .reason = readableText(written[u"comment"]).trimmed(),
        .severity = severityNames.parse(written[u"severity"].toString()).value_or(Severity::Minor),
        .match = anchor.match,
        .range = {m_section.start, m_section.start}, // So that a later review of the section replaces it.

        .words = quote,
        .brief = m_briefKey};
    if (note.isPlaced()) {
        const Edits edits =
            kind == u"comment"
                ? Edits()
                : aroundWithheld(smallestEdit(m_sent, anchor, quote, replacement), m_text, m_withheld);
        note.pin(m_text, anchor.range, edits, anchor.match);
    }
    if (note.edits.isEmpty() && replacement.simplified() != quote.simplified())
        note.proposal = replacement.trimmed();
    addDetails(note, written);
    return note;
}

void NotePlacer::addDetails(Note &note, const QJsonValue &written) const
{
    if (const QString topic = written[u"topic"].toString().toLower(); noteTopics().contains(topic))
        note.topic = topic;
    if (!note.isPlaced())
        return;
    if (note.edits.isEmpty() && note.proposal.isEmpty())
        note.extent = extentNames.parse(written[u"extent"].toString()).value_or(Extent::Words);
    const auto paragraph = std::ranges::find_if(
        m_paragraphs, [&](const Block &block) { return block.range.overlaps(note.range); });
    if (note.extent == Extent::Paragraph && paragraph != m_paragraphs.end())
        note.pin(m_text, paragraph->range.united(note.range), {}, note.match);

    for (const QJsonValue &quote : valuesOf(written[u"related"]).mid(0, mostRelatedPassages)) {
        const Anchor anchor = m_anchorer.locate({.text = copiedText(quote).remove(paragraphNumber())});
        const Range range = anchor.range.shifted(m_section.start);
        if (isPlaced(anchor.match) && !range.overlaps(note.range))
            note.related.append({range.start - note.range.start, range.of(m_text).toString()});
    }
}

bool NotePlacer::echoesNumber(const QString &quote) const
{
    // A list of references has such numbers of its own.
    const QRegularExpressionMatch number = paragraphNumber().match(quote);
    return number.hasMatch()
           && !m_section.of(m_text).contains(quote.left(number.capturedEnd() + 3).trimmed());
}

Anchor NotePlacer::locate(const QString &quote, const QJsonValue &written) const
{
    Quote sought{.text = quote, .before = copiedText(written[u"before"]).remove(paragraphNumber())};
    if (const qint64 number = written[u"paragraph"].toInteger(); number >= 1 && number <= m_paragraphs.size())
        sought.hint = m_paragraphs[number - 1].range.shifted(-m_section.start);
    Anchor anchor = m_anchorer.locate(sought);
    anchor.range = anchor.range.shifted(m_section.start);
    for (Range &gap : anchor.elided)
        gap = gap.shifted(m_section.start);
    return anchor;
}

QString matchAdvisorId(const QStringList &ids, const QString &written)
{
    const auto folded = [](const QString &id) { return id.simplified().toLower().replace(u' ', u'_'); };
    const auto match = std::ranges::find(ids, folded(written), folded);
    return match == ids.end() ? QString() : *match;
}

} // namespace stet

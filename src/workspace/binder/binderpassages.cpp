#include "workspace/binder/binder.h"

#include "base/compactjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// The binder's changes to headings and scenes, which are passages within a file.
namespace stet {

namespace {

int hashesOf(QStringView text, const OutlineEntry &row)
{
    const QStringView heading = row.headingRange.of(text);
    return int(std::ranges::find_if(heading, [](QChar c) { return c != u'#'; }) - heading.begin());
}

QString packRemoved(const QList<Binder::Removed> &passages)
{
    QJsonArray all;
    for (const Binder::Removed &passage : passages)
        all.append(QJsonObject{{"title", passage.title}, {"text", passage.text}, {"scene", passage.isScene}});
    return compactJson(all);
}

} // namespace

Range Binder::ownTextOf(const OutlineEntry &row) const
{
    return files()[row.file >= 0 ? row.file : indexOfFileAt(files(), row.range.start)].text;
}

/// From its first line, indented or not, to its last word.
Range Binder::bodyOf(const OutlineEntry &row) const
{
    const Range inFile = row.range.clampedTo(ownTextOf(row));
    return {inFile.start, trimmedRange(m_book.text(), inFile).end};
}

/// What parts it from the next of its kind, or from the one before if it is the last.
Range Binder::gapOf(qsizetype row) const
{
    const QString &text = m_book.text();
    const Range own = ownTextOf(rows()[row]);
    const Range body = bodyOf(rows()[row]);
    if (rows()[row].isScene)
        return rows().value(row + 1).isScene ? Range{body.end, rows()[row + 1].range.start}
                                             : Range{bodyOf(rows()[row - 1]).end, body.start};
    if (const Range rest = trimmedRange(text, {body.end, own.end}); !rest.isEmpty())
        return {body.end, rest.start};
    return {trimmedRange(text, {own.start, body.start}).end, body.start};
}

QString Binder::headingLike(const OutlineEntry &row, const QString &title) const
{
    const int hashes = hashesOf(m_book.text(), row);
    if (m_book.analysis().syntax() == Syntax::Fountain && hashes == 0)
        return u'.' + title.toUpper();
    return QString(std::max(1, hashes), u'#') + u' ' + title;
}

Binder::Position Binder::movePassage(qsizetype row, qsizetype target, Place place)
{
    const QString text = m_book.text();
    const BinderRow moved = rows()[row];
    const BinderRow aim = rows()[target];
    const Range body = bodyOf(moved);
    const Range gap = gapOf(row);
    QString separator = moved.isScene ? gap.of(text).toString() : QString("\n\n");
    qsizetype to = place == Place::Before ? aim.range.start : bodyOf(aim).end;
    if (place == Place::Into) {
        const Range own = ownTextOf(aim);
        const auto next = std::find_if(rows().begin() + target + 1, rows().end(),
                                       [](const BinderRow &each) { return !each.isScene; });
        if (moved.isScene && next != rows().end() && next->range.start < to)
            to = trimmedRange(text, {own.start, next->range.start}).end;
        if (to <= bodyStartOf(text, aim, own))
            separator = QString(to == own.start ? 0 : 2, u'\n');
    }

    const Edits levels = moved.isScene ? Edits() : editsToLevel(moved, target, place);
    if (body.united(gap).touches({to, to})) { // It is there already, unless at another level.
        m_document.change({}, levels);
        return body.start;
    }
    m_document.move({}, body, to);
    const qsizetype start = to < body.start ? to : to - body.length();
    const qsizetype hole = to < body.start ? body.end : body.start;
    const qsizetype joint = place == Place::Before ? start + body.length() : start;
    Edits tidying{
        {{joint, joint}, separator},
        {gap.start < body.start ? Range{hole - gap.length(), hole} : Range{hole, hole + gap.length()}, {}}};
    tidying += shiftEdits(levels, start - body.start);
    std::ranges::stable_sort(tidying, {}, [](const Edit &edit) { return edit.range.start; });
    m_document.change({}, tidying);
    return start + (place == Place::Before ? 0 : separator.size()) - (hole < start ? gap.length() : 0);
}

/// A heading takes the level of its new neighbours, and those that it holds go with it.
Edits Binder::editsToLevel(const OutlineEntry &row, qsizetype target, Place place) const
{
    const QString &text = m_book.text();
    const int level = hashesOf(text, row);
    const int aimLevel = hashesOf(text, rows()[target]);
    int wanted = aimLevel;
    if (place == Place::Into) {
        const auto child = std::find_if(rows().begin() + target + 1, rows().end(),
                                        [](const BinderRow &each) { return !each.isScene; });
        const bool hasChild = child != rows().end() && child->depth > rows()[target].depth && child->file < 0;
        wanted = hasChild ? hashesOf(text, *child) : std::max(aimLevel + 1, aimLevel == 0 ? level : 0);
    }
    Edits edits;
    for (const BinderRow &each : rows()) {
        const int hashes = hashesOf(text, each);
        if (level > 0 && wanted > 0 && wanted != level && hashes > 0 && row.range.contains(each.headingRange))
            edits.append({Range{0, hashes}.shifted(each.headingRange.start),
                          QString(std::min(6, hashes + wanted - level), u'#')});
    }
    return edits;
}

Binder::Position Binder::mergePassage(qsizetype row)
{
    const QString &text = m_book.text();
    const BinderRow merged = rows()[row];
    if (row == 0 || (merged.isScene && !rows()[row - 1].isScene))
        return {};
    const Range own = ownTextOf(merged);
    const Range kept =
        merged.isScene ? bodyOf(rows()[row - 1]) : trimmedRange(text, {own.start, merged.range.start});
    const Range rest = trimmedRange(text, {bodyStartOf(text, merged, own), own.end});
    const Edit joint{{kept.end, rest.start}, QString(kept.isEmpty() || rest.isEmpty() ? 0 : 2, u'\n')};
    m_document.change({}, {joint});
    return joint.rangeAfter().end;
}

Binder::Position Binder::removePassage(qsizetype row)
{
    const BinderRow gone = rows()[row];
    const Range body = bodyOf(gone);
    const Range cut = body.united(gapOf(row));
    m_book.history().take(Snapshot::Kind::BeforeBulkEdit);
    const Removed passage{gone.heading, body.of(m_book.text()).toString(), gone.isScene};
    m_book.record().setValue(properties::removed, packRemoved(removed() + QList{passage}));
    m_document.change({}, {{cut, {}}});
    return cut.start;
}

QList<Binder::Removed> Binder::removed() const
{
    QList<Removed> passages;
    const QJsonArray stored =
        QJsonDocument::fromJson(m_book.record().value(properties::removed).toUtf8()).array();
    for (const QJsonValue value : stored) {
        // One that undo or restore() has brought back is not listed.
        if (const QString text = value[u"text"].toString(); !m_book.text().contains(text))
            passages.append({value[u"title"].toString(), text, value[u"scene"].toBool()});
    }
    return passages;
}

Binder::Position Binder::restore(const Removed &passage, qsizetype position)
{
    m_book.analysis().catchUpNow();
    const Range own = files()[indexOfFileAt(files(), position)].text;
    const Range chapter =
        chapterAround(m_book.analysis().outline(), position, m_book.text().size()).clampedTo(own);
    const qsizetype to = trimmedRange(m_book.text(), {own.start, chapter.end}).end;
    const QString separator = to == own.start   ? QString()
                              : passage.isScene ? QString("\n\n* * *\n\n")
                                                : QString("\n\n");
    return asOneStep(tr("Restore"), [&] {
        m_document.change({}, {{{to, to}, separator + passage.text}});
        return to + separator.size();
    });
}

} // namespace stet

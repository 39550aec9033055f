#include "workspace/binder/binder.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// Where a step may take the row at `index`, by preference. A target of -1 is none.
QList<std::pair<qsizetype, Binder::Place>> placesToTry(const BinderRows &all, qsizetype index,
                                                       Binder::Direction direction)
{
    using Direction = Binder::Direction;
    using Place = Binder::Place;
    const auto nearest = [&](qsizetype from, int by, int depth) {
        qsizetype i = from + by;
        while (i >= 0 && i < all.size() && all[i].depth > depth)
            i += by;
        return i >= 0 && i < all.size() ? i : -1;
    };
    const int depth = all[index].depth;
    const qsizetype previous = nearest(index, -1, depth);
    const qsizetype next = nearest(index, 1, depth);
    const qsizetype parent = nearest(index, -1, depth - 1);
    const auto isSibling = [&](qsizetype i) { return i >= 0 && all[i].depth == depth; };

    // At either end of its parent, a row goes on into the next one.
    if (direction == Direction::Out)
        return {{parent, Place::After}};
    if (direction == Direction::In)
        return {{isSibling(previous) ? previous : -1, Place::Into}};
    if (direction == Direction::Up && isSibling(previous))
        return {{previous, Place::Before}};
    if (direction == Direction::Up)
        return {{parent < 0 ? -1 : nearest(parent, -1, depth - 1), Place::Into}, {parent, Place::Before}};
    if (isSibling(next))
        return {{next, Place::After}};
    return {{next >= 0 && all.value(next + 1).depth > all[next].depth ? next + 1 : -1, Place::Before},
            {next, Place::Into},
            {parent, Place::After}};
}

} // namespace

Range trimmedRange(QStringView text, Range range)
{
    const QStringView inner = range.of(text).trimmed();
    return inner.isEmpty() ? Range{range.start, range.start}
                           : wholeOf(inner).shifted(inner.data() - text.data());
}

bool Binder::canMove(const BinderRow &row, const BinderRow &target, Place place) const
{
    if (row.file >= 0)
        return target.file >= 0 && std::max(row.file, target.file) < files().size()
               && canMoveFile(row.file, target.file, place);
    if (row.range.contains(target.range.start) || target.file >= files().size())
        return false;
    if (place == Place::Into)
        return !target.isScene && (target.file < 0 || files()[target.file].hasText);
    return target.file < 0 && target.isScene == row.isScene;
}

Binder::Position Binder::move(const BinderRow &row, const BinderRow &target, Place place)
{
    const std::pair asked{row, target}; // Catching up replaces the rows.
    return change(tr("Move"), asked.first, [&](qsizetype index) -> Position {
        const qsizetype other = indexOf(asked.second);
        if (other < 0 || !canMove(rows()[index], rows()[other], place))
            return {};
        return rows()[index].file >= 0 ? moveFile(rows()[index].file, rows()[other].file, place)
                                       : movePassage(index, other, place);
    });
}

Binder::Position Binder::step(const BinderRow &row, Direction direction)
{
    const qsizetype index = catchUpAndFind(row);
    const BinderRows all = rows();
    if (index < 0)
        return {};
    for (const auto &[target, place] : placesToTry(all, index, direction)) {
        if (target >= 0 && canMove(all[index], all[target], place))
            return move(all[index], all[target], place);
    }
    return {};
}

Binder::Position Binder::add(const std::optional<BinderRow> &after)
{
    const QString title = tr("New Chapter");
    const auto append = [&](Range to, const QString &text) {
        const qsizetype at = trimmedRange(m_book.text(), to).end;
        const QString padding(to.of(m_book.text()).trimmed().isEmpty() ? 0 : 2, u'\n');
        m_document.change({}, {{{at, at}, padding + text + "\n\n"}});
        return at + padding.size() + (after && after->isScene ? text.size() + 2 : 0);
    };
    if (!after)
        return asOneStep(tr("Add"), [&] { return append(wholeOf(m_book.text()), headingLike({}, title)); });
    return change(tr("Add"), *after, [&](qsizetype index) -> Position {
        const BinderRow row = rows()[index];
        if (row.file < 0)
            return append(bodyOf(row), row.isScene ? gapOf(index).of(m_book.text()).trimmed().toString()
                                                   : headingLike(row, title));
        return startFile(files()[endOfFamily(row.file) - 1].text.end, row.file, title,
                         row.headingRange.isEmpty() ? QString() : headingLike(row, title) + "\n\n");
    });
}

Binder::Position Binder::rename(const BinderRow &row, const QString &title)
{
    const QString wanted = title.simplified();
    return change(tr("Rename"), row, [&](qsizetype index) -> Position {
        const BinderRow now = rows()[index];
        if (now.isScene || wanted.isEmpty() || wanted == now.heading)
            return {};
        if (!now.headingRange.isEmpty()) {
            // The marks at both ends stay: hashes, an id, a scene's number, a line of underlining.
            static const QRegularExpression words(
                R"(^(?:-?#+[ \t]*|\.(?!\.))?(.*?)(?:[ \t]+(?:#+|\{[^{}\n]*\}|#[\w.-]+#))?[ \t]*(?:\n[=-]+\s*)?\z)",
                QRegularExpression::DotMatchesEverythingOption);
            const auto match = words.match(now.headingRange.of(m_book.text()).toString());
            m_document.change(
                {}, {{Range{match.capturedStart(1), match.capturedEnd(1)}.shifted(now.headingRange.start),
                      wanted}});
        }
        if (now.file >= 0)
            renameFile(now, wanted);
        return now.range.start;
    });
}

Binder::Position Binder::split(qsizetype position)
{
    m_book.analysis().catchUpNow();
    if (!liesInOneFile(files(), {position, position}))
        return {};
    const QString text = m_book.text();
    const qsizetype file = indexOfFileAt(files(), position);
    const auto onLine = std::ranges::find_if(rows(), [=](const BinderRow &row) {
        return !row.headingRange.isEmpty() && row.headingRange.touches({position, position});
    });
    const bool hasHeading = onLine != rows().end();
    const Range own = files()[file].text;
    const Range before = trimmedRange(text, {own.start, hasHeading ? onLine->headingRange.start : position});
    if (before.isEmpty() || (hasHeading && (!m_book.folder() || onLine->file >= 0)))
        return {};

    const Range after = trimmedRange(text, {before.end, own.end});
    const auto model = std::ranges::find_if(rows(), [&](const BinderRow &row) {
        return m_book.folder() ? row.file == file : row.isChapter && row.range.end >= position;
    });
    const BinderRow like = model == rows().end() ? BinderRow() : *model;
    const QString title = hasHeading ? onLine->heading : tr("New Chapter");
    const bool needsHeading = !hasHeading && (!m_book.folder() || !like.headingRange.isEmpty());
    const QString opening = needsHeading ? headingLike(like, title) + "\n\n" : QString();
    return asOneStep(tr("Split"), [&]() -> Position {
        const Range gap{before.end, after.isEmpty() ? own.end : after.start};
        m_document.change({}, {{gap, m_book.folder() ? QString(u'\n') : "\n\n" + opening}});
        return m_book.folder() ? startFile(gap.start + 1, file, title, opening) : gap.start + 2;
    });
}

Binder::Position Binder::mergeWithPrevious(const BinderRow &row)
{
    return change(tr("Merge"), row, [this](qsizetype index) {
        return rows()[index].file >= 0 ? mergeFile(BinderRow(rows()[index])) : mergePassage(index);
    });
}

Binder::Position Binder::setStatus(const BinderRow &row, Progress status)
{
    return setField(tr("Set Status"), row, RowField::Status,
                    status == Progress::Draft ? QString() : QString(progressNames[status]));
}

Binder::Position Binder::setSynopsis(const BinderRow &row, const QString &synopsis)
{
    return setField(tr("Set Synopsis"), row, RowField::Synopsis, synopsis.simplified());
}

Binder::Position Binder::remove(const BinderRow &row)
{
    if (row.file >= 0)
        return dropFile(tr("Remove"), row, true);
    return change(tr("Remove"), row, [this](qsizetype index) { return removePassage(index); });
}

Binder::Position Binder::leaveOut(const BinderRow &row)
{
    return row.file >= 0 ? dropFile(tr("Leave Out"), row, false) : std::nullopt;
}

Binder::Position Binder::change(const QString &title, const BinderRow &row,
                                const std::function<Position(qsizetype)> &edit)
{
    const qsizetype index = catchUpAndFind(row);
    return index < 0 ? std::nullopt : asOneStep(title, [&] { return edit(index); });
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): catching up replaces the rows, of which it may be one.
qsizetype Binder::catchUpAndFind(BinderRow row)
{
    m_book.analysis().catchUpNow();
    return indexOf(row);
}

Binder::Position Binder::asOneStep(const QString &title, const std::function<Position()> &edit)
{
    Position position;
    m_document.asOneStep(title, [&] { position = edit(); });
    m_book.analysis().catchUpNow();
    return position;
}

qsizetype Binder::indexOf(const BinderRow &row) const
{
    const auto found = std::ranges::find_if(rows(), [&](const BinderRow &each) {
        return each.depth == row.depth && each.isScene == row.isScene && each.file == row.file
               && (row.file >= 0 || each.range.contains(row.range.start));
    });
    return found == rows().end() ? -1 : found - rows().begin();
}

Binder::Position Binder::setField(const QString &title, const BinderRow &row, RowField field,
                                  const QString &value)
{
    return change(title, row, [&](qsizetype index) -> Position {
        const BinderRow now = rows()[index];
        const Edit edit =
            editToSetField(m_book.text(), m_book.analysis().syntax(), now, ownTextOf(now), field, value);
        if (!liesInOneFile(files(), edit.range) || edit.range.of(m_book.text()) == edit.text)
            return {};
        m_document.change({}, {edit});
        return now.range.start;
    });
}

} // namespace stet

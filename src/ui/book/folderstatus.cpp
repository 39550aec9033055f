#include "ui/book/folderstatus.h"

#include "text/worddiff.h"
#include "ui/history/comparedialog.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "workspace/binder/binder.h"

#include <QDir>
#include <QPainter>

namespace stet {

FolderStatus::FolderStatus(const WindowParts &parts) : m_parts(parts), m_folder(*parts.book.folder())
{
    parts.editor.addDecoration(this);
    connect(&m_folder, &BookFolder::contentsChanged, this, &FolderStatus::showAll, Qt::QueuedConnection);
    connect(&parts.book.record(), &BookRecord::loaded, this, &FolderStatus::showAll);
    connect(&m_folder, &BookFolder::indexMade, this, [this] {
        post("index",
             {.tone = Banner::Tone::Info,
              .text =
                  tr("Stet has made “%1” in the book’s folder, to keep this order. No chapter was renamed.")
                      .arg(summaryName)});
    });
    if (const FolderContents &contents = m_folder.contents(); contents.drafts.size() > 1)
        parts.status.announce(tr("This is “%1”. The other drafts are in the Book menu.")
                                  .arg(contents.drafts.value(contents.indexPath)));
    showAll();
}

FolderStatus::~FolderStatus()
{
    m_parts.editor.removeDecoration(this);
}

void FolderStatus::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    const Colours &colours = Colours::of(view.palette());
    const FileSpans &files = m_parts.book.document().files();
    for (qsizetype i = indexOfFileAt(files, visible.start);
         i < files.size() && files[i].label.start <= visible.end; ++i) {
        const FileSpan &file = files[i];
        const QList<LineBox> boxes = view.boxesOf(file.labelLine());
        if (boxes.isEmpty() || !visible.touches(file.labelLine()))
            continue;
        const auto fault = m_folder.faults().constFind(file.entry.path);
        const bool isAmiss = fault != m_folder.faults().cend();
        const QString words = isAmiss               ? fault->message
                              : file.entry.isFile() ? QFileInfo(file.entry.path).fileName()
                                                    : file.name();
        const int left = qRound(boxes.first().rect.left());
        const int y = qRound(boxes.first().rect.center().y());
        const int right = view.viewport()->width() - left;

        painter.setFont(fonts::controls(file.entry.isFile() ? 11 : 13,
                                        file.entry.isFile() ? QFont::Normal : QFont::DemiBold));
        const QString shown = painter.fontMetrics().elidedText(words, Qt::ElideMiddle, right - left - 40);
        painter.setPen(isAmiss ? colours.removed : colours.muted);
        painter.drawText(QRect(left, y - 10, right - left, 20), Qt::AlignVCenter, shown);
        painter.setPen(colours.border);
        painter.drawLine(left + painter.fontMetrics().horizontalAdvance(shown) + 10, y, right, y);
    }
}

void FolderStatus::showAll()
{
    const std::optional<Error> &problem = m_folder.contents().indexProblem;
    post("brokenIndex", {.text = problem ? problem->fullText() : QString()});
    showFaults();
    showArrivals();
    m_parts.editor.viewport()->update();
}

void FolderStatus::showFaults()
{
    constexpr qsizetype mostNamed = 3;
    QStringList lines;
    bool leadsOutside = false;
    bool canBeRestored = false;
    for (const auto &[path, fault] : m_folder.faults().asKeyValueRange()) {
        const FileSpan *file = findFile(m_parts.book.document().files(), path);
        if (!file)
            continue;
        lines.append(fault.message);
        leadsOutside |= fault.code == ErrorCode::Conflict;
        canBeRestored |= file->hasText && !QFileInfo::exists(m_folder.contents().absolute(path));
    }
    if (lines.size() > mostNamed)
        lines = lines.first(mostNamed)
                << tr("%n more file(s) cannot be read.", nullptr, int(lines.size() - mostNamed));
    Banner banner{.text = lines.join(u' ')};
    if (leadsOutside)
        banner.choices.append({tr("Open It Anyway"), [this] { m_folder.followOutsideLinks(); }});
    if (canBeRestored)
        banner.choices.append({tr("Save It Again"), [this] { m_folder.restoreMissingFiles(); }});
    post("faults", banner);
}

void FolderStatus::showArrivals()
{
    QStringList fresh = arrivals();
    const auto copy = std::ranges::find_if(
        std::as_const(fresh), [](const QString &path) { return !originalOfConflictedCopy(path).isEmpty(); });
    if (copy != fresh.cend()) {
        const QString original = originalOfConflictedCopy(*copy);
        post("arrivals",
             {.text =
                  tr("“%1” is a conflicted copy of “%2”, which a sync client has made.").arg(*copy, original),
              .choices = {{tr("Compare"),
                           [this, path = *copy, original] { compareWithCopy(path, original); }}},
              .onClosed = [this, path = *copy] { markSeen({path}); }});
        return;
    }
    const auto include = [this, fresh] {
        for (const QString &path : fresh) {
            if (const auto added = Binder(m_parts.book).include(path); !added)
                m_parts.banners.postError("open", added.error().fullText());
        }
        markSeen(fresh);
    };
    const QString text = fresh.size() == 1
                             ? tr("“%1” is new in the book’s folder.").arg(fresh.first())
                             : tr("%n file(s) in the book’s folder are new.", nullptr, int(fresh.size()));
    post("arrivals",
         {.tone = Banner::Tone::Info,
          .text = fresh.isEmpty() ? QString() : text,
          .choices = {{tr("Add to Book"), include}, {tr("Leave Out"), [this, fresh] { markSeen(fresh); }}},
          .onClosed = [this, fresh] { markSeen(fresh); }});
}

/// What was there at the first opening is not new, except a conflicted copy and a scene that Longform would
/// offer.
QStringList FolderStatus::arrivals()
{
    BookRecord &record = m_parts.book.record();
    if (!record.isLoaded())
        return {};
    const FolderContents &contents = m_folder.contents();
    QStringList paths = m_folder.others();
    paths.removeIf([&](const QString &path) {
        return path.startsWith(trashFolder)
               || QDir::match(contents.ignored, QFileInfo(path).completeBaseName())
               || QDir::match(contents.ignored, QFileInfo(path).fileName());
    });
    const QStringList stored = record.value(properties::seenFiles).split(u'\n', Qt::SkipEmptyParts);
    QSet<QString> seen(stored.begin(), stored.end());
    for (const QString &path : std::as_const(paths)) {
        const bool isScene = contents.kind == IndexKind::Longform
                             && path == contents.newFileFolder + QFileInfo(path).fileName();
        if (stored.isEmpty() && !isScene && originalOfConflictedCopy(path).isEmpty())
            seen.insert(path);
    }
    for (const FileSpan &file : m_parts.book.document().files()) {
        if (file.entry.isFile())
            seen.insert(file.entry.path);
    }
    if (seen.size() != stored.size())
        record.setValue(properties::seenFiles, seen.values().join(u'\n'));
    paths.removeIf([&](const QString &path) { return seen.contains(path); });
    return paths;
}

void FolderStatus::markSeen(const QStringList &paths)
{
    BookRecord &record = m_parts.book.record();
    record.setValue(properties::seenFiles, record.value(properties::seenFiles) + u'\n' + paths.join(u'\n'));
    QMetaObject::invokeMethod(this, &FolderStatus::showArrivals, Qt::QueuedConnection);
}

void FolderStatus::compareWithCopy(const QString &copy, const QString &original)
{
    const Result<DiskFile> theirs = readChapter(m_folder.contents(), copy);
    if (!theirs) {
        m_parts.banners.postError("open", theirs.error().fullText());
        return;
    }
    const FileSpan *file = findFile(m_parts.book.document().files(), original);
    const QString mine = file ? file->text.of(m_parts.book.text()).toString()
                              : readChapter(m_folder.contents(), original).value_or(DiskFile()).content.text;
    auto *dialog =
        new CompareDialog(QFileInfo(copy).fileName(),
                          tr("Struck words are only in your book. Underlined words are only in the copy."),
                          mine, theirs->content.text, &m_parts.window);
    const auto take = [this, copy, original, text = theirs->content.text] {
        if (const FileSpan *now = findFile(m_parts.book.document().files(), original); now && now->hasText)
            m_parts.book.changeInBulk(
                tr("Use the Copy"),
                shiftEdits(diffWords(now->text.of(m_parts.book.text()), text), now->text.start));
        markSeen({copy});
    };
    if (file && file->hasText)
        dialog->addChoice(tr("Use the Copy"), take);
    dialog->show();
}

void FolderStatus::post(const QString &topic, const Banner &banner)
{
    if (std::exchange(m_said[topic], banner.text) == banner.text)
        return;
    if (banner.text.isEmpty())
        m_parts.banners.withdraw(topic);
    else
        m_parts.banners.post(topic, banner);
}

} // namespace stet

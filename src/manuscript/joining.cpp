#include "manuscript/joining.h"

#include "manuscript/markdown.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace stet {

namespace {

/// The first group of each match that lies outside code.
QList<Range> matchesIn(const Manuscript &manuscript, Range range, const QRegularExpression &pattern)
{
    QList<Range> found;
    for (const auto &match : pattern.globalMatch(range.of(manuscript.text()).toString())) {
        const Range group = Range{match.capturedStart(1), match.capturedEnd(1)}.shifted(range.start);
        if (std::ranges::count(manuscript.blocksIn(group), Block::Kind::Code, &Block::kind) == 0)
            found.append(group);
    }
    return found;
}

Edits editsToPictures(const Manuscript &manuscript, Range range, const QString &toFolder)
{
    static const QRegularExpression picture(R"(!\[[^]\n]*\]\(\s*<?(?![A-Za-z][\w+.-]+:|[/#<])([^)>\s]+))");
    const QString way = QDir::cleanPath(toFolder);
    Edits edits;
    if (way == u"." || way.isEmpty())
        return edits;
    const QString prefix = QString::fromLatin1(QUrl::toPercentEncoding(way, "/")) + u'/';
    for (const Range address : matchesIn(manuscript, range, picture))
        edits.append({address, QDir::cleanPath(prefix + address.of(manuscript.text()).toString())});
    return edits;
}

class Joiner {
public:
    Joiner(const QString &text, JoinOptions options)
        : m_book(text, options.syntax), m_files(findFiles(text)), m_options(std::move(options))
    {
    }

    Edits run()
    {
        const bool hasHeadings = std::ranges::count(m_book.blocks(), Block::Kind::Heading, &Block::kind) > 0;
        const Range ownFrontMatter = frontMatterOfBook(m_book.text(), m_files).range;
        QList<bool> hasHeading; // For each entry that holds the one at hand.
        for (const OutlineEntry &entry : m_book.outline()) {
            if (entry.file < 0)
                continue;
            const FileSpan &file = m_files[entry.file];
            hasHeading.resize(std::min<qsizetype>(hasHeading.size(), entry.depth));
            const int level = int(hasHeading.count(true)) + 1;
            const Range head = readFrontMatter(file.text.of(m_book.text())).range.shifted(file.text.start);
            const bool isBooks = head == ownFrontMatter && !head.isEmpty();
            const bool isTitled = entry.heading != file.name() ? !isBooks : file.hasOwnTitle() && level == 1;
            const bool getsHeading =
                entry.headingRange.isEmpty() && !opensWithHeading(file)
                && (file.hasText ? isTitled || (!hasHeadings && level == 1 && m_files.size() > 1)
                                 : file.entry.path.isEmpty() || entry.isChapter);
            join(file, isBooks ? Range{head.start, head.start} : head,
                 getsHeading ? headingFor(entry, level) : QString(), level);
            hasHeading.append(getsHeading || opensWithHeading(file));
        }
        std::ranges::stable_sort(m_edits, {}, &Edit::range);
        return m_edits;
    }

private:
    [[nodiscard]] bool opensWithHeading(const FileSpan &file) const
    {
        const QList<Block> blocks = m_book.blocksIn(file.text);
        const auto first = std::ranges::find_if(
            blocks, [](const Block &block) { return block.kind != Block::Kind::Metadata; });
        return first != blocks.end() && first->kind == Block::Kind::Heading;
    }

    [[nodiscard]] static QString headingFor(const OutlineEntry &entry, int level)
    {
        static const QRegularExpression orderingNumber(R"(^\d+[\s._-]+(?=\p{L}))");
        return QString(std::min(level, 6), u'#') + u' '
               + escapeMarkdown(QString(entry.heading).remove(orderingNumber)) + "\n\n";
    }

    void join(const FileSpan &file, Range head, const QString &heading, int level)
    {
        const QString &text = m_book.text();
        const QList<Block> blocks = m_book.blocksIn(file.text);
        const auto printed = [](const Block &block) { return block.kind != Block::Kind::Metadata; };
        const auto first = std::ranges::find_if(blocks, printed);
        const bool needsBreak = m_endsInProse && heading.isEmpty() && first != blocks.end()
                                && first->kind == Block::Kind::Prose && m_options.syntax != Syntax::Fountain;
        m_edits.append(
            {file.label, std::exchange(m_padding, {}) + (needsBreak ? QString("* * *\n\n") : heading)});
        if (!head.isEmpty()) {
            const QString comment = "<!--\n" + head.of(text).toString().replace("-->", "- ->") + "\n-->";
            m_edits.append({head, m_options.keepsFrontMatter ? comment : QString()});
        }

        const Range body{head.end, file.text.end};
        deepenHeadings(blocks, heading.isEmpty() ? level : level + 1);
        m_edits += editsToKeepFootnotesApart(m_book, body, m_footnotes);
        m_edits += editsToPictures(m_book, body, m_options.toBase + u'/' + QFileInfo(file.entry.path).path());

        const auto last = std::find_if(blocks.rbegin(), blocks.rend(), printed);
        if (last != blocks.rend())
            m_endsInProse = last->kind != Block::Kind::Heading && last->kind != Block::Kind::SceneBreak;
        else if (!heading.isEmpty())
            m_endsInProse = false;
        if (const QStringView content = file.text.of(text); !content.isEmpty() && !content.endsWith(u"\n\n"))
            m_padding = QString(content.endsWith(u'\n') ? 1 : 2, u'\n');
    }

    void deepenHeadings(const QList<Block> &blocks, int level)
    {
        const auto hasHashes = [this](const Block &block) {
            return block.kind == Block::Kind::Heading && m_book.text()[block.range.start] == u'#';
        };
        int outermost = level;
        for (const Block &block : blocks)
            outermost = hasHashes(block) ? std::min(outermost, block.level) : outermost;
        for (const Block &block : blocks) {
            if (const int more = std::min(level - outermost, 6 - block.level); hasHashes(block) && more > 0)
                m_edits.append({{block.range.start, block.range.start}, QString(more, u'#')});
        }
    }

    Manuscript m_book;
    FileSpans m_files;
    JoinOptions m_options;
    Edits m_edits;
    QSet<QString> m_footnotes;
    QString m_padding; ///< What the last file lacks of a blank line at its end.
    bool m_endsInProse = false;
};

} // namespace

FrontMatter frontMatterOfBook(QStringView text, const FileSpans &files)
{
    FrontMatter head = readFrontMatter(files.first().text.of(text));
    head.range = head.range.shifted(files.first().text.start);
    const bool areChaptersTitled = std::any_of(files.begin() + 1, files.end(), [&](const FileSpan &file) {
        return readFrontMatter(file.text.of(text)).fields.contains("title");
    });
    return areChaptersTitled ? FrontMatter() : head;
}

Edits editsToJoin(const QString &text, const JoinOptions &options)
{
    return isBookText(text) ? Joiner(text, options).run() : Edits();
}

Edits editsToSplit(const Manuscript &manuscript, const QString &suffix, const QString &toOldFolder,
                   const std::function<QString(const QString &)> &nameFor)
{
    QList<OutlineEntry> pieces;
    for (const OutlineEntry &entry : manuscript.outline()) {
        if (pieces.isEmpty() || !pieces.last().isChapter || pieces.last().range.end <= entry.range.start)
            pieces.append(entry);
    }
    // A lone title holds everything, and would only push the rest to the right.
    const int outermost = int(pieces.size() > 1 && std::ranges::count(pieces, 0, &OutlineEntry::depth) == 1);
    if (pieces.isEmpty()
        || (outermost == 0
            && !Range{0, pieces.first().range.start}.of(manuscript.text()).trimmed().isEmpty()))
        pieces.prepend({.heading = manuscript.title()});
    pieces.first().range.start = 0;

    Edits edits;
    const int digits = std::max(2, int(QString::number(pieces.size()).size()));
    for (const OutlineEntry &piece : std::as_const(pieces)) {
        const QString name =
            QString::number(edits.size() + 1).rightJustified(digits, u'0') + u' ' + nameFor(piece.heading);
        edits.append({{piece.range.start, piece.range.start},
                      labelFor({name + u'.' + suffix, {}, std::max(0, piece.depth - outermost)})});
    }
    edits += editsToPictures(manuscript, wholeOf(manuscript.text()), toOldFolder);
    std::ranges::stable_sort(edits, {}, &Edit::range);
    return edits;
}

Edits editsToKeepFootnotesApart(const Manuscript &manuscript, Range file, QSet<QString> &taken)
{
    static const QRegularExpression mark(R"(\[\^([^]\s]+)\])");
    const QString &text = manuscript.text();
    const QList<Range> labels = matchesIn(manuscript, file, mark);
    QHash<QString, QString> renamed;
    for (const Range label : labels) {
        const QString old = label.of(text).toString();
        if (!QStringView(text).sliced(label.end).startsWith(u"]:") || renamed.contains(old))
            continue;
        QString unique = old;
        for (qsizetype number = taken.size() + 1; taken.contains(unique); ++number)
            unique = old + u'-' + QString::number(number);
        taken.insert(renamed[old] = unique);
    }
    Edits edits;
    for (const Range label : labels) {
        const QString old = label.of(text).toString();
        if (const QString added = renamed.value(old, old).sliced(old.size()); !added.isEmpty())
            edits.append({{label.end, label.end}, added});
    }
    return edits;
}

QList<Note> notesAfter(QList<Note> notes, const Edits &edits, QStringView result)
{
    if (edits.isEmpty())
        return notes;
    const RangeMapper mapper(edits);
    for (Note &note : notes) {
        const bool isTouched = mapper.touches(note.range.widened(Surroundings::reach));
        note.range = mapper.map(note.range);
        if (isTouched && note.isPlaced() && note.range.of(result) == note.words)
            note.surroundings = Surroundings::of(result, note.range);
    }
    return notes;
}

} // namespace stet

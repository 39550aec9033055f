#include "manuscript/binderrows.h"

#include "base/compactjson.h"
#include "manuscript/frontmatter.h"
#include "manuscript/markdown.h"

#include <QRegularExpression>

namespace stet {

namespace {

constexpr auto fieldKeys = enumNames<RowField>("status", "synopsis");

struct FieldComment {
    RowField field;
    Range range; ///< With the white space that parts it from the heading, or in a scene from the prose.
    QString value;
};

qsizetype headEndOf(QStringView text, const OutlineEntry &row, Range own)
{
    if (row.isScene)
        return row.range.start;
    return row.headingRange.isEmpty() ? own.start + readFrontMatter(own.of(text)).range.end
                                      : row.headingRange.end;
}

QList<FieldComment> findFieldComments(QStringView text, const OutlineEntry &row, Range own)
{
    static const QRegularExpression afterHeading(
        R"(\G\s*(?:<!--|\[\[) ?(status|synopsis): (.*?) ?(?:-->|\]\]))");
    static const QRegularExpression beforeScene(
        R"(\G(?:<!--|\[\[) ?scene (status|synopsis): (.*?) ?(?:-->|\]\])\s*)");
    constexpr qsizetype farthest = 4000;
    const qsizetype start = headEndOf(text, row, own);
    const QStringView opening = Range{start, start + farthest}.clampedTo(own).of(text);
    QList<FieldComment> found;
    if (!opening.trimmed().startsWith(u"<!--") && !opening.trimmed().startsWith(u"[["))
        return found;
    for (const auto &match : (row.isScene ? beforeScene : afterHeading).globalMatch(opening.toString()))
        found.append({*fieldKeys.parse(match.captured(1)),
                      Range{match.capturedStart(), match.capturedEnd()}.shifted(start), match.captured(2)});
    return found;
}

BinderRow withFields(QStringView text, const OutlineEntry &entry, Range own)
{
    QHash<QString, QString> fields;
    if (entry.file >= 0)
        fields = readFrontMatter(own.of(text)).fields;
    for (const FieldComment &comment : findFieldComments(text, entry, own))
        fields.insert(fieldKeys[comment.field], comment.value);
    return {entry, progressNames.parse(fields.value("status").toLower()).value_or(Progress::Draft),
            fields.value("synopsis").simplified()};
}

/// None if the stretch has no break with text on both sides.
QList<OutlineEntry> findScenes(const Manuscript &manuscript, Range stretch, int depth)
{
    constexpr qsizetype longestOpening = 120;
    const QString &text = manuscript.text();
    QList<OutlineEntry> scenes;
    bool isAfterBreak = true;
    for (const Block &block : manuscript.blocksIn(stretch)) {
        if (block.kind == Block::Kind::SceneBreak) {
            isAfterBreak = true;
            continue;
        }
        if (std::exchange(isAfterBreak, false))
            scenes.append({.range = block.range, .depth = depth, .isScene = true});
        OutlineEntry &scene = scenes.last();
        scene.range.end = block.range.end;
        if (scene.heading.isEmpty() && block.kind != Block::Kind::Metadata)
            scene.heading = plainTextOf(block.range.of(text)).left(longestOpening);
        scene.words += countWords(text, block);
    }
    scenes.removeIf([](const OutlineEntry &scene) { return scene.heading.isEmpty(); });
    return scenes.size() > 1 ? scenes : QList<OutlineEntry>();
}

} // namespace

BinderRows findBinderRows(const Manuscript &manuscript)
{
    const QString &text = manuscript.text();
    const FileSpans files = findFiles(text);
    const QList<OutlineEntry> &outline = manuscript.outline();
    BinderRows rows;
    const auto addScenes = [&](Range stretch, Range own, int depth) {
        if (std::ranges::count(manuscript.blocksIn(stretch), Block::Kind::SceneBreak, &Block::kind) == 0)
            return;
        for (const OutlineEntry &scene : findScenes(manuscript, stretch, depth))
            rows.append(withFields(text, scene, own));
    };
    if (outline.isEmpty())
        addScenes({readFrontMatter(text).range.end, text.size()}, wholeOf(text), 0);
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const OutlineEntry &entry = outline[i];
        const Range own = files[entry.file >= 0 ? entry.file : indexOfFileAt(files, entry.range.start)].text;
        rows.append(withFields(text, entry, own));
        const qsizetype end =
            std::min(own.end, i + 1 < outline.size() ? outline[i + 1].range.start : own.end);
        addScenes({std::min(bodyStartOf(text, entry, own), end), end}, own, entry.depth + 1);
    }
    return rows;
}

Edit editToSetField(QStringView text, Syntax syntax, const OutlineEntry &row, Range own, RowField field,
                    const QString &value)
{
    const QList<FieldComment> comments = findFieldComments(text, row, own);
    const auto old = std::ranges::find(comments, field, &FieldComment::field);
    if (const auto edit = row.file >= 0 && old == comments.end()
                              ? editToFrontMatter(text, own, fieldKeys[field], value)
                              : std::nullopt)
        return *edit;

    const qsizetype start = headEndOf(text, row, own);
    const Range range = old == comments.end() ? Range{start, start} : old->range;
    if (value.isEmpty())
        return {range, {}};
    const bool isScript = syntax == Syntax::Fountain;
    const QString words = (row.isScene ? QString("scene ") : QString()) + fieldKeys[field] + ": "
                          + value.simplified().replace("-->", "→").replace("]]", "] ]");
    const QString comment = isScript ? "[[" + words + " ]]" : "<!-- " + words + " -->";
    if (row.isScene)
        return {range, comment + "\n\n"};
    const QStringView rest = Range{range.end, own.end}.of(text);
    const qsizetype breaks = rest.isEmpty() || rest.startsWith(u"\n\n") || rest == u"\n" ? 0
                             : rest.startsWith(u'\n')                                    ? 1
                                                                                         : 2;
    return {range, QString(range.start == own.start ? 0 : 2, u'\n') + comment + QString(breaks, u'\n')};
}

qsizetype bodyStartOf(QStringView text, const OutlineEntry &row, Range own)
{
    const QList<FieldComment> comments = findFieldComments(text, row, own);
    return comments.isEmpty() ? headEndOf(text, row, own) : comments.last().range.end;
}

std::optional<Edit> editToFrontMatter(QStringView text, Range own, const QString &key, const QString &value)
{
    const QString head = readFrontMatter(own.of(text)).range.of(own.of(text)).toString();
    const QRegularExpression field("^" + key + R"(:(.*(?:\n[ \t].*)*))",
                                   QRegularExpression::MultilineOption
                                       | QRegularExpression::CaseInsensitiveOption);
    const auto match = field.match(head);
    if (!match.hasMatch())
        return {};
    // A string of JSON is one of YAML too.
    return Edit{Range{match.capturedStart(1), match.capturedEnd(1)}.shifted(own.start),
                u' ' + jsonString(value.simplified())};
}

} // namespace stet

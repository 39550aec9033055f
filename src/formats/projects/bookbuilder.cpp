#include "formats/projects/bookbuilder.h"

#include "base/tr.h"
#include "files/filenames.h"
#include "formats/docx/storyreader.h"
#include "formats/rich/blanklines.h"
#include "manuscript/markdown.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace stet::projects {
namespace {

constexpr qsizetype mostFiles = 5000;

QString frontMatterOf(const QMap<QString, QString> &fields)
{
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    bool isEmpty = true;
    for (const auto &[key, value] : fields.asKeyValueRange()) {
        if (!value.trimmed().isEmpty()) {
            yaml << key.toStdString() << value.trimmed().remove(u'\r').toStdString();
            isEmpty = false;
        }
    }
    yaml << YAML::EndMap;
    return isEmpty ? QString() : "---\n" + QString::fromUtf8(yaml.c_str()) + "\n---\n";
}

void prependFrontMatter(Imported &draft, QString head)
{
    if (head.isEmpty())
        return;
    if (!draft.text.isEmpty())
        head += u'\n';
    draft.text.prepend(head);
    for (Note &note : draft.annotations.notes) {
        if (note.isPlaced())
            note.pin(draft.text, note.range.shifted(head.size()),
                     shiftEdits(note.editsInText(), head.size()));
    }
}

} // namespace

void BinderEntry::setStatus(const QString &name)
{
    static const std::array<std::pair<QString, QRegularExpression>, 3> stages{
        {{"done", QRegularExpression("^(done|final|finished|complete)")},
         {"revised", QRegularExpression("^(revised|edited|second|third|[2-9](nd|rd|th))")},
         {"draft", QRegularExpression("^(draft|first|1st|rough|in progress|started|to do|new)")}}};
    const QString key = name.simplified().toLower();
    const auto *stage =
        std::ranges::find_if(stages, [&](const auto &each) { return key.contains(each.second); });
    if (stage != stages.end())
        fields.insert("status", stage->first);
    else
        fields.insert("stage", name);
}

QString slugFor(const QString &title)
{
    constexpr qsizetype longestName = 50; // Of up to four bytes each.
    static const QRegularExpression awkward(R"([^\p{L}\p{M}\p{N}]+)");
    QString name = title.normalized(QString::NormalizationForm_C)
                       .remove(u'’')
                       .remove(u'\'')
                       .replace(awkward, " ")
                       .trimmed();
    if (name.size() > longestName)
        name.truncate(longestName - int(name[longestName].isLowSurrogate()));
    name = name.trimmed().replace(u' ', u'-');
    return name.isEmpty() || !isNameForWindows(name) ? Tr::tr("Untitled").replace(u' ', u'-') : name;
}

QString BookBuilder::newPath(const QStringList &folders, const QString &name, const QString &suffix)
{
    constexpr qsizetype deepestFolder = 4; // Windows allows a path only 260 characters.
    QString stem;
    for (const QString &folder : folders.mid(0, deepestFolder))
        stem += slugFor(folder) + u'/';
    stem += slugFor(name);
    QString path = stem + u'.' + suffix;
    while (m_taken.contains(path.toLower()))
        path = stem + u'-' + QString::number(++m_numbers[stem.toLower()] + 1) + u'.' + suffix;
    m_taken.insert(path.toLower());
    return path;
}

BinderEntry BookBuilder::reserve(const QStringList &folders, const QString &name)
{
    const QString path = newPath(folders, name, "md");
    return {
        .title = name, .path = path, .text = {.imageFolder = QFileInfo(path).completeBaseName() + "-images"}};
}

Result<void> BookBuilder::add(BinderEntry entry)
{
    for (const rich::Paragraphs &story : QList<rich::Paragraphs>{entry.text.body} + entry.text.footnotes) {
        for (const rich::Paragraph &paragraph : story) {
            m_runs += paragraph.runs.size() + 1;
            m_characters += paragraph.plainText().size();
        }
    }
    for (const auto &[id, comment] : std::as_const(entry.text.comments))
        m_characters += comment.text.size();
    for (const QString &value : std::as_const(entry.fields))
        m_characters += value.size();
    for (const rich::Image &image : std::as_const(entry.text.images))
        m_imageBytes += image.bytes.size();
    m_entries.append(std::move(entry));
    return checkLimits();
}

Result<void> BookBuilder::attach(const QStringList &folders, const QString &name, const QString &source)
{
    m_attachments.append({newPath(folders, name, slugFor(QFileInfo(source).suffix())),
                          [files = m_files, source] { return files.read(source); }});
    return checkLimits();
}

Result<void> BookBuilder::checkLimits() const
{
    if (m_entries.size() + m_attachments.size() > mostFiles)
        return fail(ErrorCode::BadInput,
                    Tr::tr("It is too large: the limit is %L1 documents.").arg(mostFiles));
    if (m_imageBytes > docx::largestPackageMegabytes * 1024 * 1024)
        return fail(ErrorCode::BadInput,
                    Tr::tr("It is too large: the limit for the pictures in its text is %1 MB.")
                        .arg(docx::largestPackageMegabytes));
    return docx::ReadState{.characters = m_characters, .runs = m_runs}.checkLimits();
}

Result<ImportedBook> BookBuilder::finish()
{
    QList<int> gaps;
    for (const BinderEntry &entry : std::as_const(m_entries)) {
        if (entry.depth)
            gaps += rich::gapsInProse(entry.text.body);
    }
    const int usualGap = rich::usualGap(gaps);

    ImportedBook book{.summary = "# " + escapeMarkdown(title) + "\n\n",
                      .attachments = m_attachments,
                      .source = m_files.folder()};
    for (BinderEntry &entry : m_entries) {
        if (entry.depth) {
            const QString label =
                escapeMarkdown(entry.title.trimmed().isEmpty() ? Tr::tr("Untitled") : entry.title);
            book.summary += QString(2 * *entry.depth, u' ') + "- [" + label + "](" + entry.path + ")\n";
            rich::addSceneBreaks(entry.text.body, usualGap);
        }
        if (entry.path.isEmpty())
            continue;
        auto draft = draftOfText(std::exchange(entry.text, {}).finished(), losses, {.names = m_names});
        if (!draft)
            return fail(draft.error());
        losses = std::exchange(draft->losses, {});
        if (entry.depth)
            entry.fields.insert(std::exchange(details, {}));
        prependFrontMatter(*draft, frontMatterOf(entry.fields));
        book.files.append({entry.path, *draft, entry.depth.has_value()});
    }
    book.losses = losses;
    return book;
}

} // namespace stet::projects

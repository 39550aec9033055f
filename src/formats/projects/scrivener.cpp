#include "formats/projects/scrivener.h"

#include "base/tr.h"
#include "formats/projects/scrivenertags.h"
#include "formats/rtf/rtfreader.h"

#include <QFileInfo>

namespace stet::projects {
namespace {

QHash<QString, QString> namesById(const XmlElement &list)
{
    QHash<QString, QString> names;
    for (const XmlElement &each : list.children)
        names.insert(each.attribute("ID"), each.name == u"Style" ? each.attribute("Name") : each.text);
    names.remove("-1"); // "No Label" and "No Status".
    return names;
}

class ScrivenerReader {
public:
    ScrivenerReader(const ProjectFiles &files, const XmlElement &index, BookBuilder &book)
        : m_files(files),
          m_book(book),
          m_statuses(namesById(index[u"StatusSettings"][u"StatusItems"])),
          m_labels(namesById(index[u"LabelSettings"][u"Labels"])),
          m_styles(namesById(optionalXml("Files/styles.xml")))
    {
    }

    Result<void> readBinder(const XmlElement &binder)
    {
        for (const XmlElement &item : binder.children) {
            const QString type = item.attribute("Type");
            Result<void> outcome;
            if (type == u"TrashFolder") {
                for (const XmlElement &discarded : item[u"Children"].children)
                    m_book.losses.add(Loss::Trash, discarded[u"Title"].text);
            } else if (type == u"DraftFolder") {
                outcome = readDocument(item, {}, {}).and_then([&] { return readChildren(item, {}, 0); });
            } else {
                outcome = readItem(item, {}, {});
            }
            if (!outcome)
                return outcome;
        }
        return {};
    }

private:
    Result<void> readChildren(const XmlElement &item, const QStringList &folders, std::optional<int> depth)
    {
        for (const XmlElement &child : item[u"Children"].children) {
            if (auto outcome = readItem(child, folders, depth); !outcome)
                return outcome;
        }
        return {};
    }

    /// `depth` is none outside the draft.
    Result<void> readItem(const XmlElement &item, QStringList folders, std::optional<int> depth)
    {
        const QString title = item[u"Title"].text;
        const bool isCompiled = depth && item[u"MetaData"][u"IncludeInCompile"].text == u"Yes";
        const bool isLeftOut = depth && !isCompiled;
        if (isLeftOut && m_files.contains(dataOf(item) + "content.rtf"))
            m_book.losses.add(Loss::Uncompiled, title);
        auto outcome = readDocument(item, isLeftOut ? QStringList(Tr::tr("Not compiled")) : folders,
                                    isCompiled ? depth : std::nullopt);
        if (!outcome)
            return outcome;
        if (!depth)
            folders.append(title);
        return readChildren(item, folders, depth ? std::optional(*depth + int(isCompiled)) : depth);
    }

    Result<void> readDocument(const XmlElement &item, const QStringList &folders, std::optional<int> depth)
    {
        const QString title = item[u"Title"].text;
        const QString data = dataOf(item);
        const XmlElement &meta = item[u"MetaData"];
        if (!item[u"Keywords"].children.empty() || !meta[u"CustomMetaData"].children.empty())
            m_book.losses.add(Loss::OwnFields, title);
        const QString synopsis = QString::fromUtf8(optionalFile(data + "synopsis.txt", title)).trimmed();
        const bool hasFile = item.attribute("Type") == u"Text" || m_files.contains(data + "content.rtf")
                             || !synopsis.isEmpty();

        BinderEntry entry = hasFile ? m_book.reserve(folders, title) : BinderEntry{.title = title};
        entry.depth = depth;
        entry.fields = {{"synopsis", synopsis}, {"label", m_labels.value(meta[u"LabelID"].text)}};
        entry.setStatus(m_statuses.value(meta[u"StatusID"].text));
        readText(entry, data + "content");
        if (item.attribute("Type") != u"Text" && entry.text.isEmpty() && synopsis.isEmpty())
            entry.path.clear();
        const auto outcome = m_book.add(std::move(entry)).and_then([&] { return readNotes(title, data); });
        const QString suffix = meta[u"FileExtension"].text;
        return !outcome || suffix.isEmpty() ? outcome
                                            : m_book.attach(folders, title, data + "content." + suffix);
    }

    /// What the inspector shows beside a document.
    Result<void> readNotes(const QString &title, const QString &data)
    {
        if (!m_files.contains(data + "notes.rtf"))
            return {};
        BinderEntry notes = m_book.reserve({Tr::tr("Notes")}, title);
        readText(notes, data + "notes");
        return notes.text.isEmpty() ? Result<void>() : m_book.add(std::move(notes));
    }

    /// `stem` names the text's files without their suffixes.
    void readText(BinderEntry &entry, const QString &stem)
    {
        const QByteArray bytes = optionalFile(stem + ".rtf", entry.title);
        if (bytes.isEmpty())
            return;
        Result<rich::RawText> text = rtf::read(bytes, entry.text.imageFolder, m_book.losses);
        if (!text)
            return m_book.losses.add(Loss::Unreadable, entry.title + ": " + text.error().message);
        entry.text = std::move(*text);

        ScrivenerContext context{.writer = m_book.writerName(), .readPicture = [this](const QString &name) {
                                     const QFileInfo file(name);
                                     return m_files.read("Files/Data/" + file.completeBaseName() + "/content."
                                                         + file.suffix());
                                 }};
        for (const QString &id : QString::fromLatin1(optionalFile(stem + ".styles", entry.title)).split(u','))
            context.styles.append(m_styles.value(id.trimmed()));
        for (const XmlElement &comment : optionalXml(stem + ".comments").children) {
            const Result<rich::RawText> words = rtf::read(comment.text.trimmed().toUtf8(), {}, m_book.losses);
            if (words && !words->images.isEmpty())
                m_book.losses.add(Loss::Image);
            context.remarks.append(
                {.id = comment.attribute("ID"),
                 .author = comment.attribute("Author"),
                 .words = words ? words->body : rich::Paragraphs{{.runs = {{.text = comment.text}}}},
                 .isFootnote = comment.attribute("Footnote") == u"Yes"});
        }
        resolveScrivenerTags(entry.text, context, m_book.losses);
    }

    static QString dataOf(const XmlElement &item) { return "Files/Data/" + item.attribute("UUID") + u'/'; }

    /// Scrivener writes no file for what is empty.
    QByteArray optionalFile(const QString &name, const QString &title)
    {
        if (!m_files.contains(name))
            return {};
        const Result<QByteArray> bytes = m_files.read(name);
        if (!bytes)
            m_book.losses.add(Loss::Unreadable, title + ": " + bytes.error().message);
        return bytes.value_or(QByteArray());
    }

    XmlElement optionalXml(const QString &name)
    {
        if (!m_files.contains(name))
            return {};
        Result<XmlElement> root = readXml(m_files, name);
        if (!root)
            m_book.losses.add(Loss::Unreadable, name);
        return std::move(root).value_or(XmlElement());
    }

    const ProjectFiles &m_files;
    BookBuilder &m_book;
    QHash<QString, QString> m_statuses;
    QHash<QString, QString> m_labels;
    QHash<QString, QString> m_styles;
};

} // namespace

Result<void> readScrivener(const ProjectFiles &files, const XmlElement &index, BookBuilder &book)
{
    if (index.name != u"ScrivenerProject" || index[u"Binder"].children.empty())
        return fail(ErrorCode::BadInput, Tr::tr("It holds no Scrivener or novelWriter project."));
    if (!index.attribute("Version").startsWith(u"2."))
        return fail(ErrorCode::BadInput, Tr::tr("It is not in the format of Scrivener 3."),
                    Tr::tr("Open it once in Scrivener 3, which converts older projects."));
    book.title = QFileInfo(files.index()).completeBaseName();
    if (files.contains("Snapshots/"))
        book.losses.add(Loss::Snapshots);
    if (!files.folder().isEmpty() && files.contains("Files/user.lock"))
        book.losses.add(Loss::ProjectInUse);
    return ScrivenerReader(files, index, book).readBinder(index[u"Binder"]);
}

} // namespace stet::projects

#include "formats/projects/novelwriter.h"

#include "base/tr.h"
#include "files/filebytes.h"
#include "formats/docx/xmlreader.h"
#include "formats/projects/novelwritertext.h"

namespace stet::projects {
namespace {

QHash<QString, QString> entriesByKey(const XmlElement &list)
{
    QHash<QString, QString> entries;
    for (const XmlElement &entry : list.children)
        entries.insert(entry.attribute("key"), entry.text);
    return entries;
}

bool isNovel(const XmlElement *item)
{
    return item->attribute("type") == u"ROOT" && item->attribute("class") == u"NOVEL";
}

class NovelWriterReader {
public:
    NovelWriterReader(const ProjectFiles &files, const XmlElement &index, BookBuilder &book)
        : m_files(files),
          m_book(book),
          m_statuses(entriesByKey(index[u"settings"][u"status"])),
          m_replacements(entriesByKey(index[u"settings"][u"autoReplace"]))
    {
        for (const XmlElement &item : index[u"content"].children)
            m_children[item.attribute("type") == u"ROOT" ? QString() : item.attribute("parent")].append(
                &item);
    }

    Result<void> read()
    {
        const Items roots = m_children.take({});
        const bool hasOneNovel = std::ranges::count_if(roots, isNovel) == 1;
        for (const XmlElement *root : roots) {
            Result<void> outcome;
            if (root->attribute("class") == u"TRASH")
                discard(*root);
            else if (isNovel(root) && hasOneNovel)
                outcome = readChildren(*root, {}, 0);
            else
                outcome = readItem(*root, {}, isNovel(root) ? std::optional(0) : std::nullopt);
            if (!outcome)
                return outcome;
        }
        // What has lost its parent is still the writer's.
        while (!m_children.isEmpty()) {
            for (const XmlElement *orphan : m_children.take(QString(m_children.firstKey()))) {
                if (auto outcome = readItem(*orphan, {Tr::tr("Not compiled")}, {}); !outcome)
                    return outcome;
            }
        }
        return {};
    }

private:
    using Items = QList<const XmlElement *>;

    void discard(const XmlElement &trash)
    {
        for (Items left = m_children.take(trash.attribute("handle")); !left.isEmpty();) {
            const XmlElement &item = *left.takeFirst();
            m_book.losses.add(Loss::Trash, item[u"name"].text);
            left += m_children.take(item.attribute("handle"));
        }
    }

    Result<void> readChildren(const XmlElement &item, const QStringList &folders, std::optional<int> depth)
    {
        if (folders.size() > docx::deepestXml)
            return fail(ErrorCode::BadInput,
                        Tr::tr("It is nested more than %1 levels deep.").arg(docx::deepestXml));
        for (const XmlElement *child : m_children.take(item.attribute("handle"))) {
            if (auto outcome = readItem(*child, folders, depth); !outcome)
                return outcome;
        }
        return {};
    }

    /// `depth` is none outside a novel.
    Result<void> readItem(const XmlElement &item, const QStringList &folders, std::optional<int> depth)
    {
        const XmlElement &name = item[u"name"];
        const bool isFile = item.attribute("type") == u"FILE";
        const bool isNote = item.attribute("layout") == u"NOTE";
        const bool isActive = name.attribute("active") == u"yes";
        const bool isListed = depth && (!isFile || (isActive && !isNote));
        if (depth && !isListed && !isNote)
            m_book.losses.add(Loss::Uncompiled, name.text);

        BinderEntry entry{.title = name.text};
        if (isFile) {
            const QString aside = isNote ? Tr::tr("Notes") : Tr::tr("Not compiled");
            entry = m_book.reserve(depth ? QStringList(int(!isListed), aside) : folders, name.text);
            if (depth)
                entry.setStatus(m_statuses.value(name.attribute("status")));
            readContent(entry, "content/" + item.attribute("handle"));
        }
        if (isListed)
            entry.depth = depth;
        return m_book.add(std::move(entry)).and_then([&] {
            return readChildren(item, folders + QStringList(name.text),
                                depth ? std::optional(*depth + int(isListed)) : depth);
        });
    }

    /// A document that was never opened has no file.
    void readContent(BinderEntry &entry, const QString &stem)
    {
        const QString name = stem + (m_files.contains(stem + ".md") ? QString(".md") : QString(".nwd"));
        if (!m_files.contains(name))
            return;
        const auto file = m_files.read(name, largestDocumentMegabytes).and_then([](const QByteArray &bytes) {
            return decodeText(bytes);
        });
        if (file)
            readNovelWriterText(file->text, {m_book.writerName(), m_replacements}, entry, m_book.losses);
        else
            m_book.losses.add(Loss::Unreadable, entry.title + ": " + file.error().message);
    }

    const ProjectFiles &m_files;
    BookBuilder &m_book;
    QHash<QString, QString> m_statuses;
    QHash<QString, QString> m_replacements;
    QMap<QString, Items> m_children; ///< By their parents' handles. Each list is taken once, so a ring ends.
};

} // namespace

Result<void> readNovelWriter(const ProjectFiles &files, const XmlElement &index, BookBuilder &book)
{
    if (index.name != u"novelWriterXML")
        return fail(ErrorCode::BadInput, Tr::tr("It holds no Scrivener or novelWriter project."));
    const QString version = index.attribute("fileVersion");
    if (!QStringList{"1.5", "1.6"}.contains(version))
        return fail(
            ErrorCode::BadInput,
            Tr::tr("It is in novelWriter’s format “%1”, and Stet reads 1.5 and 1.6.").arg(version.left(10)));
    book.title = index[u"project"][u"name"].text;
    book.details = {{"author", index[u"project"][u"author"].text}};
    if (const QString language = index[u"settings"][u"language"].text; language != u"None")
        book.details.insert("lang", QString(language).replace(u'_', u'-'));
    if (!files.folder().isEmpty() && files.contains("nwProject.lock"))
        book.losses.add(Loss::ProjectInUse);
    return NovelWriterReader(files, index, book).read();
}

} // namespace stet::projects

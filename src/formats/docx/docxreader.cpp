#include "formats/docx/docxreader.h"

#include "base/tr.h"
#include "formats/docx/storyreader.h"
#include "formats/rich/blanklines.h"
#include "formats/rich/positions.h"
#include "formats/rich/structure.h"

#include <QFileInfo>

#include <set>

namespace stet::docx {
namespace {

QString acceptedWords(const rich::Paragraphs &story)
{
    return rich::plainText(rich::resolveChanges(story, rich::Resolution::Accept)).trimmed();
}

QString firstOfKind(const Relationships &relationships, QStringView kind)
{
    const auto found = std::find_if(relationships.begin(), relationships.end(),
                                    [=](const Relationship &each) { return each.kind == kind; });
    return found == relationships.end() ? QString() : found->target;
}

tl::unexpected<Error> otherKindOfFile(const Package &package)
{
    if (package.contains("content.xml"))
        return fail(ErrorCode::BadInput, Tr::tr("It is an OpenDocument (.odt) file."),
                    Tr::tr("Save it as .docx in LibreOffice."));
    if (package.contains("Index/Document.iwa"))
        return fail(ErrorCode::BadInput, Tr::tr("It is in Pages’ own format."),
                    Tr::tr("Export it from Pages to Word."));
    return fail(ErrorCode::BadInput,
                Tr::tr("It is not a Word (.docx) file: its zip archive holds no document."));
}

class DocumentReader {
public:
    DocumentReader(const Package &package, QString imageFolder)
        : m_package(package), m_imageFolder(std::move(imageFolder))
    {
    }

    Result<Content> read()
    {
        const auto roots = readRelationships(m_package, {});
        if (!roots)
            return fail(roots.error());
        QString main = firstOfKind(*roots, u"officeDocument");
        if (!m_package.contains(main))
            main = "word/document.xml";
        if (!m_package.contains(main) || XmlReader(m_package, main).is(u"workbook")
            || XmlReader(m_package, main).is(u"presentation"))
            return otherKindOfFile(m_package);
        if (const auto outcome = readParts(main); !outcome)
            return fail(outcome.error());

        rich::addSceneBreaks(m_text.paragraphs, rich::usualGap(rich::gapsInProse(m_text.paragraphs)));
        appendFootnotes();
        for (rich::Paragraph &paragraph : m_text.paragraphs) {
            for (rich::Run &run : paragraph.runs)
                finish(run);
        }
        linkComments(rich::placeRuns(m_text.paragraphs));
        m_text.revisions = m_state.revisions;
        return Content{m_text, m_state.losses};
    }

private:
    using PartReader = std::function<void(XmlReader &, const Relationships &)>;

    struct StoredComment {
        QString id;
        QStringList paragraphIds;
        rich::Comment comment;
    };

    Result<void> readParts(const QString &main)
    {
        const auto relationships = readRelationships(m_package, main);
        if (!relationships)
            return fail(relationships.error());
        // Some programs leave a part out of the relationships, though it is where Word would put it.
        const auto partFor = [&](const QString &kind) {
            const QString named = firstOfKind(*relationships, kind);
            return named.isEmpty() ? "word/" + kind + ".xml" : named;
        };
        const PartReader notes = [this](XmlReader &xml, const Relationships &own) { readNotes(xml, own); };
        const QList<std::tuple<QString, qint64, PartReader>> parts{
            {partFor("styles"), largestTableMegabytes,
             [this](XmlReader &xml, const Relationships &) { m_state.styles.read(xml); }},
            {partFor("numbering"), largestTableMegabytes,
             [this](XmlReader &xml, const Relationships &) { m_state.numbering.read(xml); }},
            {main, largestPackageMegabytes,
             [this](XmlReader &xml, const Relationships &own) {
                 m_text.paragraphs = readStory(xml, own, m_state);
             }},
            {partFor("footnotes"), largestPackageMegabytes, notes},
            {partFor("endnotes"), largestPackageMegabytes, notes},
            {partFor("comments"), largestPackageMegabytes,
             [this](XmlReader &xml, const Relationships &own) { readComments(xml, own); }},
            {partFor("commentsExtended"), largestPackageMegabytes,
             [this](XmlReader &xml, const Relationships &) { readThreads(xml); }}};
        for (const auto &[name, megabytes, reader] : parts) {
            if (auto outcome = readPart(name, reader, megabytes); !outcome)
                return outcome;
        }
        return readHeaders(*relationships);
    }

    Result<void> readPart(const QString &name, const PartReader &reader,
                          qint64 megabytes = largestPackageMegabytes) const
    {
        if (!m_package.contains(name))
            return {};
        return readRelationships(m_package, name).and_then([&](const Relationships &own) {
            XmlReader xml(m_package, name, megabytes);
            reader(xml, own);
            return xml.finish();
        });
    }

    Result<void> readHeaders(const Relationships &relationships)
    {
        std::set<QString> names;
        for (const Relationship &each : relationships) {
            if (each.kind == u"header" || each.kind == u"footer")
                names.insert(each.target.toLower());
        }
        for (const QString &name : names) {
            auto outcome = readPart(name, [this](XmlReader &xml, const Relationships &own) {
                const QString words = readWords(xml, own);
                if (std::ranges::any_of(words, [](QChar c) { return c.isLetter(); }))
                    m_state.losses.add(Loss::Header, words);
            });
            if (!outcome)
                return outcome;
        }
        return {};
    }

    /// For a story of which only the words are wanted, so that its form is no loss.
    QString readWords(XmlReader &xml, const Relationships &relationships)
    {
        const Losses before = m_state.losses;
        QString words = acceptedWords(readStory(xml, relationships, m_state));
        m_state.losses = before;
        return words;
    }

    void readNotes(XmlReader &xml, const Relationships &relationships)
    {
        xml.forEachChild([&] {
            const QString key = xml.name().toString() + xml.attribute(u"id");
            if (const QString type = xml.attribute(u"type"); type.isEmpty() || type == u"normal")
                m_notes.insert(key, readStory(xml, relationships, m_state));
        });
    }

    void readComments(XmlReader &xml, const Relationships &relationships)
    {
        xml.forEachChild([&] {
            StoredComment stored{.id = xml.attribute(u"id"), .comment = {xml.attribute(u"author")}};
            m_state.charge(xml, 1, stored.id.size() + stored.comment.author.size());
            QStringList lines;
            xml.forEachChild([&] {
                stored.paragraphIds.append(xml.attribute(u"paraId").toUpper());
                lines.append(readWords(xml, relationships));
            });
            stored.comment.text = lines.join(u'\n').trimmed();
            m_comments.append(stored);
        });
    }

    /// Threads are kept apart from the comments, and name each by one of its paragraphs.
    void readThreads(XmlReader &xml)
    {
        QHash<QString, qsizetype> owners;
        for (qsizetype i = 0; i < m_comments.size(); ++i) {
            for (const QString &id : std::as_const(m_comments[i].paragraphIds))
                owners.insert(id, i);
        }
        owners.remove({});
        xml.forEachChild([&] {
            if (const qsizetype index = owners.value(xml.attribute(u"paraId").toUpper(), -1); index >= 0) {
                m_comments[index].comment.parent = owners.value(xml.attribute(u"paraIdParent").toUpper(), -1);
                m_comments[index].comment.isResolved =
                    xml.attribute(u"done") == u"1" || xml.attribute(u"done") == u"true";
            }
        });
    }

    void appendFootnotes()
    {
        QHash<QString, QString> labels;
        const auto append = [&](const QString &key, rich::Tracking tracking) {
            labels.insert(key, QString::number(labels.size() + 1));
            for (rich::Paragraph paragraph : m_notes.take(key)) {
                rich::spellOutListMark(paragraph);
                paragraph.format = {.footnote = labels[key]};
                for (rich::Run &run : paragraph.runs)
                    run.tracking = run.tracking.within(tracking);
                m_text.paragraphs.append(paragraph);
            }
        };
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows, since a note may have marks of its own.
        for (qsizetype i = 0; i < m_text.paragraphs.size(); ++i) {
            QList<rich::Run> runs = m_text.paragraphs[i].runs;
            for (rich::Run &run : runs) {
                if (run.kind != rich::Run::Kind::FootnoteMark)
                    continue;
                if (!labels.contains(run.target))
                    append(run.target, run.tracking);
                run.target = labels[run.target];
            }
            m_text.paragraphs[i].runs = runs;
        }
        for (const QString &key : std::as_const(m_state.hiddenNotes)) {
            if (m_notes.contains(key))
                m_state.losses.add(Loss::HiddenText, rich::plainText(m_notes.take(key)));
        }
        while (!m_notes.isEmpty())
            append(QString(m_notes.firstKey()), {});
    }

    void finish(rich::Run &run)
    {
        if (run.kind == rich::Run::Kind::Image)
            takeImage(run);
        if (run.tracking.isInserted() && run.tracking.isDeleted())
            m_state.losses.add(Loss::Retracted, run.text);
    }

    void takeImage(rich::Run &run)
    {
        static const QStringList suffixes{"bmp", "emf", "gif", "jpeg", "jpg",  "pdf",
                                          "png", "svg", "tif", "tiff", "webp", "wmf"};
        const QString part = run.target.toLower();
        if (!m_imagePaths.contains(part)) {
            const QString suffix = QFileInfo(part).suffix();
            const QString path = QString("%1/image%2.%3")
                                     .arg(m_imageFolder, QString::number(m_text.images.size() + 1),
                                          suffixes.contains(suffix) ? suffix : QString("bin"));
            const std::optional<QByteArray> bytes = m_package.read(part);
            m_imagePaths.insert(part, bytes ? path : QString());
            if (bytes)
                m_text.images.insert(path, {*bytes});
        }
        run.target = m_imagePaths[part];
        if (run.target.isEmpty()) {
            m_state.losses.add(Loss::Image, run.description);
            run = {.text = run.description.simplified(),
                   .looks = run.looks,
                   .link = run.link,
                   .tracking = run.tracking};
        }
    }

    /// Puts the comments that open threads first, and has each reply name one of those.
    void linkComments(const QHash<QString, Range> &ranges)
    {
        constexpr int longestChain = 100; // Replies can answer each other in a ring.
        QHash<qsizetype, qsizetype> placed;
        QList<std::pair<rich::Comment, qsizetype>> replies;
        for (qsizetype i = 0; i < m_comments.size(); ++i) {
            const QString &id = m_comments[i].id;
            rich::Comment comment = m_comments[i].comment;
            if (ranges.contains(id))
                comment.range = ranges[id];
            qsizetype root = i;
            for (int step = 0; step < longestChain && m_comments[root].comment.parent >= 0; ++step)
                root = m_comments[root].comment.parent;
            comment.parent = -1;
            if (root != i && m_comments[root].comment.parent < 0) {
                replies.append({comment, root});
            } else {
                placed.insert(i, m_text.comments.size());
                m_text.comments.append(comment);
            }
        }
        for (auto &[reply, root] : replies) {
            reply.parent = placed[root];
            m_text.comments.append(reply);
        }
    }

    const Package &m_package;
    QString m_imageFolder;
    ReadState m_state;
    rich::Text m_text;
    QMap<QString, rich::Paragraphs> m_notes;
    QList<StoredComment> m_comments;
    QHash<QString, QString> m_imagePaths; ///< By part; empty for one that cannot be read.
};

} // namespace

Result<Content> read(const QByteArray &bytes, const QString &imageFolder)
{
    return Package::open(bytes).and_then(
        [&](const Package &package) { return DocumentReader(package, imageFolder).read(); });
}

} // namespace stet::docx

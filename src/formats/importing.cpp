#include "formats/importing.h"

#include "files/filebytes.h"
#include "formats/docx/docxreader.h"
#include "formats/markdown/markdownwriter.h"
#include "formats/notes/incoming.h"
#include "formats/zip/package.h"

#include <QDir>
#include <QRegularExpression>

namespace stet {

Result<Imported> importDocx(const QByteArray &bytes, const ImportOptions &options)
{
    const auto content = docx::read(bytes, options.imageFolder);
    if (!content)
        return fail(content.error());
    const rich::Text &text = content->text;
    const auto written = [&](rich::Resolution resolution) {
        return rich::writeMarkdown(rich::resolveChanges(text.paragraphs, resolution));
    };
    const rich::MarkdownText markdown = written(
        options.changes == TrackedChanges::Accept ? rich::Resolution::Accept : rich::Resolution::Reject);
    if (markdown.text().toUtf8().size() > largestDocumentMegabytes * 1024 * 1024)
        return fail(tooLongForDocument());

    QList<rich::Change> changes;
    if (options.changes == TrackedChanges::Suggest && !text.revisions.isEmpty())
        changes = rich::findChanges(text, markdown, written(rich::Resolution::Accept));
    Imported imported{
        markdown.text(), annotationsOf(text, markdown, changes, options.names), {}, content->losses};
    for (const rich::Paragraph &paragraph : text.paragraphs) {
        if (rich::outgrowsCodeBlock(paragraph))
            imported.losses.add(Loss::CodeShape, paragraph.plainText().remove(rich::objectCharacter));
    }
    for (const auto &[path, image] : text.images.asKeyValueRange())
        imported.images.insert(path, image.bytes);
    return imported;
}

Result<Imported> importDocxFile(const QString &path, const ImportOptions &options)
{
    return readFileBytes(path, docx::largestPackageMegabytes).and_then([&](const QByteArray &bytes) {
        return importDocx(bytes, options).map_error([&](const Error &cause) {
            return cannotOpen(path, cause);
        });
    });
}

Result<void> checkDocxFile(const QString &path)
{
    return readFileBytes(path, docx::largestPackageMegabytes).and_then([&](const QByteArray &bytes) {
        const auto package = docx::Package::open(bytes);
        return package ? Result<void>() : fail(cannotOpen(path, package.error()));
    });
}

QString newImageFolderFor(const QString &markdownPath)
{
    static const QRegularExpression awkward(R"([^\p{L}\p{M}\p{N}_-]+)");
    const QFileInfo file(markdownPath);
    const QString name = file.completeBaseName().replace(awkward, "-") + "-images";
    QString folder = name;
    for (int number = 2; file.dir().exists(folder); ++number)
        folder = name + u'-' + QString::number(number);
    return folder;
}

Result<void> saveImages(const Imported &imported, const QString &markdownPath)
{
    const QDir folder = QFileInfo(markdownPath).dir();
    for (const auto &[path, bytes] : imported.images.asKeyValueRange()) {
        folder.mkdir(QFileInfo(path).path()); // A failure shows in the write.
        if (auto written = writeAnyFileSafely(folder.filePath(path), bytes); !written)
            return written;
    }
    return {};
}

} // namespace stet

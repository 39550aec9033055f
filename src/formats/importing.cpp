#include "formats/importing.h"

#include "files/filebytes.h"
#include "formats/docx/docxreader.h"
#include "formats/markdown/markdownwriter.h"
#include "formats/notes/incoming.h"
#include "formats/rich/blanklines.h"
#include "formats/rtf/rtfreader.h"
#include "formats/zip/package.h"

#include <QDir>
#include <QRegularExpression>

namespace stet {
namespace {

/// Many a file that is called .doc is rich text.
bool isMeantAsRtf(const QString &path, const QByteArray &bytes)
{
    return rtf::isRichText(bytes) || (path.endsWith(".rtf", Qt::CaseInsensitive) && !bytes.startsWith("PK"));
}

} // namespace

Result<Imported> draftOfText(const rich::Text &text, const Losses &losses, const ImportOptions &options)
{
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
    Imported imported{markdown.text(), annotationsOf(text, markdown, changes, options.names), {}, losses};
    for (const rich::Paragraph &paragraph : text.paragraphs) {
        if (rich::outgrowsCodeBlock(paragraph))
            imported.losses.add(Loss::CodeShape, paragraph.plainText().remove(rich::objectCharacter));
    }
    for (const auto &[path, image] : text.images.asKeyValueRange())
        imported.images.insert(path, image.bytes);
    return imported;
}

Result<Imported> importDocx(const QByteArray &bytes, const ImportOptions &options)
{
    return docx::read(bytes, options.imageFolder).and_then([&](const docx::Content &content) {
        return draftOfText(content.text, content.losses, options);
    });
}

Result<Imported> importRtf(const QByteArray &bytes, const ImportOptions &options)
{
    Losses losses;
    return rtf::read(bytes, options.imageFolder, losses).and_then([&](rich::RawText text) {
        rich::addSceneBreaks(text.body, rich::usualGap(rich::gapsInProse(text.body)));
        return draftOfText(text.finished(), losses, options);
    });
}

Result<Imported> importFile(const QString &path, const ImportOptions &options)
{
    return readFileBytes(path, docx::largestPackageMegabytes).and_then([&](const QByteArray &bytes) {
        return (isMeantAsRtf(path, bytes) ? importRtf : importDocx)(bytes, options)
            .map_error([&](const Error &cause) { return cannotOpen(path, cause); });
    });
}

Result<void> checkImportFile(const QString &path)
{
    return readFileBytes(path, docx::largestPackageMegabytes)
        .and_then([&](const QByteArray &bytes) -> Result<void> {
            if (rtf::isRichText(bytes))
                return {};
            const Result<void> opened = isMeantAsRtf(path, bytes)
                                            ? importRtf(bytes).map([](const Imported &) {})
                                            : docx::Package::open(bytes).map([](const docx::Package &) {});
            return opened ? opened : fail(cannotOpen(path, opened.error()));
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

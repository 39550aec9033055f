#include "formats/projects/novelwritertext.h"
#include "formats/projects/scrivenertags.h"
#include "formats/rtf/rtfreader.h"
#include "fuzz/fuzz.h"

namespace stet::fuzz {
namespace {

void requireSound(const Result<Imported> &imported)
{
    if (!imported)
        return require(!imported.error().message.isEmpty());
    require(QStringView(imported->text).isValidUtf16());
    for (const Note &note : imported->annotations.notes)
        require(!note.isPlaced() || note.standsIn(imported->text));
    for (const QString &path : imported->images.keys())
        require(path.startsWith("images/") && path.count(u'/') == 1);
}

} // namespace

/// Rich text is read alone and as Scrivener's. Anything else is read as novelWriter's.
void tryInput(const QByteArray &input)
{
    Losses losses;
    projects::BinderEntry entry;
    if (Result<rich::RawText> text = rtf::read(input, "images", losses)) {
        requireSound(importRtf(input));
        const rich::Paragraphs words{{.runs = {{.text = "Why?"}}}};
        projects::resolveScrivenerTags(*text,
                                       {.readPicture = [](const QString &) { return QByteArray("PNG"); },
                                        .styles = {"Block Quote", "Code Block", "Heading 1"},
                                        .remarks = {{"1", "Tom", words}, {"2", {}, words, true}}},
                                       losses);
        entry.text = *text;
    } else {
        projects::readNovelWriterText(QString::fromUtf8(input), {}, entry, losses);
    }
    requireSound(draftOfText(entry.text.finished(), losses, {}));
}

} // namespace stet::fuzz

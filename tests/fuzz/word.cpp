#include "formats/importing.h"
#include "formats/zip/package.h"
#include "fuzz/fuzz.h"

namespace stet::fuzz {
namespace {

/// A change to a zip's bytes seldom gets past its checksums. So the input is parts, each after a line
/// "@NAME", and is zipped here.
QByteArray zipped(const QByteArray &input)
{
    QList<docx::Part> parts;
    for (const QByteArray &line : input.split('\n')) {
        if (line.startsWith('@'))
            parts.append({QString::fromLatin1(line.sliced(1))});
        else if (!parts.isEmpty())
            parts.last().bytes += line;
    }
    return docx::pack(parts).value_or(input);
}

} // namespace

void tryInput(const QByteArray &input)
{
    const QByteArray bytes = input.startsWith('@') ? zipped(input) : input;
    const TrackedChanges changes = input.size() % 3 == 0 ? TrackedChanges::Accept : TrackedChanges::Suggest;
    const Result<Imported> imported = importDocx(bytes, {.changes = changes});
    if (!imported) {
        require(!imported.error().message.isEmpty());
        return;
    }
    for (const Note &note : imported->annotations.notes)
        require(!note.isPlaced() || note.standsIn(imported->text));
    for (const QString &path : imported->images.keys())
        require(path.startsWith("images/") && path.count(u'/') == 1);
}

} // namespace stet::fuzz

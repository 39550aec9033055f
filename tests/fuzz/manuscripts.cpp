#include "files/textfile.h"
#include "fuzz/fuzz.h"
#include "manuscript/manuscript.h"

namespace stet::fuzz {

/// The bytes of a file, read as Fountain, Markdown and plain text.
void tryInput(const QByteArray &input)
{
    const Result<TextFile> file = decodeText(input);
    if (!file)
        return;
    require(encodeText(*file).value_or(QByteArray()) == input);

    const Range whole = wholeOf(file->text);
    for (const Syntax syntax : {Syntax::Fountain, Syntax::Markdown, Syntax::PlainText}) {
        const Manuscript manuscript(file->text, syntax);
        qsizetype done = 0;
        for (const Block &block : manuscript.blocks())
            require(whole.contains(block.range) && block.range.start >= std::exchange(done, block.range.end));
        done = 0;
        for (const OutlineEntry &scene : manuscript.chapters())
            require(whole.contains(scene.range) && scene.range.start >= std::exchange(done, scene.range.end));
    }
}

} // namespace stet::fuzz

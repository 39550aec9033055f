#include "formats/docx/readstate.h"

#include "base/tr.h"
#include "files/filebytes.h"

namespace stet::docx {

void ReadState::charge(XmlReader &xml, qsizetype moreRuns, qsizetype moreCharacters)
{
    characters += moreCharacters;
    runs += moreRuns;
    if (const auto outcome = checkLimits(); !outcome)
        xml.stop(outcome.error());
}

Result<void> ReadState::checkLimits() const
{
    if (characters > largestDocumentMegabytes * 1024 * 1024)
        return fail(tooLongForDocument());
    if (runs > mostRuns)
        return fail(ErrorCode::BadInput,
                    Tr::tr("It is too large: the limit is %L1 paragraphs, changes and runs of formatting.")
                        .arg(mostRuns));
    return {};
}

} // namespace stet::docx

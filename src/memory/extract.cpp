#include "memory/extract.h"

#include "base/resource.h"
#include "text/contentwords.h"

namespace stet::memory {
namespace {

QString keyRemarks(const Turns &turns, Speaker speaker, qint64 tokens, const Calibration &calibration)
{
    QStringList texts;
    for (const Turn &turn : turns) {
        for (const Remark &remark : turn.remarks) {
            if (remark.speaker == speaker && !remark.text.trimmed().isEmpty())
                texts.append(remark.text);
        }
    }
    const QString name = nameOf(speaker) + ": ";
    const QString kept = shorten(texts.join("\n\n"), tokens - calibration.tokens(name + u'\n'), calibration);
    return kept.isEmpty() ? kept : name + kept.simplified() + u'\n';
}

} // namespace

QString shorten(const QString &text, qint64 tokens, const Calibration &calibration)
{
    static const ContentWords cues = contentWords(resourceLines("memory/cues.txt").join(u' '));
    if (tokens <= 0)
        return {};
    return keySentences(text, tokens, [&](QStringView piece) { return calibration.tokens(piece); }, cues);
}

QString extract(const Turns &turns, qint64 tokens, const Calibration &calibration)
{
    // What the assistant said can be worked out again from the text. What the writer said cannot.
    const QString least = keyRemarks(turns, Speaker::Assistant, tokens / 3, calibration);
    const QString writer =
        keyRemarks(turns, Speaker::Writer, tokens - calibration.tokens(least), calibration);
    return (writer + keyRemarks(turns, Speaker::Assistant, tokens - calibration.tokens(writer), calibration))
        .trimmed();
}

} // namespace stet::memory

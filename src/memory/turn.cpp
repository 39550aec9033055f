#include "memory/turn.h"

namespace stet::memory {
namespace {

QString transcribeTurn(const Turn &turn)
{
    QString text;
    for (const Remark &remark : turn.remarks)
        text += nameOf(remark.speaker) + ": " + remark.text + u'\n';
    return text + u'\n';
}

qint64 tokensOfTurn(const Turn &turn, const Calibration &calibration)
{
    return calibration.tokens(transcribeTurn(turn)) + calibration.tokens(turn.toolTokens);
}

} // namespace

QString nameOf(Speaker speaker)
{
    return speaker == Speaker::Writer ? QString("Writer") : QString("Assistant");
}

QString transcribe(const Turns &turns)
{
    QString text;
    for (const Turn &turn : turns)
        text += transcribeTurn(turn);
    return text.chopped(text.isEmpty() ? 0 : 2);
}

qint64 tokensOf(const Turns &turns, const Calibration &calibration)
{
    qint64 total = 0;
    for (const Turn &turn : turns)
        total += tokensOfTurn(turn, calibration);
    return total;
}

qsizetype countRecent(const Turns &turns, qint64 tokens, const Calibration &calibration)
{
    qsizetype count = 0;
    for (auto turn = turns.crbegin(); turn != turns.crend(); ++turn, ++count) {
        tokens -= tokensOfTurn(*turn, calibration);
        if (tokens < 0)
            break;
    }
    return count;
}

} // namespace stet::memory

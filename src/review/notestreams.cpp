#include "review/notestreams.h"

#include <QDataStream>

namespace stet {

namespace {

void writeRange(QDataStream &out, Range range)
{
    out << qint64(range.start) << qint64(range.end);
}

qint64 readNumber(QDataStream &in)
{
    qint64 number = 0;
    in >> number;
    return number;
}

Range readRange(QDataStream &in)
{
    return {readNumber(in), readNumber(in)};
}

} // namespace

QDataStream &operator<<(QDataStream &out, const Note &note)
{
    out << note.id << note.author << note.reason << note.severity << note.match << note.words
        << note.proposal;
    writeRange(out, note.range);
    out << qint64(note.edits.size());
    for (const Edit &edit : note.edits) {
        writeRange(out, edit.range);
        out << edit.text;
    }
    return out;
}

QDataStream &operator>>(QDataStream &in, Note &note)
{
    in >> note.id >> note.author >> note.reason >> note.severity >> note.match >> note.words >> note.proposal;
    note.range = readRange(in);
    for (qint64 left = readNumber(in); left > 0 && !in.atEnd(); --left)
        in >> note.edits.emplaceBack(Edit{readRange(in)}).text;
    return in;
}

QDataStream &operator<<(QDataStream &out, const Thread &thread)
{
    out << thread.id << thread.noteIds << qint64(thread.replies.size());
    for (const Reply &reply : thread.replies)
        out << reply.from << reply.to << reply.text
            << (reply.stance ? stanceNames[*reply.stance] : QString());
    return out;
}

QDataStream &operator>>(QDataStream &in, Thread &thread)
{
    in >> thread.id >> thread.noteIds;
    for (qint64 left = readNumber(in); left > 0 && !in.atEnd(); --left) {
        Reply &reply = thread.replies.emplaceBack();
        QString stance;
        in >> reply.from >> reply.to >> reply.text >> stance;
        reply.stance = stanceNames.parse(stance);
    }
    return in;
}

} // namespace stet

#include "fuzz/fuzz.h"
#include "llm/json/jsonvalues.h"
#include "llm/providers/adapter.h"
#include "llm/replyfilter.h"

namespace stet::fuzz {
namespace {

/// The text of the reply, when its bytes come `step` at a time.
QString readReply(const Adapter &adapter, const QByteArray &bytes, qsizetype step)
{
    EventReader reader(adapter.framing());
    QByteArrayList events;
    for (qsizetype at = 0; at < bytes.size(); at += step)
        events += reader.feed(bytes.mid(at, step));
    events += reader.finish();

    ReplyStream stream;
    for (const QByteArray &event : std::as_const(events)) {
        if (const auto object = parseObject(event)) {
            adapter.readEvent(*object, stream);
            std::ignore = adapter.readFault(400, *object);
            std::ignore = adapter.readList(*object);
            std::ignore = adapter.readDescription(*object);
        }
    }
    ReplyFilter filter;
    QString text;
    for (qsizetype at = 0; at < stream.newText.size(); at += step)
        text += filter.feed(stream.newText.mid(at, step));
    return text;
}

} // namespace

void tryInput(const QByteArray &input)
{
    for (const auto &adapter :
         {makeAnthropicAdapter("m"), makeOllamaAdapter("m", false), makeOpenAiAdapter("m")})
        require(readReply(*adapter, input, 1 + input.size() % 7)
                == readReply(*adapter, input, input.size() + 1));
}

} // namespace stet::fuzz

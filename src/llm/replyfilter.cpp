#include "llm/replyfilter.h"

#include <utility>

namespace stet {
namespace {

constexpr QStringView thinkOpen = u"<think>";
constexpr QStringView thinkClose = u"</think>";
constexpr QStringView fence = u"```";

template<typename Predicate>
void dropLeading(QString &text, Predicate predicate)
{
    text.remove(0, std::find_if_not(text.cbegin(), text.cend(), predicate) - text.cbegin());
}

} // namespace

QString ReplyFilter::feed(QStringView piece)
{
    m_held.append(piece);
    while (m_state != State::Plain && m_state != State::Fenced) {
        if (!passPreamble())
            return {};
    }
    if (m_state == State::Plain)
        return std::exchange(m_held, {});

    // Whatever could be the closing fence waits until something follows it.
    const qsizetype firstNew = std::max<qsizetype>(0, m_held.size() - piece.size());
    qsizetype certain = m_held.size();
    while (certain > firstNew && (m_held.at(certain - 1).isSpace() || m_held.at(certain - 1) == u'`'))
        --certain;
    if (certain == firstNew)
        return {};
    const QString answer = m_held.first(certain);
    m_held.remove(0, certain);
    return answer;
}

bool ReplyFilter::passPreamble()
{
    if (m_state == State::Start)
        return passStart();
    if (m_state == State::FenceLabel) {
        dropLeading(m_held, [](QChar c) { return c.isLetter(); });
        if (m_held.isEmpty())
            return false;
        m_state = State::Fenced;
        return true;
    }
    const qsizetype close = m_held.indexOf(thinkClose);
    // A model that is told not to think may still write an empty block.
    m_hasThought = m_hasThought
                   || (close < 0 ? m_held.trimmed().size() > thinkClose.size()
                                 : !m_held.first(close).trimmed().isEmpty());
    if (close < 0) {
        m_held = m_held.right(thinkClose.size() - 1);
        return false;
    }
    m_held.remove(0, close + thinkClose.size());
    m_state = State::Start;
    return true;
}

bool ReplyFilter::passStart()
{
    dropLeading(m_held, [](QChar c) { return c.isSpace(); });
    for (const auto &[opening, next] :
         {std::pair(thinkOpen, State::Thinking), std::pair(fence, State::FenceLabel)}) {
        if (next == State::FenceLabel && m_fence == Fence::Kept)
            break;
        if (m_held.startsWith(opening)) {
            m_held.remove(0, opening.size());
            m_state = next;
            return true;
        }
        if (opening.startsWith(m_held))
            return false;
    }
    m_state = State::Plain;
    return true;
}

} // namespace stet

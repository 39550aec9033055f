#include "document/textunsharer.h"

#include "base/backgroundjob.h"

#include <QAbstractEventDispatcher>

namespace stet {
namespace {

/// An edit moves whichever side of the text is shorter, so there is room at both ends.
QString roomyCopyOf(const QString &text)
{
    constexpr qsizetype room = 4096;
    QString copy;
    copy.reserve(text.size() + 2 * room);
    copy.resize(room);
    copy.append(QStringView(text)).remove(0, room);
    return copy;
}

} // namespace

TextUnsharer::TextUnsharer(QString &text) : m_text(text)
{
    if (const auto *dispatcher = QAbstractEventDispatcher::instance())
        connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, &TextUnsharer::unshare);
}

void TextUnsharer::expectKeys()
{
    m_expecting.setRemainingTime(std::chrono::milliseconds(250));
}

void TextUnsharer::unshare()
{
    constexpr qsizetype longText = 300'000;
    if (m_copying || m_text.size() < longText || m_text.isDetached() || m_expecting.hasExpired())
        return;
    m_copying = inBackground<QString>([shared = m_text] { return roomyCopyOf(shared); });
    m_copying->onFinished(this, [this, shared = m_text](Result<QString> copy) {
        if (m_text.isSharedWith(shared)) // Otherwise an edit came first.
            m_text = std::move(*copy);
        m_copying.reset();
    });
}

} // namespace stet

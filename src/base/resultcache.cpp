#include "base/resultcache.h"

#include <QCryptographicHash>

namespace stet {

QByteArray fingerprint(std::initializer_list<QStringView> texts)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QStringView text : texts)
        hash.addData(QByteArray::number(text.size()) + ':' + text.toUtf8());
    return hash.result().first(16).toHex();
}

} // namespace stet

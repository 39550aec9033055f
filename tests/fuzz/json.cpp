#include "fuzz/fuzz.h"
#include "llm/json/jsonscanner.h"

namespace stet::fuzz {
namespace {

using Outcome = std::optional<std::pair<QList<JsonScanner::Found>, QJsonObject>>;

Outcome scan(QStringView text, qsizetype step)
{
    JsonScanner scanner({"advisors/*", "advisors/*/id", "advisors/*/notes/*"});
    QList<JsonScanner::Found> found;
    for (qsizetype at = 0; at < text.size(); at += step) {
        const auto more = scanner.feed(text.mid(at, step));
        if (!more)
            return {};
        found += *more;
    }
    const Result<QJsonObject> whole = scanner.finish();
    return whole ? Outcome({found, *whole}) : Outcome();
}

} // namespace

void tryInput(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    require(scan(text, 1) == scan(text, text.size() + 1));
}

} // namespace stet::fuzz

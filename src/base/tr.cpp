#include "base/tr.h"

#include <QTranslator>

namespace stet {
namespace {

class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char *, const char *source, const char *, int count) const override
    {
        if (count < 0)
            return {};
        return QString::fromUtf8(source).replace("(s)", count == 1 ? QString() : QString("s"));
    }
};

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace stet

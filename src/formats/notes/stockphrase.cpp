#include "formats/notes/stockphrase.h"

#include "base/tr.h"

#include <QDir>
#include <QTranslator>

#include <memory>
#include <vector>

namespace stet {
namespace {

std::vector<std::unique_ptr<QTranslator>> loadCatalogues()
{
    std::vector<std::unique_ptr<QTranslator>> catalogues;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        if (auto catalogue = std::make_unique<QTranslator>(); catalogue->load(file.filePath()))
            catalogues.push_back(std::move(catalogue));
    }
    return catalogues;
}

} // namespace

QStringList inEveryLanguage(const char *context, const char *source)
{
    static const auto catalogues = loadCatalogues();
    QStringList all{QString::fromUtf8(source)};
    for (const auto &catalogue : catalogues) {
        if (const QString text = catalogue->translate(context, source);
            !text.isEmpty() && !all.contains(text))
            all.append(text);
    }
    return all;
}

QString StockPhrase::text() const
{
    return Tr::tr(m_source);
}

QStringList StockPhrase::translations() const
{
    return inEveryLanguage("stet::Tr", m_source);
}

std::optional<QString> StockPhrase::read(const QString &words) const
{
    for (const QString &form : translations()) {
        const QString before = form.section("%1", 0, 0);
        const QString after = form.section("%1", 1);
        if (words.size() >= before.size() + after.size() && words.startsWith(before) && words.endsWith(after))
            return words.sliced(before.size()).chopped(after.size());
    }
    return {};
}

} // namespace stet

// The CPU time for a quote: Stet's, with reading and indexing the book, beside a scan of it with edlib.

#include "files/filebytes.h"
#include "text/anchor.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <edlib.h>

#include <cstdio>
#include <ctime>

using namespace stet;

namespace {

double cpuMilliseconds(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// As the best of the peers has it: one byte a letter, lower case, no punctuation.
QByteArray blanked(const QString &text)
{
    QString letters = text.toLower();
    std::replace_if(letters.begin(), letters.end(), [](QChar c) { return !c.isLetterOrNumber(); }, u' ');
    return letters.simplified().toLatin1();
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc != 3)
        qFatal("Usage: bench_anchoring BOOK CASES");
    const QString book = QFile::decodeName(argv[1]);
    QList<Quote> quotes;
    for (const QByteArray &line :
         readFileBytes(QFile::decodeName(argv[2])).value_or(QByteArray()).trimmed().split('\n')) {
        const QJsonObject object = QJsonDocument::fromJson(line).object();
        quotes.append({object["quote"].toString(), object["before"].toString(), object["after"].toString()});
    }

    int placed = 0;
    const double own = cpuMilliseconds([&] {
                           const Anchorer anchorer(readTextFile(book).value_or(DiskFile()).content.text);
                           for (const Quote &quote : std::as_const(quotes))
                               placed += isPlaced(anchorer.locate(quote).match);
                       })
                       / double(quotes.size());

    constexpr qsizetype stride = 5;
    const QByteArray text = blanked(readTextFile(book).value_or(DiskFile()).content.text);
    int scanned = 0;
    const double scanning = cpuMilliseconds([&] {
        for (qsizetype i = 0; i < quotes.size(); i += stride, ++scanned) {
            const QByteArray quote = blanked(quotes[i].text);
            const auto config =
                edlibNewAlignConfig(int(quote.size() / 5), EDLIB_MODE_HW, EDLIB_TASK_LOC, nullptr, 0);
            edlibFreeAlignResult(
                edlibAlign(quote.constData(), int(quote.size()), text.constData(), int(text.size()), config));
        }
    });
    const double peer = scanning / scanned;
    std::printf("CPU ms a quote: Stet %.3f (%d of %lld placed), edlib %.1f; %.0f times faster\n", own, placed,
                qint64(quotes.size()), peer, peer / own);
    return placed > 0 ? 0 : 1;
}

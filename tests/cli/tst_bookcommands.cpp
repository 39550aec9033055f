#include "support/bookreader.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <QJsonArray>

namespace stet::test::tst_bookcommands {

class BookCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondReviewSendsNothingUnlessItIsFresh()
    {
        StetProcess stet;
        stet.server.setResponder(readAnyBook);
        QByteArray text;
        for (int i = 0; i < 130; ++i)
            text += "🌊 Entry " + QByteArray::number(i) + " opens. "
                    + QByteArray("The tide went out. ").repeated(12) + "\n\n";
        const QStringList review = QStringList{"review",         stet.scratch.write("book.md", text),
                                               "--panel",        "fiction",
                                               "--proofreading", "batch",
                                               "--format",       "json"}
                                   + stet.serverOptions();
        const QJsonDocument first = stet.run(review).json();
        QCOMPARE(first["advisors"].toObject().size(), 5);
        QCOMPARE(first["letter"][1]["part"].toString(), "matters");
        const QJsonValue passage = first["letter"][0]["passages"][0];
        QCOMPARE(passage[u"range_end"].toInt() - passage[u"range_start"].toInt(),
                 passage[u"quote"].toString().toUcs4().size());

        QCOMPARE(stet.run(review + QStringList("--dry-run")).json()["requests"].toArray().size(), 0);
        const Outcome second = stet.run(review);
        QCOMPARE(second.exitCode, 0);
        QCOMPARE(second.json()["usage"]["calls"].toInt(), 0);
        QCOMPARE(second.json()["coverage"]["reused"], first["coverage"]["sections"]);
        QCOMPARE(second.json()["advisors"], first["advisors"]);
        QCOMPARE(stet.run(review + QStringList("--fresh")).json()["usage"]["calls"], first["usage"]["calls"]);
    }
};

STET_TEST(BookCommandsTest)

} // namespace stet::test::tst_bookcommands

#include "tst_bookcommands.moc"

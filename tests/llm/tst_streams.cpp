#include "llm/http/eventreader.h"
#include "llm/json/jsonscanner.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/replyfilter.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

#include <QJsonDocument>

namespace stet::test::tst_streams {

QStringList splitAtRandom(RandomText &random, QStringView text)
{
    QStringList pieces;
    while (!text.isEmpty()) {
        pieces.append(text.left(random.below(9)).toString());
        text = text.sliced(pieces.last().size());
    }
    return pieces;
}

QString filtered(const QStringList &pieces)
{
    ReplyFilter filter;
    QString answer;
    for (const QString &piece : pieces)
        answer += filter.feed(piece);
    return answer;
}

QJsonValue randomValue(RandomText &random, int depth)
{
    const QStringList awkward{"\"", "\\", "{", "}", "[", "]", ",", ":", "list", "🌊", "\n", " "};
    QJsonArray array;
    QJsonObject object;
    switch (random.below(depth > 0 ? 5 : 3)) {
    case 0:
        return random.from(awkward, random.below(6));
    case 1:
        return double(random.below(2000) - 1000) / 8;
    case 2:
        return random.below(2) == 0 ? QJsonValue(true) : QJsonValue();
    case 3:
        for (qsizetype i = random.below(4); i > 0; --i)
            array.append(randomValue(random, depth - 1));
        return array;
    default:
        for (qsizetype i = random.below(4); i > 0; --i)
            object.insert(random.from(awkward, 1 + random.below(2)), randomValue(random, depth - 1));
        return object;
    }
}

Result<QJsonObject> scanned(const QString &text)
{
    JsonScanner scanner({"a/*"});
    return scanner.feed(text).and_then([&](const auto &) { return scanner.finish(); });
}

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void eventsSurviveASplitAtAnyByte()
    {
        const QByteArray stream =
            ": hello\r\n\r\nevent: a\ndata: {\"é\":\ndata:1}\n\ndata: 🌊\r\n\r\ndata: [DONE]";
        for (qsizetype split = 0; split <= stream.size(); ++split) {
            EventReader reader(Framing::ServerSentEvents);
            QByteArrayList events = reader.feed(stream.first(split));
            events += reader.feed(stream.sliced(split));
            QCOMPARE(events, QByteArrayList({"{\"é\":\n1}", "🌊"}));
            QCOMPARE(reader.finish(), "[DONE]");
        }
    }

    void filterKeepsOnlyTheAnswer_data()
    {
        QTest::addColumn<QStringList>("pieces");
        QTest::addColumn<QString>("answer");
        QTest::newRow("thinking") << QStringList{"<thi", R"(nk>try {"a":1}</think>)", "{}"} << "{}";
        QTest::newRow("thinking without end") << QStringList{"<think>{}"} << "";
        QTest::newRow("both") << QStringList{" <think></think>\n``", "`js", "on{}\n`", "``"} << "{}";
        QTest::newRow("tags in the answer")
            << QStringList{R"({"a":"<think>```"})"} << R"({"a":"<think>```"})";
        QTest::newRow("a fence inside a fence")
            << QStringList{"```{\"a\":\"``` ", "\"}```"} << "{\"a\":\"``` \"}";
        QTest::newRow("prose stays") << QStringList{"<th", "is>"} << "<this>";
    }

    void filterKeepsOnlyTheAnswer()
    {
        QFETCH(QStringList, pieces);
        QFETCH(QString, answer);
        QCOMPARE(filtered(pieces), answer);
    }

    void filterDoesNotDependOnSplits()
    {
        RandomText random(1);
        for (int i = 0; i < 5000; ++i) {
            const QString text = random.from(
                {"<think>", "</think>", "```", "`", "json", "\n", " ", "<", "{}", "x"}, random.below(10));
            QCOMPARE(filtered(splitAtRandom(random, text)), filtered({text}));
        }
    }

    void scannerAgreesWithAWholeParse()
    {
        RandomText random(2);
        for (int i = 0; i < 1000; ++i) {
            QJsonArray list;
            QList<JsonScanner::Found> expected;
            for (qsizetype count = random.below(5); count > 0; --count) {
                const QJsonValue item = randomValue(random, 3);
                list.append(item);
                if (item.isObject() || item.isArray() || item.isString())
                    expected.append({"list/*", item});
            }
            const QJsonObject whole{
                {"a", randomValue(random, 3)}, {"list", list}, {"z", randomValue(random, 3)}};
            const auto layout = i % 2 == 0 ? QJsonDocument::Compact : QJsonDocument::Indented;

            JsonScanner scanner({"list/*"});
            QList<JsonScanner::Found> found;
            for (const QString &piece :
                 splitAtRandom(random, QString::fromUtf8(QJsonDocument(whole).toJson(layout))))
                found += scanner.feed(piece).value();
            QCOMPARE(found, expected);
            QCOMPARE(scanner.finish().value(), whole);
        }
    }

    void scannerAcceptsNothingThatIsNotJson()
    {
        RandomText random(3);
        int accepted = 0;
        for (int i = 0; i < 20000; ++i) {
            const QString text =
                u'{'
                + random.from({"{", "}", "[", "]", "\"a\":", "\"", "\\", ",", "1", "}"}, random.below(7));
            QCOMPARE(scanned(text).has_value(), parseObject(text.toUtf8()).has_value());
            accepted += scanned(text) ? 1 : 0;
        }
        QVERIFY(accepted > 100);
    }

    void scannerStopsAtItsLimits_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("overruns");
        QTest::addColumn<int>("found");
        QTest::newRow("at both") << R"({"a":["x,y","z"],"b":[1,2],"c":3})" << false << 2;
        QTest::newRow("an item more") << R"({"a":["x","y","z"]})" << true << 2;
        QTest::newRow("a character more") << R"({"a":["x","four"]})" << true << 1;
    }

    void scannerStopsAtItsLimits()
    {
        QFETCH(QString, text);
        QFETCH(bool, overruns);
        QFETCH(int, found);
        JsonScanner scanner({"a/*"}, {.items = 2, .characters = 3});
        QCOMPARE(scanner.feed(text).value().size(), found);
        QCOMPARE(scanner.hasOverrun(), overruns);
        QCOMPARE(scanner.finish().has_value(), !overruns);
    }

    void scannerLimitsDepth()
    {
        const auto nested = [](qsizetype depth) {
            return "{\"a\":" + QString(depth - 1, u'[') + QString(depth - 1, u']') + u'}';
        };
        VERIFY_OK(scanned(nested(64)));
        QVERIFY(scanned(nested(65)).error().message.contains("64"));
    }

    void aBoundedSchemaKeepsItsOwnOrder()
    {
        const Json schema = objectSchema({{"z", {{"type", "string"}}}, {"a", {{"type", "integer"}}}});
        QCOMPARE(toBytes(bounded(schema, 9, 1)["properties"]),
                 R"({"z":{"type":"string","maxLength":9},"a":{"type":"integer"}})");
    }
};

STET_TEST(StreamsTest)

} // namespace stet::test::tst_streams

#include "tst_streams.moc"

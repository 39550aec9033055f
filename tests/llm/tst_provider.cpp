#include "llm/access.h"
#include "llm/catalogue.h"
#include "llm/request.h"
#include "support/await.h"
#include "support/scratch.h"
#include "support/testprogram.h"

namespace stet::test::tst_provider {

constexpr qint64 gigabyte = 1 << 30;

/// Nothing here opens a connection.
class ProviderTest : public QObject {
    Q_OBJECT

private slots:
    void readsOllamaHost_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("") << "http://127.0.0.1:11434";
        QTest::newRow("box") << "http://box:11434";
        QTest::newRow(" \"box:81\" ") << "http://box:81";
        QTest::newRow(":8080") << "http://127.0.0.1:8080";
        QTest::newRow("0.0.0.0") << "http://127.0.0.1:11434";
        QTest::newRow("::") << "http://[::1]:11434";
        QTest::newRow("[::1]:5") << "http://[::1]:5";
        QTest::newRow("http://box/") << "http://box";
        QTest::newRow("https://box/ollama/") << "https://box/ollama";
        QTest::newRow("ftp://box") << "";
        QTest::newRow("box:port") << "";
    }

    void readsOllamaHost()
    {
        QFETCH(QString, expected);
        qputenv("OLLAMA_HOST", QTest::currentDataTag());
        QCOMPARE(resolveBaseUrl(Provider::Ollama, {}).value_or(QUrl()).toString(), expected);
    }

    void refusesAddressesWithoutRepeatingTheirSecrets()
    {
        for (const QString &address :
             QStringList{"", "box/v1", "https://me:secret@box", "https://box?key=secret"}) {
            const auto url = resolveBaseUrl(Provider::Compatible, address);
            QVERIFY(!url && !url.error().fullText().contains("secret"));
        }
    }

    void offlineModeAllowsOnlyThisComputer_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("model");
        QTest::addColumn<bool>("isAllowed");
        QTest::newRow("loopback") << "127.8.0.1" << "qwen:4b" << true;
        QTest::newRow("localhost") << "LOCALHOST" << "cloudy" << true;
        QTest::newRow("IPv6") << "[::1]" << "my-cloud:4b" << true;
        QTest::newRow("the same network") << "192.168.1.9" << "qwen:4b" << false;
        QTest::newRow("a name that looks local") << "localhost.example" << "qwen:4b" << false;
        QTest::newRow("a name that looks like an address") << "127.0.0.1.example" << "qwen:4b" << false;
        QTest::newRow("cloud tag") << "127.0.0.1" << "big:Cloud" << false;
        QTest::newRow("cloud suffix") << "127.0.0.1" << "big:120b-cloud" << false;
        QTest::newRow("cloud called local") << "127.0.0.1" << "big:120b-cloud:local" << false;
    }

    void offlineModeAllowsOnlyThisComputer()
    {
        QFETCH(QString, host);
        QFETCH(QString, model);
        QFETCH(bool, isAllowed);
        const ModelChoice choice{Provider::Ollama, model, QUrl("http://" + host)};
        QCOMPARE(checkAccess(choice, {.isOffline = true}).has_value(), isAllowed);
        VERIFY_OK(checkAccess(choice, {}));
    }

    void guardsKeys()
    {
        const auto refusal = [](Provider provider, const QString &address, const Access &access) {
            const Result<void> allowed = checkAccess({provider, "any", QUrl(address)}, access);
            return allowed ? std::nullopt : std::optional(allowed.error().code);
        };
        const Access keyed{.key = "sk-secret"};
        QCOMPARE(refusal(Provider::OpenAi, "https://box.example", keyed), std::nullopt);
        QCOMPARE(refusal(Provider::OpenAi, "http://localhost", keyed), std::nullopt);
        QCOMPARE(refusal(Provider::OpenAi, "http://box.example", keyed), ErrorCode::Forbidden);
        QCOMPARE(
            refusal(Provider::OpenAi, "http://box.example", {.key = "sk-secret", .allowsPlainKey = true}),
            std::nullopt);
        QCOMPARE(refusal(Provider::Compatible, "http://box.example", {}), std::nullopt);
        QCOMPARE(refusal(Provider::Anthropic, "https://box.example", {}), ErrorCode::BadKey);
        QCOMPARE(refusal(Provider::Anthropic, "https://box.example", {.key = "a\r\nb: c"}),
                 ErrorCode::BadKey);
        QCOMPARE(refusal(Provider::Anthropic, resolveBaseUrl(Provider::OpenAi, {})->toString(), keyed),
                 ErrorCode::Forbidden);
    }

    void knowsWhichAddressesNeedNoProxy()
    {
        for (const QString &host :
             QStringList{"localhost", "[::1]", "192.168.1.9", "172.20.0.1", "box", "box.local"})
            QVERIFY2(isNearby(QUrl("http://" + host)), qPrintable(host));
        for (const QString &host : QStringList{"box.example", "203.0.113.9", "172.32.0.1"})
            QVERIFY2(!isNearby(QUrl("http://" + host)), qPrintable(host));
    }

    void tokenEstimatesDoNotRelyOnSpaces()
    {
        QVERIFY(estimateTokens(QString("她打开了门。").repeated(100)) >= 600);
        const qint64 english = estimateTokens(QString("She opened the door and then left. ").repeated(100));
        QVERIFY(english >= 800 && english < 1300);
    }

    void pricesACall()
    {
        const Catalogue catalogue;
        const auto priceOf = [&](Provider provider, const QString &model) {
            return catalogue.lookUp({provider, model, QUrl("http://localhost")}, 0).price;
        };
        const TokenCounts tokens{.input = 7000, .cached = 2000, .cacheWrite = 4000, .output = 500};
        QCOMPARE(*priceOf(Provider::Anthropic, "claude-sonnet-5-6")->of(tokens),
                 0.002 + 0.0002 + 0.01 + 0.005);
        QCOMPARE(*priceOf(Provider::Anthropic, "claude-haiku-5-5")->of({.input = 200'000}), 0.1);
        QVERIFY(priceOf(Provider::Anthropic, "claude-haiku-4-5-20251001"));
        QVERIFY(!priceOf(Provider::OpenAi, "gpt-6.2-astra")->of(tokens)); // Its cache price is not known.
        QVERIFY(!priceOf(Provider::OpenAi, "gpt-9"));
        QVERIFY(!priceOf(Provider::Compatible, "any"));
        QVERIFY(!priceOf(Provider::Ollama, "big:cloud"));
        QVERIFY(priceOf(Provider::Ollama, "qwen:4b")->isFree());
    }

    void fitsLocalModelsToMemory()
    {
        const Catalogue catalogue;
        const ModelChoice local{Provider::Ollama, "any"};
        QCOMPARE(catalogue.lookUp(local, 8 * gigabyte).contextTokens, 8192);
        QCOMPARE(catalogue.lookUp(local, 32 * gigabyte).contextTokens, 16384);
        for (const qint64 memory : {4, 8, 16}) {
            for (const Suggestion &suggestion : catalogue.suggestions(memory * gigabyte))
                QVERIFY(suggestion.gigabytes > 0 && suggestion.gigabytes < 0.7 * double(memory));
        }
        QVERIFY(installedMemory() > gigabyte / 8);
    }

    void theWritersFileOverridesTheCatalogue()
    {
        const test::Scratch scratch;
        VERIFY_OK(Catalogue::load(scratch.path("absent.json")));
        const auto catalogue = Catalogue::load(scratch.write(
            "models.json",
            R"({"openai": {"default": "mine", "models": {"gpt-6-sol": {"price": {"input": 7}}}}})"));
        VERIFY_OK(catalogue);
        QCOMPARE(catalogue->defaultModel(Provider::OpenAi), "mine");
        const Price price = *catalogue->lookUp({Provider::OpenAi, "gpt-6-sol"}, 0).price;
        QCOMPARE(price.input, 7);
        QCOMPARE(price.output, 10);

        const auto broken = Catalogue::load(scratch.write("broken.json", R"({"ollama": {"tiers": []}})"));
        QVERIFY2(broken.error().message.contains("ollama/tiers"), qPrintable(broken.error().message));
        QVERIFY(Catalogue::load(scratch.write("text.json", "{no")).error().message.contains("not JSON"));
    }
};

STET_TEST(ProviderTest)

} // namespace stet::test::tst_provider

#include "tst_provider.moc"

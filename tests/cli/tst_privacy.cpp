#include "support/bookreader.h"
#include "support/scriptedinterview.h"
#include "support/scriptedrewrite.h"
#include "support/stetprocess.h"
#include "support/storyreader.h"
#include "support/testprogram.h"

#include <QJsonArray>

namespace stet::test::tst_privacy {

const QString draft =
    "---\nplot: secret\n---\n\n# One <!-- secret -->\n\n%% A secret\n\n%%\nMore secret.\n%%\n\n"
    "The sea was very, %% Secret again. %% very calm, and Ines made her way down. {>>secret<<}\n\n"
    "The depth is $a*b*c$ at noon, as @fig:map shows.\n";
const QString commented = "The sea was very, %% Secret again. %% very calm, and Ines made her way down.";

QString commentedNovel()
{
    return "---\nplot: secret\n---\n\n"
           + saltNovel(6, 16)
                 .replace("Chapter 2", "Chapter 2 <!-- secret -->")
                 .replace("began early.", "began early. %% A secret. Another secret. %%")
                 .replace("Ines had grey", "%% Her secret father is Tom. %%\n\nInes had %% secret %%grey")
                 .replace("her brown", "her <!-- secret -->brown")
           + "\n%%\nA secret.\n\nThe last secret.\n%%\n";
}

struct Stet : StetProcess {
    using StetProcess::StetProcess;

    [[nodiscard]] Outcome on(const QString &command, const QStringList &options, const QByteArray &input = {})
    {
        return run(QStringList{command, path} + options + serverOptions() << "--format" << "json", input);
    }

    [[nodiscard]] Outcome rewrite(const QString &words)
    {
        const qsizetype start = draft.indexOf(words);
        return on("rewrite", {"--range", QString("%1:%2").arg(start).arg(start + words.size()),
                              "--instruction", "Tighten"});
    }

    /// Of all requests so far.
    [[nodiscard]] bool hasSent(const QString &words) const
    {
        return std::ranges::any_of(server.chats(), [&](const Chat &chat) {
            return chat.prompt.contains(words, Qt::CaseInsensitive);
        });
    }

    QString path = scratch.write("draft.md", draft.toUtf8());
};

class PrivacyTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewReadsAroundCommentsAndItsEditsSpareThem()
    {
        Stet stet(Provider::Anthropic);
        stet.server.enqueue(
            panelAnswer({{"line_editor",
                          {{"was very, very calm", "was calm"},
                           {"a*b*c", "abc"},
                           {"depth is $a*b*c$", "depth was $abc$"}}},
                         {"skeptic", {{"very, very calm, and Ines", "very, very calm, but Ines"}}}}));
        const QJsonArray notes = stet.on("review", {"--advisors", "line_editor,skeptic"})
                                     .json()["advisors"]["line_editor"]["suggestions"]
                                     .toArray();
        QCOMPARE(notes.size(), 2);
        QCOMPARE(notes[0][u"replacement"].toString().simplified(), "was %% Secret again. %% calm");
        QVERIFY(!notes[1][u"replacement"].isString());
        QVERIFY(stet.server.chats().size() > 1); // They discussed it.
        QVERIFY(stet.hasSent("was very, very calm") && !stet.hasSent("secret"));
    }

    void noOtherFeatureSendsThem()
    {
        Stet stet;
        stet.server.setResponder([](const Chat &) { return Answer{.text = "Calm."}; });
        std::ignore = stet.on("review", {"--advisors", "proofreader"});
        QVERIFY(stet.hasSent("very, very calm"));
        for (const auto &[command, options] : QList<std::pair<QString, QStringList>>{
                 {"ask", {"What happens in chapter 1?"}}, {"interview", {}}}) {
            const qsizetype before = stet.server.chats().size();
            std::ignore = stet.on(command, options, "To console.\n");
            QVERIFY(stet.server.chats().size() > before);
        }
        QVERIFY(!stet.hasSent("secret"));
    }

    void theStoryItsJudgeAndTheLetterReadAroundThem_data()
    {
        QTest::addColumn<int>("context");
        QTest::addColumn<QString>("basis");
        QTest::newRow("whole") << 200'000 << "whole_text";
        QTest::newRow("by summaries") << 8000 << "summaries";
    }

    void theStoryItsJudgeAndTheLetterReadAroundThem()
    {
        QFETCH(const int, context);
        QFETCH(const QString, basis);
        Stet stet(Provider::Compatible);
        stet.environment.insert("STET_COMPATIBLE_API_KEY", stet.server.setup().key);
        stet.server.setup().models.first().contextTokens = context;
        StoryReader reader = saltNovelReader();
        reader.otherwise = [](const Chat &chat) {
            return fencedIn(chat, "manuscript").contains("Nessa closed")
                       ? panelAnswer({{"developmental_editor", {{"closed her brown eyes"}}}})
                       : readAnyBook(chat);
        };
        stet.server.setResponder(reader);
        const QString text = commentedNovel();
        stet.path = stet.scratch.write("novel.md", text.toUtf8());

        const QJsonDocument review =
            stet.on("review", {"--advisors", "continuity_editor,developmental_editor", "--letter"}).json();
        const QJsonValue note = review["advisors"]["continuity_editor"]["suggestions"][0];
        QCOMPARE(note[u"quote"].toString(), "Nessa closed her <!-- secret -->brown eyes.");
        QCOMPARE(note[u"related"][0][u"quote"].toString(), "Ines had %% secret %%grey eyes.");
        QCOMPARE(review["threads"].toArray().size(), 1);
        QCOMPARE(review["letter_basis"].toString(), basis);
        QVERIFY(stet.hasSent("<story-") && stet.hasSent("<facts-")
                && stet.hasSent("Elsewhere: \"Ines had grey eyes.\""));
        QVERIFY(!stet.hasSent("secret"));

        // What a model never saw may change for nothing.
        const qsizetype calls = stet.server.chats().size();
        stet.scratch.write("novel.md", QString(text).replace("secret", "riddle in the dark").toUtf8());
        const QJsonDocument story = stet.on("story", {}).json();
        QCOMPARE(story["subjects"][0]["facts"][0]["quote"].toString(),
                 "Ines had %% riddle in the dark %%grey eyes.");
        QCOMPARE(stet.server.chats().size(), calls);
    }

    void whatWasReadWithThemIsNotPassedOnWithoutThem()
    {
        Stet stet;
        StoryReader reader = saltNovelReader();
        reader.facts.append({"Ines", "parents", "Her secret father is Tom."});
        stet.server.setResponder(reader);
        const QString text = commentedNovel();
        stet.path = stet.scratch.write("novel.md", text.toUtf8());
        const QString lastChapter = QString("%1:%2").arg(text.indexOf("# Chapter 6")).arg(text.size());
        const auto prompts = [&](bool areShared) {
            stet.scratch.write("home/settings.ini", areShared ? "[privacy]\nsendComments=true\n" : "");
            std::ignore = stet.on("story", {});
            return stet.on("review", {"--advisors", "general", "--range", lastChapter, "--dry-run"}).out;
        };
        QVERIFY(prompts(true).contains("Her secret father is Tom. (Chapter 1)"));
        const QString later = prompts(false);
        QVERIFY(later.contains("Ines had grey eyes. (Chapter 1)") && !later.contains("secret"));
    }

    void aRewriteKeepsCommentsAndFormulas()
    {
        Stet stet;
        stet.server.setResponder(RewriteScript{.route = "deliberate"});
        const QString rewritten = stet.rewrite(commented).json()["replacement"].toString();
        QVERIFY2(rewritten.contains("%% Secret again. %%") && rewritten.endsWith("Ines came down."),
                 qUtf8Printable(rewritten));
        QVERIFY(!stet.hasSent("secret"));
        QCOMPARE(stet.rewrite("More secret.").exitCode, 2);

        const QString changed = "The depth is $abc$ at noon.";
        stet.server.setResponder(
            RewriteScript{.draft = changed, .constrainedDraft = changed, .revision = changed});
        QCOMPARE(stet.rewrite("The depth is $a*b*c$ at noon,").json()["held_by"].toString(), "$a*b*c$");
    }

    void aScreenplaysNotesArePrivateToo()
    {
        Stet stet;
        stet.path = stet.scratch.write("a.fountain",
                                       "INT. INN - DAY\n\nShe waits. [[secret]]\n\n/* A\n\nsecret */\n");
        const QString prompt = stet.on("review", {"--dry-run"}).out;
        QVERIFY(prompt.contains("She waits.") && !prompt.contains("secret"));
    }
};

STET_TEST(PrivacyTest)

} // namespace stet::test::tst_privacy

#include "tst_privacy.moc"

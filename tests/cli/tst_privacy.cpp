#include "support/scriptedinterview.h"
#include "support/scriptedrewrite.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <QJsonArray>

namespace stet::test::tst_privacy {

const QString draft =
    "---\nplot: secret\n---\n\n# One <!-- secret -->\n\n%% A secret\n\n%%\nMore secret.\n%%\n\n"
    "The sea was very, %% Secret again. %% very calm, and Ines made her way down. {>>secret<<}\n\n"
    "The depth is $a*b*c$ at noon, as @fig:map shows.\n";
const QString commented = "The sea was very, %% Secret again. %% very calm, and Ines made her way down.";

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

#include "review/copyedit/corrections.h"
#include "review/scriptedreview.h"
#include "support/keptresults.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

#include <QJsonDocument>

namespace stet::test::tst_copyedit {

const CheckOptions english{.language = "en"};

QList<Note> notesOn(const QString &book, const ModelReply &reply)
{
    const HouseStyle style(Manuscript(book), english);
    const Stretch stretch = cutStretches(style.prose(), wholeOf(book)).value(0);
    return correctionsOf(style, stretch, compareCopy(stretch.text, reply).changes);
}

QString withAllAccepted(const QString &text, const QList<Note> &notes)
{
    Edits edits;
    for (const Note &note : notes)
        edits += note.editsInText();
    return applyEdits(text, edits);
}

QString sentIn(const Chat &chat)
{
    return chat.body["messages"][1]["content"].toString();
}

/// Copies what it is given, but for one slip.
Answer copyEditor(const Chat &chat)
{
    return chat.advisors().isEmpty() ? Answer{.text = sentIn(chat).replace("boats was", "boats were")}
                                     : nothingToAdd(chat);
}

ReviewPlan copyEditPlan(const QString &text, const QStringList &advisors = {"proofreader"})
{
    ReviewPlan plan = planFor(text, advisors);
    plan.copyEdits = true;
    plan.checks.language = "en";
    return plan;
}

const QString harbour =
    "# The Harbour\n\nIn the morning the boats was all gone from the quay.\n\nBy noon there was no wind at "
    "all on the water.\n\nAt night the boats was back again in their places.";

class CopyEditTest : public QObject {
    Q_OBJECT

private slots:
    void takesCorrectionsAndLeavesTaste_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("copy");
        QTest::addColumn<QString>("accepted"); // Empty if there is to be no note.
        QTest::newRow("a misspelling") << "She beleived him." << "She believed him." << "She believed him.";
        QTest::newRow("agreement") << "The boats was gone." << "The boats were gone."
                                   << "The boats were gone.";
        QTest::newRow("a wrong past") << "He throwed it back." << "He threw it back." << "He threw it back.";
        QTest::newRow("a sound-alike")
            << "We walked passed the inn." << "We walked past the inn." << "We walked past the inn.";
        QTest::newRow("a missing word")
            << "He went back the inn." << "He went back to the inn." << "He went back to the inn.";
        QTest::newRow("a doubled word") << "He saw the the boat." << "He saw the boat." << "He saw the boat.";
        QTest::newRow("an article") << "It was a old boat." << "It was an old boat." << "It was an old boat.";
        QTest::newRow("a capital") << "It came on tuesday." << "It came on Tuesday." << "It came on Tuesday.";
        QTest::newRow("a hyphen") << "It is a well known inn." << "It is a well-known inn."
                                  << "It is a well-known inn.";
        QTest::newRow("a last stop") << "He went back to the inn" << "He went back to the inn."
                                     << "He went back to the inn.";
        QTest::newRow("a splice") << "The inn was shut, we went home." << "The inn was shut. We went home."
                                  << "The inn was shut. We went home.";
        QTest::newRow("the writer’s quotation marks")
            << "“You’ll lose you’re hat” she said." << "\"You'll lose your hat,\" she said."
            << "“You’ll lose your hat,” she said.";
        QTest::newRow("a curly apostrophe")
            << "She didnt see Anna’s hat." << "She didn't see Anna's hat." << "She didn’t see Anna’s hat.";
        QTest::newRow("a plural’s apostrophe")
            << "It was the girls room." << "It was the girls' room." << "It was the girls' room.";
        QTest::newRow("emphasis and a wrap")
            << "The *old* boats\n   was gone." << "The *old* boats were gone."
            << "The *old* boats\n   were gone.";
        QTest::newRow("out of a rewording") << "He quickly recieved it from the old man at the inn."
                                            << "He soon received word from the old man at the inn."
                                            << "He quickly received it from the old man at the inn.";
        QTest::newRow("after a preamble")
            << "She beleived all that he told her." << "Here it is:\nShe believed all that he told her."
            << "She believed all that he told her.";
        QTest::newRow("a rewording") << "He went down the ladder." << "He climbed down the ladder." << "";
        QTest::newRow("a word spelt out") << "I kinda liked it." << "I kind of liked it." << "";
        QTest::newRow("commas around a name")
            << "Her brother, Tom, came too." << "Her brother Tom came too." << "";
        QTest::newRow("a moved word") << "A boat also may help." << "A boat may also help." << "";
        QTest::newRow("American spelling")
            << "The grey harbour smelt of tar." << "The gray harbor smelled of tar." << "";
        QTest::newRow("British spelling") << "The color had traveled." << "The colour had travelled." << "";
        QTest::newRow("a title’s stop") << "He met Mrs Lund there." << "He met Mrs. Lund there." << "";
        QTest::newRow("a serial comma")
            << "Salt, tar and rope lay there." << "Salt, tar, and rope lay there." << "";
        QTest::newRow("an opening comma")
            << "By noon the wind had gone." << "By noon, the wind had gone." << "";
        QTest::newRow("dialect") << "“He were a quiet one, and summat else.”"
                                 << "\"He was a quiet one, and summit else.\"" << "";
        QTest::newRow("a name") << "He met Jon at the inn." << "He met John at the inn." << "";
        QTest::newRow("a figure") << "It took 5 days." << "It took five days." << "";
        QTest::newRow("a subjunctive") << "If I were you I would go." << "If I was you I would go." << "";
        QTest::newRow("an old hyphen") << "We sail to-day at noon." << "We sail today at noon." << "";
        QTest::newRow("code") << "Run `teh` at noon." << "Run `the` at noon." << "";
        QTest::newRow("a closed speech")
            << "“Come in. The door is open." << "\"Come in. The door is open.\"" << "";
        QTest::newRow("talk") << "He went back to the inn." << "There are no errors in this text." << "";
    }

    void takesCorrectionsAndLeavesTaste()
    {
        QFETCH(QString, text);
        QFETCH(QString, copy);
        QFETCH(QString, accepted);
        const QList<Note> notes = notesOn(text, {.text = copy});
        QCOMPARE(withAllAccepted(text, notes), accepted.isEmpty() ? text : accepted);
        QCOMPARE(notes.isEmpty(), accepted.isEmpty());
    }

    void theBooksOwnUsageDecides_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("copy");
        QTest::addColumn<QString>("elsewhere");
        QTest::addColumn<bool>("isOfferedAlone");
        QTest::newRow("its commas") << "By noon the wind had gone." << "By noon, the wind had gone."
                                    << "By then, he slept. By night, he woke. By dawn, he left." << false;
        QTest::newRow("its lack of them")
            << "He sat down holding it." << "He sat down, holding it."
            << "She stood holding it. He ran holding it. It lay holding on." << true;
        QTest::newRow("its coinage") << "The brinelight faded." << "The limelight faded."
                                     << "Brinelight came. The brinelight went." << true;
        QTest::newRow("its narrator")
            << "Then he were gone." << "Then he was gone." << "And he were cold. So he were told." << true;
        QTest::newRow("its compounds")
            << "See the web site now." << "See the website now." << "The web site is up." << true;
    }

    void theBooksOwnUsageDecides()
    {
        QFETCH(QString, text);
        QFETCH(QString, copy);
        QFETCH(QString, elsewhere);
        QFETCH(bool, isOfferedAlone);
        QCOMPARE(notesOn(text, {.text = copy}).size(), isOfferedAlone ? 1 : 0);
        QCOMPARE(notesOn(text + "\n\n" + elsewhere, {.text = copy}).size(), isOfferedAlone ? 0 : 1);
    }

    void aChangeThatTheModelWasUnsureOfIsDropped_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::addColumn<double>("copying");
        QTest::addColumn<int>("notes");
        QTest::newRow("sure") << Provider::Ollama << -4.0 << 1;
        QTest::newRow("unsure") << Provider::Ollama << -1.0 << 0;
        QTest::newRow("sure, at a compatible server") << Provider::Compatible << -4.0 << 1;
        QTest::newRow("unsure there") << Provider::Compatible << -1.0 << 0;
    }

    void aChangeThatTheModelWasUnsureOfIsDropped()
    {
        QFETCH(Provider, provider);
        QFETCH(double, copying);
        QFETCH(int, notes);
        const auto token = [](const QString &text, double chance) {
            return QJsonObject{{"token", text}, {"logprob", chance}};
        };
        QJsonObject changed = token(" were", -0.4);
        changed["top_logprobs"] = QJsonArray{token(" were", -0.4), token(" wa", copying), token(" had", -9)};
        const QByteArray tokens =
            QJsonDocument(QJsonArray{token("The boats", 0), changed, token(" gone.", 0)})
                .toJson(QJsonDocument::Compact);
        const auto addTokens = [&](QByteArray &stream) {
            if (provider == Provider::Ollama)
                stream.insert(1, "\"logprobs\":" + tokens + ',');
            else
                stream.insert(stream.indexOf("\"delta\""), "\"logprobs\":{\"content\":" + tokens + "},");
        };
        ScriptedReview test(provider);
        test.server.setup().hasLogProbabilities = true;
        test.server.enqueue({.text = "The boats were gone.", .tamper = addTokens});
        QCOMPARE(test.review(copyEditPlan("The boats was gone.")).value().notes.size(), notes);
        QVERIFY(test.server.chats().first().body["logprobs"].toBool());
        QVERIFY(test.server.chats().first().rawBody.contains("\"temperature\":0,"));
    }

    void theMarginIsFoundWhereOneWordBeginsTheOther()
    {
        const auto margin = [](const QString &was, const QString &written) {
            const TokenChoice word{{written, -0.5}, {{written, -0.5}, {was, -1.25}, {" ran", -9}}};
            const TokenChoice next{{" on.", 0}, {{" on.", 0}, {" off.", -12}}};
            const ModelReply reply{.text = "We all" + written + " on.",
                                   .choices = {{{"We all", 0}}, word, next}};
            return compareCopy("We all" + was + " on.", reply).changes.first().margin;
        };
        QCOMPARE(margin(" walks", " walk"), 0.75);
        QCOMPARE(margin(" walk", " walks"), 0.75);
    }

    void aRareWordThatTheModelCopiesSurelyIsNoMisspelling()
    {
        const auto flagged = [](std::optional<double> chance) {
            const QString text = "The dryland farms catched teh rain.";
            ScriptedReview test;
            const QJsonArray tokens{QJsonObject{{"token", "The dry"}, {"logprob", chance.value_or(0)}},
                                    QJsonObject{{"token", text.sliced(7)}, {"logprob", 0}}};
            const QByteArray field =
                "\"logprobs\":" + QJsonDocument(tokens).toJson(QJsonDocument::Compact) + ',';
            test.server.enqueue({.text = text, .tamper = [&](QByteArray &stream) {
                                     stream.insert(1, chance ? field : QByteArray());
                                 }});
            ReviewPlan plan = copyEditPlan(text);
            plan.checks = english;
            QStringList words;
            for (const Note &note : test.review(plan).value().notes)
                words.append(note.words);
            return test.run->cardsMatchResult() ? words.join(u' ') : QString();
        };
        QCOMPARE(flagged(-0.01), "catched teh");
        QCOMPARE(flagged(-0.9), "dryland catched teh");
        QCOMPARE(flagged({}), "dryland catched teh");
    }

    void aServerThatRejectsLogProbabilitiesIsAskedWithout()
    {
        ScriptedReview test(Provider::Compatible);
        test.server.setResponder(copyEditor);
        QCOMPARE(test.review(copyEditPlan(harbour)).value().notes.size(), 2);
        QCOMPARE(test.endings(), "failed done done done");
    }

    void startsAtTheCaretAndLeavesTheOthersTheirOneRequest()
    {
        ScriptedReview test;
        test.server.enqueue({.text = "At night the boats were back again in their places."});
        test.server.enqueue(held({.text = "In the morning the boats were all gone from the quay."}));
        test.server.setResponder(copyEditor);
        ReviewPlan plan = copyEditPlan(harbour, {"line_editor", "proofreader", "skeptic"});
        plan.caret = harbour.indexOf("night");
        QCOMPARE(await(*previewReview(test.server.client(test.clock), plan)).value().prompts.size(), 4);
        ReviewRun &run = test.start(plan);
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        QCOMPARE(run.cards.size(), 1);
        QCOMPARE(run.cards[0].range.start, harbour.lastIndexOf("was"));
        QVERIFY(run.progress.last().wordsDone > 0 && run.progress.last().wordsLeft > 0);

        test.server.release();
        const ReviewResult result = test.finish().value();
        QVERIFY(result.isComplete && result.notes.size() == 2);
        QCOMPARE(test.server.chats().size(), 4);
        QCOMPARE(test.server.chats().last().advisors(), QStringList({"line_editor", "skeptic"}));
    }

    void afterAnEditOnlyThatParagraphIsSentAgain()
    {
        ScriptedReview test;
        test.server.setResponder(copyEditor);
        KeptResults cache;
        const auto review = [&](const QString &text) {
            ReviewPlan plan = copyEditPlan(text);
            plan.cache = &cache;
            return test.review(plan).value();
        };
        QCOMPARE(review(harbour).usage.calls, 3);
        QCOMPARE(review(harbour).coverage.reused, 1);
        const ReviewResult result = review(QString(harbour).replace("no wind", "hardly a breath of wind"));
        QCOMPARE(result.usage.calls, 1);
        QCOMPARE(sentIn(test.server.chats().last()),
                 "By noon there was hardly a breath of wind at all on the water.");
        QCOMPARE(result.notes.size(), 2);
    }

    void aModelThatWillNotCopyReadsWithThePanelAndThatIsSaid()
    {
        ScriptedReview test;
        test.server.setResponder([](const Chat &) {
            return panelAnswer({{"proofreader", {{"morning the boats was", "morning the boats were"}}}});
        });
        const ReviewResult result = test.review(copyEditPlan(harbour + "\n\n" + longText(3))).value();
        QCOMPARE(result.usage.calls, 4);
        QCOMPARE(result.notes.size(), 1);
        QVERIFY(result.warnings.value(0).contains("with the panel instead"));
    }

    void anotherLanguageIsReadWithThePanel()
    {
        ScriptedReview test;
        ReviewPlan plan = copyEditPlan("Die Boote war am Morgen alle fort.");
        plan.checks.language = "de";
        VERIFY_OK(test.review(plan));
        QCOMPARE(test.server.chats().first().advisors(), QStringList("proofreader"));
    }

    void nothingOutsideTheScopeIsSent()
    {
        ScriptedReview test;
        test.server.setResponder(copyEditor);
        ReviewPlan plan = copyEditPlan(harbour);
        plan.scope = {harbour.indexOf("orning"), harbour.indexOf("one from")};
        VERIFY_OK(test.review(plan));
        QCOMPARE(test.server.chats().size(), 1);
        QCOMPARE(sentIn(test.server.chats().first()), "the boats was all");
    }

    void canBeDestroyedAtEveryTurn()
    {
        bool hasFinished = false;
        for (int turns = 0; !hasFinished; ++turns) {
            ScriptedReview test;
            test.server.setResponder(copyEditor);
            ReviewRun &run = test.start(copyEditPlan("The boats was gone.", {"proofreader", "skeptic"}));
            QVERIFY(waitUntil([&, left = turns]() mutable { return left-- <= 0 || run.result; }));
            hasFinished = run.result.has_value();
            run.job.reset();
            QVERIFY(run.calls.size() >= test.server.chats().size());
        }
    }

    void whateverComesBackNotesStandOnTheirWords()
    {
        const QStringList pieces{"the ",  "The ", "boat ", "boats ", "was ",      "were ", "teh ",  "to ",
                                 "girls", "'",    "’",     "“",      "”",         ", ",    ". ",    "?",
                                 "*",     "`",    "\n",    "\n\n",   "  ",        "well ", "well-", "🌊 ",
                                 "é ",    "(",    "- ",    "[^1]",   "<|im_end|>"};
        RandomText random(4);
        for (int round = 0; round < 150; ++round) {
            const QString text = random.from(pieces, 60);
            const HouseStyle style(Manuscript(text), english);
            for (const Stretch &stretch : cutStretches(style.prose(), wholeOf(text))) {
                QString copy = stretch.text;
                for (int damage = 0; damage < 2; ++damage)
                    copy.replace(random.below(copy.size() + 1), random.below(5),
                                 random.from(pieces, random.below(2)));
                const ModelReply reply{.text = copy,
                                       .choices = round % 2
                                                      ? QList<TokenChoice>{{{copy.left(9)}}, {{copy.mid(9)}}}
                                                      : QList<TokenChoice>()};
                const CopiedStretch copied =
                    CopiedStretch::unpack(compareCopy(stretch.text, reply).pack()).value();
                for (const Note &note : correctionsOf(style, stretch, copied.changes))
                    QVERIFY2(note.standsIn(text) && note.replacement() != note.words,
                             qPrintable(text + "\n" + copy));
                QVERIFY(compareCopy(stretch.text, {.text = stretch.text}).changes.isEmpty());
            }
        }
    }
};

STET_TEST(CopyEditTest)

} // namespace stet::test::tst_copyedit

#include "tst_copyedit.moc"

#include "support/nochecks.h"
#include "support/printing.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/controllers/replycontroller.h"

#include <QJsonDocument>

namespace stet::test::tst_decisions {

const QString night = "It was very, very cold that night, and teh dog barked. Ain’t no bussiness of yourn.";

void review(WorkspaceFixture &fixture, Book &open, const QList<ScriptedAdvisor> &notes, bool isFresh = true)
{
    QStringList ids;
    for (const ScriptedAdvisor &advisor : notes)
        ids.append(advisor.id);
    fixture.server.enqueue(panelAnswer(notes));
    ReviewPlan plan =
        open.planReview(choosePanel(builtinAdvisors(), ids).value(), wholeOf(open.document().text()));
    plan.isFresh = isFresh;
    plan.discuss = false;
    plan.checks = noChecks();
    open.reviewController().start(fixture.server.client(fixture.clock), plan);
    std::ignore = waitUntil([&] { return !open.reviewController().isRunning(); });
}

void enqueueVerdict(WorkspaceFixture &fixture, const QString &verdict, const QString &revision)
{
    QJsonObject answer =
        QJsonDocument::fromJson(
            discussionAnswer({{1, "line_editor", "writer", verdict, "Very well."}}).text.toUtf8())
            .object();
    if (!revision.isEmpty())
        answer["advisors"] = QJsonDocument::fromJson(
            panelAnswer({{"line_editor", {{"very, very cold", revision}}}}).text.toUtf8())["advisors"];
    fixture.server.enqueue({.text = QString::fromUtf8(toJson(answer))});
}

QStringList shownWords(Book &open)
{
    QStringList words;
    for (const QString &id : open.cardModel().shownNoteIds())
        words.append(open.document().notes().find(id)->note.words);
    return words;
}

class DecisionsTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusedPointStaysAwayInOtherWords_data()
    {
        QTest::addColumn<QString>("author");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<bool>("isShown");
        QTest::newRow("another wording")
            << "line_editor" << "was very, very cold that night" << "was freezing that night" << false;
        QTest::newRow("the other very") << "line_editor" << "very, very" << "very" << false;
        QTest::newRow("as a comment") << "line_editor" << "It was very, very cold" << "" << false;
        QTest::newRow("another advisor") << "general" << "very, very cold" << "bitterly cold" << false;
        QTest::newRow("a slip nearby") << "line_editor" << "very cold that night, and teh dog"
                                       << "very cold that night, and the dog" << true;
        QTest::newRow("another's question") << "skeptic" << "very, very cold" << "" << true;
    }

    void aRefusedPointStaysAwayInOtherWords()
    {
        QFETCH(QString, author);
        QFETCH(QString, quote);
        QFETCH(QString, replacement);
        QFETCH(bool, isShown);
        WorkspaceFixture fixture;
        Book &first = fixture.open(night.toUtf8());
        review(fixture, first, {{"line_editor", {{"very, very cold", "cold", "The doubling weakens it."}}}});
        const QString id = first.cardModel().shownNoteIds().first();
        setNoteState(first.document(), {id}, NoteState::Dismissed);
        first.document().type({{{0, 0}, "A new paragraph.\n\n"}});
        QVERIFY(saved(first.source()));
        fixture.restart();

        Book &open = fixture.reopen();
        review(fixture, open,
               {{author,
                 {{quote, replacement.isEmpty() ? std::nullopt : std::optional(replacement), "Why so?"}}}});
        QVERIFY(
            fixture.server.chats().last().prompt.contains(R"(Refused: "very, very cold" changed to "cold")"));
        QCOMPARE(open.cardModel().cards().size(), isShown ? 1 : 0);
        open.cardModel().setFilter({.shown = CardFilter::Shown::Dismissed});
        QCOMPARE(open.cardModel().shownNoteIds(), QStringList(id));
        setNoteState(open.document(), {id}, NoteState::Open);
        QCOMPARE(acceptNotes(open.document(), {id}).accepted, 1);
    }

    void aRefusalOutlivesAnEditToItsSentence()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open, {{"line_editor", {{"very, very cold that night", "cold that night"}}}});
        setNoteState(open.document(), open.cardModel().shownNoteIds(), NoteState::Dismissed);
        open.document().type({{{23, 27}, "all"}});
        review(fixture, open, {{"line_editor", {{"very, very cold", "cold"}, {"all night", "till dawn"}}}});
        QCOMPARE(shownWords(open), QStringList("all night"));
    }

    void anEditedSuggestionOutlivesANewReview()
    {
        WorkspaceFixture fixture;
        Book &first = fixture.open(night.toUtf8());
        review(fixture, first, {{"line_editor", {{"very, very cold", "cold"}, {"teh", "the"}}}});
        const QString id = first.cardModel().shownNoteIds().first();
        setReplacement(first.document(), id, "bitter");
        review(fixture, first, {{"line_editor", {}}});
        QCOMPARE(first.cardModel().shownNoteIds(), QStringList(id));

        fixture.restart();
        Book &open = fixture.reopen();
        review(fixture, open, {{"line_editor", {{"very, very cold", "icy"}}}});
        QCOMPARE(open.cardModel().shownNoteIds(), QStringList(id));
        acceptNotes(open.document(), {id});
        QVERIFY(open.document().text().startsWith("It was bitter that night"));
    }

    void aReplyToAStaleNoteOutlivesANewReview()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open, {{"line_editor", {{"very, very cold", "cold"}}}});
        const QStringList ids = open.cardModel().shownNoteIds();
        std::ignore = open.replyController().say(ids, "She is a child.");
        open.document().type({{{13, 17}, "so"}});
        review(fixture, open, {{"line_editor", {}}});
        QCOMPARE(open.cardModel().shownNoteIds(), ids);
        QCOMPARE(open.cardModel().cards().first().kind, Card::Kind::Stale);
        QCOMPARE(open.cardModel().cards().first().replies.value(0).text, "She is a child.");
    }

    void aReplyOutlivesTheDiscussionThatItCameBefore()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        fixture.server.enqueue(panelAnswer(
            {{"line_editor", {{"very, very cold", "cold"}}}, {"skeptic", {{"cold that night"}}}}));
        fixture.server.enqueue(
            held(discussionAnswer({{1, "skeptic", "line_editor", "disagree", "Keep it."}})));
        open.reviewController().start(
            fixture.server.client(fixture.clock),
            open.planReview(choosePanel(builtinAdvisors(), {"line_editor", "skeptic"}).value(),
                            wholeOf(open.document().text())));
        const NoteTable &table = open.document().notes();
        QVERIFY(waitUntil([&] { return fixture.server.isHolding() && !table.threads().isEmpty(); }));
        std::ignore = open.replyController().say(open.cardModel().shownNoteIds(), "She is a child.");
        fixture.server.release();
        QVERIFY(waitUntil([&] { return !open.reviewController().isRunning(); }));
        const QList<Reply> replies = open.cardModel().cards().first().replies;
        QCOMPARE(replies.size(), 2);
        QCOMPARE(replies.last().text, "She is a child.");
    }

    void aLaterReviewKeepsOpenNotesAndMergesTheSamePoint()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open,
               {{"line_editor", {{"very, very cold", "cold"}, {"dog barked", {}, "Whose dog?"}}}});
        const QStringList earlier = open.cardModel().shownNoteIds();

        open.document().type({{{0, 0}, "So. "}});
        review(fixture, open, {{"line_editor", {{"was very, very cold", "was cold"}, {"yourn", "yours"}}}},
               false);
        QCOMPARE(shownWords(open), QStringList({"very, very cold", "dog barked", "yourn"}));
        QCOMPARE(open.cardModel().shownNoteIds().first(2), earlier);
    }

    void aFreshReviewMovesEarlierNotesToWhereTheyCanBeRestored()
    {
        WorkspaceFixture fixture;
        Book &first = fixture.open(night.toUtf8());
        review(fixture, first, {{"line_editor", {{"very, very cold", "cold"}, {"teh", "the"}}}});
        const QStringList earlier = first.cardModel().shownNoteIds();
        review(fixture, first, {{"line_editor", {{"teh dog", "the dog"}}}});
        QCOMPARE(first.cardModel().shownNoteIds(), earlier.last(1));

        fixture.restart();
        Book &open = fixture.reopen();
        open.cardModel().setFilter({.shown = CardFilter::Shown::Settled});
        QCOMPARE(open.cardModel().shownNoteIds(), earlier.first(1));
        setNoteState(open.document(), earlier.first(1), NoteState::Open);
        QCOMPARE(acceptNotes(open.document(), earlier).accepted, 2);
    }

    void advisorsWhoAgreeOnAnEditAreSettledTogether()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open,
               {{"line_editor", {{"very, very cold", "cold"}}},
                {"general", {{"very, very cold that", "cold that"}}}});
        const Card card = open.cardModel().cards().value(0);
        QCOMPARE(card.noteIds.size(), 1);
        QCOMPARE(card.withAgreeing().size(), 2);

        setNoteState(open.document(), card.noteIds, NoteState::Dismissed);
        QVERIFY(open.cardModel().cards().isEmpty());
        open.document().undoStack().undo();
        const Acceptance outcome = open.acceptAllShown();
        QVERIFY(outcome.accepted == 1 && outcome.superseded == 0 && open.cardModel().cards().isEmpty());
        QVERIFY(open.text().startsWith("It was cold that"));
    }

    void protectedWordsTakeNoEdit()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        const QList<ScriptedAdvisor> notes{{"general",
                                            {{"very, very", "very"},
                                             {"that night"},
                                             {"Ain’t no", "It is no"},
                                             {"bussiness", "business"},
                                             {"yourn", "yours"}}}};
        review(fixture, open, notes);
        addOwnNote(open.document(), {0, 33}, NoteState::Protected);
        open.storedBrief().setBrief({.protectedTerms = {"ain't", "YOURN"}});
        open.document().type({{{3, 6}, "had been"}}); // The writer may, and the protection stays.
        const Acceptance outcome = open.acceptAllShown();
        QCOMPARE(outcome.guarded, 3);
        QCOMPARE(outcome.accepted, 1);
        QVERIFY(saved(open.source()));

        fixture.restart();
        Book &again = fixture.reopen();
        review(fixture, again, {{"general", {{"very, very", "very"}, {"that night"}, {"yourn", "yours"}}}});
        QCOMPARE(shownWords(again), QStringList("that night"));
        QVERIFY(fixture.server.chats().last().prompt.contains(
            "Protected: the passage that begins \"It had been"));
    }

    void aTermIsProtectedOnlyAsWholeWords()
    {
        const Protection protection{.terms = {"salt house"}};
        const QString text = "The salt\nhouse, a basalt house.";
        QCOMPARE(protection.brokenBy(text, {{{9, 14}, "barn"}}), "salt\nhouse");
        QCOMPARE(protection.brokenBy(text, {{{14, 14}, "s"}}), "salt\nhouse");
        QCOMPARE(protection.brokenBy(text, {{{0, 4}, "A "}, {{14, 15}, ";"}, {{25, 30}, "barn"}}), "");
    }

    void anAdvisorHoldsWithdrawsOrRevises_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("revision");
        QTest::addColumn<QString>("accepted");
        QTest::newRow("hold") << "hold" << "very cold" << "It was cold that";
        QTest::newRow("withdraw") << "withdraw" << "" << "It was very, very cold that";
        QTest::newRow("revise") << "revise" << "very cold" << "It was very cold that";
        QTest::newRow("revise nothing") << "revise" << "" << "It was cold that";
    }

    void anAdvisorHoldsWithdrawsOrRevises()
    {
        QFETCH(QString, verdict);
        QFETCH(QString, revision);
        QFETCH(QString, accepted);
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open, {{"line_editor", {{"very, very cold", "cold"}}}});
        const QStringList ids = open.cardModel().shownNoteIds();

        enqueueVerdict(fixture, verdict, revision);
        {
            ReplyController &replyController = open.replyController();
            replyController.ask(fixture.server.client(fixture.clock),
                                replyController.say(ids, "She is a child."));
            open.document().type({{{0, 0}, "So. "}});
            QVERIFY(waitUntil([&] { return replyController.awaitedThread(ids.first()).isEmpty(); }));
        }
        QVERIFY(fixture.server.chats().last().prompt.contains(R"(- writer: "She is a child.")"));
        QVERIFY(saved(open.source()));

        fixture.restart();
        Book &again = fixture.reopen();
        review(fixture, again, {{"line_editor", {{"very, very cold", "icy"}}}});
        QCOMPARE(again.document().notes().all().size(), 1U);
        const QList<Reply> replies = again.document().notes().threads().value(0).replies;
        QCOMPARE(replies.size(), 2);
        QCOMPARE(replies.last().verdict.has_value(), verdict != u"revise" || !revision.isEmpty());
        acceptNotes(again.document(), ids);
        QVERIFY2(again.document().text().startsWith("So. " + accepted), qPrintable(again.document().text()));
    }

    void anEditedSuggestionOutlivesTheAnswer_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("revision");
        QTest::addColumn<bool>("isEditedMeanwhile");
        QTest::newRow("revised after the edit") << "revise" << "icy" << false;
        QTest::newRow("revised during it") << "revise" << "icy" << true;
        QTest::newRow("withdrawn during it") << "withdraw" << "" << true;
    }

    void anEditedSuggestionOutlivesTheAnswer()
    {
        QFETCH(QString, verdict);
        QFETCH(QString, revision);
        QFETCH(bool, isEditedMeanwhile);
        WorkspaceFixture fixture;
        Book &open = fixture.open(night.toUtf8());
        review(fixture, open, {{"line_editor", {{"very, very cold", "cold"}}}});
        const QString id = open.cardModel().shownNoteIds().first();
        if (!isEditedMeanwhile)
            setReplacement(open.document(), id, "bitter");
        enqueueVerdict(fixture, verdict, revision);
        {
            ReplyController &replyController = open.replyController();
            replyController.ask(fixture.server.client(fixture.clock),
                                replyController.say({id}, "She is a child."));
            if (isEditedMeanwhile)
                setReplacement(open.document(), id, "bitter");
            open.document().type({{{0, 0}, "So. "}});
            QVERIFY(waitUntil([&] { return replyController.awaitedThread(id).isEmpty(); }));
        }
        QVERIFY(saved(open.source()));

        fixture.restart();
        Document &again = fixture.reopen().document();
        const Note note = again.notes().find(id)->note;
        QCOMPARE(note.state == NoteState::Withdrawn, verdict == u"withdraw");
        QCOMPARE(note.proposal, revision);
        setNoteState(again, {id}, NoteState::Open);
        acceptNotes(again, {id});
        QVERIFY2(again.text().startsWith("So. It was bitter that"), qPrintable(again.text()));
    }

    void aReplyReadsTheReviewsCache()
    {
        WorkspaceFixture fixture;
        ModelServer server(Provider::Anthropic);
        Book &open = fixture.open("# One\n\nShort.\n\n# Two\n\n"
                                  + QByteArray("The tide went out. ").repeated(300) + night.toUtf8());
        server.enqueue(panelAnswer({{"line_editor", {{"very, very cold", "cold"}}}, {"skeptic", {}}}));
        server.enqueue(discussionAnswer({{1, "line_editor", "writer", "hold"}}));
        open.reviewController().start(
            server.client(fixture.clock),
            open.planReview(choosePanel(builtinAdvisors(), {"line_editor", "skeptic"}).value(),
                            wholeOf(open.document().text())));
        QVERIFY(waitUntil([&] { return !open.reviewController().isRunning(); }));
        ReplyController &replyController = open.replyController();
        replyController.ask(server.client(fixture.clock),
                            replyController.say(open.cardModel().shownNoteIds(), "Why?"));
        QVERIFY(waitUntil([&] { return open.cardModel().cards().first().replies.size() == 2; }));
        QVERIFY(server.chats().last().tokens.cached > 1400);
        QCOMPARE(server.chats().last().tokens.cached, server.chats().first().tokens.cacheWrite);
    }
};

STET_TEST(DecisionsTest)

} // namespace stet::test::tst_decisions

#include "tst_decisions.moc"

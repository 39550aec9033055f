#include "support/bookreader.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"

namespace stet::test::tst_books {

QString bookText(int chapters, int paragraphs)
{
    RandomText random(5);
    QString text;
    for (int chapter = 1; chapter <= chapters; ++chapter) {
        text += QString("## Chapter %1\n\n").arg(chapter);
        for (int i = 0; i < paragraphs; ++i)
            text += QString("Entry %1x%2 reads ").arg(chapter).arg(i)
                    + random.from({"salt ", "tide ", "rope "}, 40 + random.below(120)) + "end.\n\n";
    }
    return text;
}

struct BookFixture : WorkspaceFixture {
    explicit BookFixture(const QString &text) : book(&open(text.toUtf8()))
    {
        server.setResponder(readAnyBook);
    }

    [[nodiscard]] ReviewPlan plan(const QStringList &ids = {"line_editor", "skeptic"}) const
    {
        return book->planReview(choosePanel(workspace->advisors(), ids).value(),
                                wholeOf(book->document().text()));
    }

    /// `sent` is then the paragraphs of each request for notes.
    ReviewResult review(const ReviewPlan &wanted)
    {
        const qsizetype before = server.chats().size();
        ReviewResult result;
        const QObject listener;
        QObject::connect(&book->reviewController(), &ReviewController::finished, &listener,
                         [&](const ReviewResult &got) { result = got; });
        book->reviewController().start(server.client(clock), wanted);
        std::ignore = waitUntil([&] { return !book->reviewController().isRunning(); });
        sent.clear();
        for (const Chat &chat : server.chats().sliced(before)) {
            if (const QStringList paragraphs = paragraphsReviewed(chat); !paragraphs.isEmpty())
                sent.append(paragraphs);
        }
        return result;
    }

    [[nodiscard]] qsizetype notes() const { return std::ssize(book->document().notes().all()); }

    Book *book;
    QList<QStringList> sent;
};

class BooksTest : public QObject {
    Q_OBJECT

private slots:
    void everyParagraphIsReadOnceAndNeverAgain()
    {
        const QString text = bookText(3, 90);
        BookFixture fixture(text);
        const ReviewResult first = fixture.review(fixture.plan());
        QStringList all;
        for (const QStringList &section : std::as_const(fixture.sent))
            all += section;
        QCOMPARE(all, text.split("\n\n", Qt::SkipEmptyParts));
        QCOMPARE(first.coverage.reviewed, fixture.sent.size());
        QVERIFY(fixture.server.chats().at(1).prompt.contains("Place: Chapter 1 (1 of 3)\nJust before: …"));
        QCOMPARE(fixture.book->letter().points.size(), 2);

        fixture.restart();
        fixture.book = &fixture.reopen();
        const ReviewResult second = fixture.review(fixture.plan());
        QCOMPARE(second.usage.calls, 0);
        QCOMPARE(second.coverage.reused, first.coverage.sections);
        QVERIFY(second.notes == first.notes && second.letter == first.letter && second.isComplete);
        QCOMPARE(fixture.notes(), first.notes.size());
    }

    void anEditAnywhereCostsAtMostTwoSections_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("chapters") << bookText(6, 20);
        QTest::newRow("no headings") << bookText(1, 120).section("\n\n", 1);
    }

    void anEditAnywhereCostsAtMostTwoSections()
    {
        QFETCH(QString, text);
        BookFixture fixture(text);
        fixture.server.setup().models.first().contextTokens = 4096;
        QVERIFY(fixture.review(fixture.plan()).coverage.sections > 7);
        RandomText random(9);
        qsizetype kept = fixture.notes();
        for (int i = 0; i < 12; ++i) {
            const QString &now = fixture.book->document().text();
            const qsizetype place = now.lastIndexOf("Entry", random.below(now.size() - 30) + 30);
            const QString added = QString("Added %1 ").arg(i) + random.from({"gull ", "net "}, 60)
                                  + (i % 2 == 0 ? QString("end.\n\n") : QString());
            fixture.book->document().type({{{place, place}, added}});
            const ReviewResult result = fixture.review(fixture.plan());
            QVERIFY(fixture.sent.size() == 1 || fixture.sent.size() == 2);
            QVERIFY(result.isComplete);
            QVERIFY(std::ranges::all_of(
                result.notes, [&](const Note &note) { return fixture.book->notes().find(note.id); }));
            QVERIFY(fixture.notes() >= std::exchange(kept, fixture.notes()));
        }
    }

    void whatIsAskedAgainFollowsAdvisorBriefAndModel()
    {
        BookFixture fixture(bookText(1, 30));
        fixture.review(fixture.plan());
        const qsizetype asked = fixture.server.chats().size();
        fixture.review(fixture.plan({"line_editor", "skeptic", "general"}));
        QCOMPARE(fixture.sent.size(), 1);
        QCOMPARE(fixture.server.chats().at(asked).advisors(), QStringList("general"));

        setNoteState(fixture.book->document(), {fixture.book->cardModel().shownNoteIds().first()},
                     NoteState::Dismissed);
        const ReviewResult afterRefusal = fixture.review(fixture.plan({"general", "skeptic", "line_editor"}));
        QCOMPARE(afterRefusal.usage.calls, 0);
        QCOMPARE(afterRefusal.ruledOut, 1);

        ReviewPlan fresh = fixture.plan({"skeptic"});
        fresh.isFresh = true;
        QCOMPARE(fixture.review(fresh).coverage.reviewed, 1);
        QCOMPARE(fixture.review(fixture.plan()).usage.calls, 0);

        fixture.book->storedBrief().setBrief({.topics = {{Topic::Voice, "Plain and dry."}}});
        const ReviewResult kept = fixture.review(fixture.plan());
        QVERIFY(kept.usage.calls == 0 && kept.coverage.underEarlierBrief == 1);
        const auto isMarked = [&] {
            return fixture.book->storedBrief().isNewerThan(
                fixture.book->notes().find(kept.notes.first().id)->note);
        };
        QVERIFY(isMarked());
        ReviewPlan anew = fixture.plan();
        anew.rereadsUnderBrief = true;
        QCOMPARE(fixture.review(anew).coverage.reviewed, 1);
        QVERIFY(fixture.server.chats().last().prompt.contains("voice: Plain and dry."));
        QVERIFY(!isMarked());
        QCOMPARE(fixture.review(fixture.plan()).coverage.underEarlierBrief, 0);
        fixture.server.setup().models.first().name = "another:1b";
        QCOMPARE(fixture.review(fixture.plan()).coverage.reviewed, 1);
    }

    void aReviewResumesWhereItStopped_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"cancelled", "failed", "killed"})
            QTest::newRow(how) << QString::fromLatin1(how);
    }

    void aReviewResumesWhereItStopped()
    {
        QFETCH(QString, how);
        BookFixture fixture(bookText(5, 20));
        fixture.server.setResponder([&](const Chat &chat) {
            if (!chat.prompt.contains("] Entry 3x0"))
                return readAnyBook(chat);
            return how == u"failed" ? Answer{.trouble = Trouble::NoModel} : held(readAnyBook(chat), "]}");
        });
        fixture.book->reviewController().start(fixture.server.client(fixture.clock), fixture.plan());
        QVERIFY(waitUntil(
            [&] { return fixture.server.isHolding() || !fixture.book->reviewController().isRunning(); }));
        if (how == u"killed") {
            fixture.restart();
            fixture.book = &fixture.reopen();
        }
        fixture.book->reviewController().cancel();

        fixture.server.setResponder(readAnyBook);
        const ReviewResult result = fixture.review(fixture.plan());
        QCOMPARE(result.coverage.reused, 2);
        QCOMPARE(fixture.sent.size(), 3);
        QCOMPARE(fixture.notes(), result.notes.size());
    }

    void twoChaptersOfTheSameTextKeepTheirOwnNotes()
    {
        BookFixture fixture(bookText(1, 40).repeated(2));
        const qsizetype notes = fixture.review(fixture.plan()).notes.size();
        QCOMPARE(fixture.review(fixture.plan()).usage.calls, 0);
        QCOMPARE(fixture.notes(), notes);
    }

    void aDiscussionIsStoredUnlessItFailed()
    {
        BookFixture fixture("The sea was very, very calm.");
        fixture.server.enqueue(
            panelAnswer({{"line_editor", {{"very, very calm", "calm"}}}, {"skeptic", {{"very calm"}}}}));
        fixture.server.enqueue({.text = "No."});
        QVERIFY(!fixture.review(fixture.plan()).isComplete);
        fixture.server.enqueue(discussionAnswer({{1, "skeptic", "line_editor"}}));
        QCOMPARE(fixture.review(fixture.plan()).usage.calls, 1);
        const ReviewResult third = fixture.review(fixture.plan());
        QCOMPARE(third.usage.calls, 0);
        QCOMPARE(third.threads.value(0).replies.size(), 1);
        QCOMPARE(fixture.book->cardModel().cards().first().replies.size(), 1);
    }

    void saveAsKeepsWhatWasPaidFor()
    {
        BookFixture fixture(bookText(1, 10));
        fixture.review(fixture.plan());
        fixture.book->loneFile()->saveAs(fixture.scratch.path("copy.md"));
        QVERIFY(waitUntil([&] { return !fixture.book->source().isSaving(); }));
        QCOMPARE(fixture.review(fixture.plan()).coverage.reused, 1);
    }
};

STET_TEST(BooksTest)

} // namespace stet::test::tst_books

#include "tst_books.moc"

#include "support/testprogram.h"
#include "support/workspacefixture.h"

#include <QSignalSpy>

namespace stet::test::tst_merging {

using namespace std::chrono_literals;

const QString draft = "The sea was very, very calm that night.\n\nThe dog barkd at the gulls.\n";

/// One reviewed file, open in two copies of Stet.
struct TwoCopies {
    TwoCopies()
    {
        first->notes().put({edit, comment});
        first->notes().putThreads({thread});
        fixture.pass(1s);
        second = other->open(first->source().path()).value();
        if (!await(*second->whenLoaded()))
            qFatal("The second copy did not load");
    }

    Book &quitBothAndReopen()
    {
        fixture.workspace->close(*first);
        fixture.restart();
        other.reset();
        return fixture.reopen();
    }

    WorkspaceFixture fixture;
    Book *first = &fixture.open(draft.toUtf8());
    Note edit = noteOn(draft, "barkd", "barked", "proofreader");
    Note comment = noteOn(draft, "calm", {}, theWriter);
    Thread thread{.noteIds = {edit.id}, .replies = {{.from = "skeptic", .text = "Keep it."}}};
    std::unique_ptr<Workspace> other = std::make_unique<Workspace>(fixture.clock, fixture.workspace->home());
    Book *second = nullptr;
};

void reply(Book &book, const QString &text)
{
    Thread thread = book.notes().threads().first();
    thread.replies.append({.from = theWriter, .text = text, .source = Source::Person});
    book.notes().putThreads({thread});
}

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void theLastToQuitUndoesNothingOfTheOthers()
    {
        TwoCopies both;
        setReason(both.first->document(), both.comment.id, "Too still?");
        setNoteState(both.first->document(), {both.edit.id}, NoteState::Dismissed);
        reply(*both.first, "Mine.");
        setReplacement(both.second->document(), both.edit.id, "yapped");
        reply(*both.second, "Theirs.");
        both.second->document().type({{{0, 0}, "So. "}});

        const NoteTable &notes = both.quitBothAndReopen().notes();
        QCOMPARE(notes.find(both.comment.id)->note.reason, "Too still?");
        QCOMPARE(notes.find(both.edit.id)->note.state, NoteState::Dismissed);
        QCOMPARE(notes.find(both.edit.id)->note.replacement(), "yapped");
        QCOMPARE(notes.threads().value(0).replies.size(), 3);
    }

    void whatOneDeletedTheOtherDoesNotBringBack()
    {
        TwoCopies both;
        both.first->notes().remove({both.edit.id});
        both.second->document().type({{{0, 0}, "So. "}});
        const NoteTable &notes = both.quitBothAndReopen().notes();
        QVERIFY(!notes.find(both.edit.id) && notes.threads().isEmpty());
        QVERIFY(notes.find(both.comment.id));
    }

    void aWindowShowsTheOthersWorkAndOneOfEachNote()
    {
        TwoCopies both;
        both.first->document().type({{{0, 0}, "So. "}});
        const Note fresh = noteOn(draft, "very, very", "very");
        both.second->notes().put({fresh, noteOn(draft, "barkd", "barked", "proofreader")});
        setNoteState(both.second->document(), {both.comment.id}, NoteState::Done);
        both.second->notePersistence().flush();

        const NoteTable &shown = both.first->notes();
        QVERIFY(waitUntil([&] {
            both.fixture.clock.advance(300ms);
            return shown.find(fresh.id) != nullptr;
        }));
        QVERIFY(shown.find(fresh.id)->canBeAccepted());
        QCOMPARE(shown.find(both.comment.id)->note.state, NoteState::Done);
        QCOMPARE(shown.all().size(), 3);
        QCOMPARE(both.quitBothAndReopen().notes().all().size(), 3);
    }

    void manyNotesThatWereStoredOnDifferentTextsComeTogether()
    {
        TwoCopies both;
        QList<Note> many;
        for (int i = 0; i < 1000; ++i)
            many.append(noteOn(draft, "barkd", QString("barked%1").arg(i)));
        both.second->notes().put(many);
        both.second->notePersistence().flush();
        both.second->document().type({{{0, 0}, "So. "}});
        many.append(noteOn(both.second->text(), "very, very", "very"));
        both.second->notes().put({many.last()});
        both.second->notePersistence().flush();

        const NoteTable &shown = both.first->notes();
        QVERIFY(waitUntil([&] {
            both.fixture.clock.advance(300ms);
            return shown.find(many.last().id) != nullptr;
        }));
        for (const Note &note : std::as_const(many))
            QVERIFY(shown.find(note.id) && shown.find(note.id)->isLive());
    }

    void aLockIsWaitedForOnlyOnceAtClosing()
    {
        const Scratch scratch;
        Database holder(scratch.path("locked.sqlite"));
        const std::atomic<bool> isClosing = true;
        Database waiter(scratch.path("locked.sqlite"), Database::Access::ReadWrite, &isClosing);
        holder.exec("BEGIN IMMEDIATE");
        // With a full wait for each, these would outlast the test's time limit.
        for (int i = 0; i < 25; ++i)
            QVERIFY(waiter.transact([] {}).error().message.contains("locked"));
        holder.exec("COMMIT");
        VERIFY_OK(waiter.transact([] {}));
    }
};

STET_TEST(MergingTest)

} // namespace stet::test::tst_merging

#include "tst_merging.moc"

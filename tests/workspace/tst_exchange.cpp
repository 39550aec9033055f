#include "support/testprogram.h"
#include "support/wordfile.h"
#include "support/workspacefixture.h"
#include "workspace/exchange/exports.h"

namespace stet::test::tst_exchange {

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void anImportsNotesAreThereAfterARestart()
    {
        WorkspaceFixture fixture;
        const QByteArray original = word::editedChapter();
        VERIFY_OK(await(*importWordFile(*fixture.workspace, fixture.scratch.write("one.docx", original),
                                        fixture.scratch.path("one.md"))));
        QCOMPARE(fixture.scratch.read("one.docx"), original);

        fixture.restart();
        Book &draft = fixture.reopen("one.md");
        QCOMPARE(draft.cardModel().cards().size(), 2);
        QCOMPARE(draft.cardModel().cards().last().replies.first().from, "Tom");
        QCOMPARE(draft.acceptAllShown().accepted, 1);
        QCOMPARE(draft.document().text(), "The sea was calm. Nobody trusted it.\n");
    }

    void aTextThatAnImportReplacesIsKeptAndItsNotesGo()
    {
        WorkspaceFixture fixture;
        Book &old = fixture.open("My only copy.");
        old.document().notes().put({noteOn(old.document().text(), "only")});
        const QString source = fixture.scratch.write("one.docx", word::editedChapter());
        QVERIFY(await(*importWordFile(*fixture.workspace, source, old.source().path()))
                    .error()
                    .message.contains("is open"));
        fixture.restart();

        VERIFY_OK(await(*importWordFile(*fixture.workspace, source, fixture.scratch.path("draft.md"))));
        fixture.restart();
        Book &again = fixture.reopen();
        QCOMPARE(again.document().notes().all().size(), 2);
        const QList<Snapshot> versions = await(*again.history().list()).value();
        const auto kept = std::ranges::find(versions, Snapshot::Kind::Named, &Snapshot::kind);
        QVERIFY(kept != versions.end());
        QCOMPARE(await(*again.history().load(kept->id)).value(), "My only copy.");
    }

    void anImportCanBeDroppedAtAnyMoment()
    {
        WorkspaceFixture fixture;
        const QString source = fixture.scratch.write("one.docx", word::editedChapter());
        bool isDone = false;
        for (int turns = 0; !isDone; ++turns) {
            const QString target = fixture.scratch.path(QString("%1.md").arg(turns));
            JobPtr<Arrival> job = importWordFile(*fixture.workspace, source, target);
            job->onFinished(this, [&](const Result<Arrival> &arrival) { isDone = arrival.has_value(); });
            int turn = 0;
            QVERIFY(waitUntil([&] { return isDone || turn++ >= turns; }));
            job.reset();
            QVERIFY(!fixture.workspace->findOpen(source) && !fixture.workspace->findOpen(target));
            QVERIFY(!QFileInfo::exists(target)
                    || readFileBytes(target) == "The sea was very calm. Nobody trusted it.\n");
        }
    }

    void aCopysNotesLandOnTheirWordsThoughTheWriterTypes()
    {
        WorkspaceFixture fixture;
        Book &draft = fixture.open("The sea was very calm. Nobody trusted it.");
        const JobPtr<Arrival> job =
            bringBack(*fixture.workspace, draft, fixture.scratch.write("copy.docx", word::editedChapter()));
        int typed = 0;
        QVERIFY(waitUntil([&] {
            draft.document().type({{{0, 0}, "\n"}});
            ++typed;
            return !draft.document().notes().all().empty();
        }));
        QCOMPARE(draft.acceptAllShown().accepted, 1);
        QCOMPARE(draft.document().text(), QString(typed, u'\n') + "The sea was calm. Nobody trusted it.");
    }

    void whatTheWriterHasAcceptedIsNotOfferedAgain()
    {
        WorkspaceFixture fixture;
        Book &draft = fixture.open("The sea was very calm. Nobody trusted it.");
        const QString copy = fixture.scratch.write("copy.docx", word::editedChapter());
        QCOMPARE(await(*bringBack(*fixture.workspace, draft, copy))->news.notes.size(), 2);
        draft.acceptAllShown();
        const Arrival again = await(*bringBack(*fixture.workspace, draft, copy)).value();
        QVERIFY(again.news.notes.isEmpty() && again.news.replies == 0);
    }

    void knowsItsAuthorsByTheirNamesInOtherLanguages()
    {
        using namespace word;
        WorkspaceFixture fixture;
        Book &draft = fixture.open("The sea was calm.");
        const QByteArray copy = file(paragraph(run("The sea was ") + commented(0, run("calm")) + run(".")),
                                     {{"Stillektor (KI)", "Flat."},
                                      {"Corrector (IA)", "Discrepa de Editor de estilo: Plain.", 0},
                                      {"Autor/in", "An Korrektor: Yes.", 0}});
        const ReturnedNotes news =
            await(*bringBack(*fixture.workspace, draft, fixture.scratch.write("copy.docx", copy)))->news;
        QCOMPARE(news.notes.size(), 1);
        QCOMPARE(news.notes.first().author, "line_editor");
        const QList<Reply> replies{{"proofreader", "line_editor", Stance::Disagree, "Plain.", Source::Model},
                                   {theWriter, "proofreader", {}, "Yes.", Source::Person}};
        QCOMPARE(news.threads.first().replies, replies);
    }

    void exportsUnsavedTextButNeverOverTheDraft()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open("One.");
        book.document().type({{{4, 4}, " Two."}});
        const Typescript draft = draftOf(*fixture.workspace, {&book});
        VERIFY_OK(await(*exportTo(draft, fixture.scratch.path("copy.md"), {ExportFormat::Markdown})));
        QCOMPARE(fixture.scratch.read("copy.md"), "One. Two.");

        QVERIFY(!await(*exportTo(draft, book.source().path(), {ExportFormat::Markdown})));
        QCOMPARE(fixture.scratch.read("draft.md"), "One.");
    }
};

STET_TEST(ExchangeTest)

} // namespace stet::test::tst_exchange

#include "tst_exchange.moc"

#include "formats/drafts.h"
#include "formats/notes/returnedcopy.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_returnedcopy {

using namespace word;

ReturnedNotes onto(const QString &draft, const QByteArray &bytes, const Annotations &own = {},
                   Syntax syntax = Syntax::Markdown)
{
    const Imported copy = imported(bytes);
    return mergeReturnedNotes(copy.text, copy.annotations, Manuscript(draft, syntax), own);
}

class ReturnedCopyTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheWritersLaterWork_data()
    {
        QTest::addColumn<QString>("draft");
        QTest::addColumn<QString>("accepted");
        QTest::addColumn<int>("placed");
        QTest::newRow("unchanged") << "The sea was very calm. Nobody trusted it."
                                   << "The sea was calm. Nobody trusted it." << 2;
        QTest::newRow("added to")
            << "# One\n\nIt was very late.\n\nThe sea was very calm. Nobody trusted it at all."
            << "# One\n\nIt was very late.\n\nThe sea was calm. Nobody trusted it at all." << 2;
        QTest::newRow("wrapped and stressed") << "The _sea_ was very calm.\nNobody trusted it."
                                              << "The _sea_ was calm.\nNobody trusted it." << 2;
        QTest::newRow("one sentence written anew") << "A very old gull slept. Nobody trusted it."
                                                   << "A very old gull slept. Nobody trusted it." << 1;
        QTest::newRow("another text") << "Quite another story." << "Quite another story." << 0;
    }

    void followsTheWritersLaterWork()
    {
        QFETCH(QString, draft);
        const ReturnedNotes home = onto(draft, editedChapter());
        QCOMPARE(home.notes.size(), 2);
        QTEST(int(std::ranges::count_if(home.notes, [&](const Note &note) { return note.standsIn(draft); })),
              "placed");
        QTEST(withAllAccepted(draft, home.notes), "accepted");
        QCOMPARE(home.replies, 1);
    }

    void followsParagraphsThatHaveMoved()
    {
        const QString boat = "She looked up and saw teh boat come in";
        const QString rain = "The rain kept on for the rest of that long night";
        const QByteArray copy = file(paragraph(run("She looked up and saw ") + tracked("del", run("teh"))
                                               + tracked("ins", run("the")) + run(" boat come in"))
                                     + paragraph(run(rain) + tracked("ins", run("."))));
        const QString draft = rain + "\n\nHe saw teh gull.\n\n" + boat;
        QCOMPARE(withAllAccepted(draft, onto(draft, copy).notes),
                 rain + ".\n\nHe saw teh gull.\n\nShe looked up and saw the boat come in");
    }

    void aSuggestionWithoutAPlaceKeepsItsWording()
    {
        const ReturnedNotes home =
            onto("Gone.", file(paragraph(run("She saw ") + tracked("del", run("teh"))
                                         + tracked("ins", run("the")) + run(" boat."))));
        QCOMPARE(listed({home.notes}), "Ana Ruiz: lost [teh]");
        QCOMPARE(home.notes.first().proposal, "the");
        QVERIFY(home.differs);
    }

    void aSecondTimeAddsNothing()
    {
        for (const QString &draft :
             QStringList{"The sea was very calm. Nobody trusted it.", "Quite another story."}) {
            const ReturnedNotes again =
                onto(draft, editedChapter(), onto(draft, editedChapter()).addedTo({}));
            QVERIFY(again.notes.isEmpty() && again.threads.isEmpty());
            QCOMPARE(again.known, 2);
        }
    }

    void aSecondTimeAddsNothingInAnotherLanguage()
    {
        const QString draft = "Rain fell. He waited.\n";
        const QByteArray copy = file(paragraph(tracked("moveFrom", run("Rain fell. ")) + run("He ")
                                               + commented(0, run("waited")) + run(".")),
                                     {{"", "For whom?"}, {"", "For Ines.", 0}});
        const Annotations own = inLanguage("de", [&] { return onto(draft, copy).addedTo({}); });
        const ReturnedNotes again = onto(draft, copy, own);
        QCOMPARE(again.known, 2);
        QVERIFY(again.notes.isEmpty() && again.threads.isEmpty());
    }

    void anEditorsReplyJoinsTheAdvisorsThread_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("change left open") << tracked("del", run("very "), "Line Editor (AI)") + run("calm");
        QTest::newRow("change accepted in Word") << run("calm");
        QTest::newRow("change rejected in Word") << run("very calm");
    }

    void anEditorsReplyJoinsTheAdvisorsThread()
    {
        QFETCH(QString, words);
        const QString draft = "The sea was very calm.";
        Note note = remarkOn(draft, "very calm", "calm", "Cut it.");
        note.state = NoteState::Dismissed;
        const Annotations own{
            {note}, {{.noteIds = {note.id}, .replies = {{"skeptic", "line_editor", Stance::Agree, "Yes."}}}}};
        const QByteArray copy = file(paragraph(run("The sea was ") + commented(0, words) + run(".")),
                                     {{"Line Editor (AI)", "Cut it."},
                                      {"Skeptic (AI)", "Agrees with Line Editor: Yes.", 0},
                                      {"Ana Ruiz", "Keep it.", 0}});
        const Annotations all = onto(draft, copy, own).addedTo(own);
        QCOMPARE(listed(all), "line_editor: [very calm] → [calm] Cut it.\n  skeptic agree to line_editor: "
                              "Yes.\n  Ana Ruiz to line_editor: Keep it.");
        QCOMPARE(all.notes.first().state, NoteState::Dismissed);
    }

    void repliesToTwoNotesOfOneThreadAllJoinIt()
    {
        const QString draft = "The sea was very calm.";
        const QList<Note> notes{remarkOn(draft, "was very", {}, "Weak."),
                                remarkOn(draft, "very calm", {}, "Is it?", "skeptic")};
        const Annotations own{notes,
                              {{.noteIds = {notes[0].id, notes[1].id},
                                .replies = {{"skeptic", "line_editor", Stance::Agree, "Yes."}}}}};
        const QByteArray copy = file(paragraph(run("The sea ") + commented(0, run("was")) + run(" very ")
                                               + commented(2, run("calm")) + run(".")),
                                     {{"Line Editor (AI)", "Weak."},
                                      {"Ana Ruiz", "No.", 0},
                                      {"Skeptic (AI)", "Is it?"},
                                      {"Tom", "It is.", 2}});
        const Annotations all = onto(draft, copy, own).addedTo(own);
        QCOMPARE(all.threads.size(), 1);
        QCOMPARE(all.threads.first().replies.size(), 3);
    }

    void anUntouchedExportBringsNothingWhateverTheDraftsMarkup()
    {
        const QString text = "---\ntitle: Salt\ndraft: third\n---\n\nThe _sea_ was very calm.[^tide] <!-- "
                             "Check. -->\n\n[^tide]: At neap.\n\nNobody at [the inn][inn] trusted "
                             "it.\n\n[inn]: https://inn.example\n";
        const Annotations own{{remarkOn(text, "_sea_ was very", "_sea_ was", "Cut."),
                               remarkOn(text, "neap", "ebb", "Plainer."),
                               remarkOn(text, "trusted", {}, "Why?", theWriter)}};
        const ReturnedNotes home = onto(text, exported(draftWith(text, own)), own);
        QCOMPARE(listed({home.notes}), QString());
        QCOMPARE(home.known, 3);
        QVERIFY(!home.differs);
    }

    void comesBackToAScreenplay()
    {
        Typescript draft =
            draftWith("Title: Salt\n\nINT. SALT HOUSE - NIGHT #4#\n\nINES\n(low)\nI want teh _key_.\n");
        draft.syntax = Syntax::Fountain;
        draft.annotations.notes = {remarkOn(draft.text, "teh", "the", {}, "Ana Ruiz")};
        const ReturnedNotes home = onto(draft.text, exported(draft), {}, draft.syntax);
        QVERIFY(!home.differs);
        QCOMPARE(withAllAccepted(draft.text, home.notes), QString(draft.text).replace("teh", "the"));
    }
};

STET_TEST(ReturnedCopyTest)

} // namespace stet::test::tst_returnedcopy

#include "tst_returnedcopy.moc"

#include "support/printing.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/editor/editpreview.h"
#include "ui/notes/cardlist.h"
#include "ui/notes/excerptlabel.h"
#include "ui/notes/opencard.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_triage {

/// Three chapters of twelve long paragraphs, with a note on each paragraph.
class LongBook : public WindowFixture {
public:
    LongBook()
        : WindowFixture("book",
                        {{"1.md", chapter("Ebb")}, {"2.md", chapter("Slack")}, {"3.md", chapter("Flood")}})
    {
        window().resize(1280, 800);
        for (qsizetype at = text().indexOf("very calm"); at >= 0; at = text().indexOf("very calm", at + 1)) {
            Note &note = notes.emplaceBack(
                noteOn(text(), "very calm", QString("flat%1").arg(notes.size()), "line_editor", at));
            note.topic = notes.size() % 2 == 0 ? QString("cliches") : QString();
        }
        addNotes(notes);
    }

    QList<Note> notes;

private:
    static QByteArray chapter(const QByteArray &title)
    {
        return "# " + title + "\n\n"
               + ("It was very calm. " + QByteArray("The tide came in. ").repeated(90) + "\n\n").repeated(12);
    }
};

QStringList excerpts(const WindowFixture &fixture)
{
    QCoreApplication::processEvents();
    QStringList texts;
    for (const ExcerptLabel *label : fixture.window().findChildren<ExcerptLabel *>())
        texts.append(label->text());
    return texts;
}

void choose(const WindowFixture &fixture, const QString &entry)
{
    fixture.trigger("filterNotes");
    auto *menu = fixture.window().findChild<QMenu *>("filterMenu");
    const QList<QAction *> actions = menu->findChildren<QAction *>();
    (*std::ranges::find(actions, entry, &QAction::text))->trigger();
    menu->close();
}

class TriageTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelFollowsTheTextUnderItsChapters()
    {
        const LongBook book;
        QVERIFY(book.labels().contains("EBB") && !book.labels().contains("FLOOD"));
        book.trigger("nextNote");
        book.editor().goTo(book.text().indexOf("# Flood"));
        QVERIFY(waitUntil([&] { return book.labels().contains("FLOOD"); }));
        QVERIFY(!book.labels().contains("EBB") && !book.cardModel().activeNote());

        book.press(QKeySequence::MoveToStartOfDocument);
        QVERIFY(waitUntil([&] { return book.labels().contains("EBB"); }));
        book.press(QKeySequence::MoveToEndOfDocument);
        QVERIFY(waitUntil([&] { return !book.labels().contains("EBB"); }));

        QScrollBar &bar = *book.window().findChild<CardList *>()->verticalScrollBar();
        bar.triggerAction(QAbstractSlider::SliderToMinimum);
        book.addNotes({noteOn(book.text(), "tide")});
        QCOMPARE(bar.value(), 0);
    }

    void notesAreFilteredByChapterKindAndWords()
    {
        const LongBook book;
        choose(book, "Slack\t12");
        QCOMPARE(book.cardModel().shownNoteIds().first(), book.notes[12].id);
        QCOMPARE(book.cardModel().cards().size(), 12);
        book.document().change("Lengthen", {{{book.notes[0].range.end + 2, book.notes[0].range.end + 2},
                                             QString("So. ").repeated(900)}});
        QCOMPARE(book.cardModel().shownNoteIds().first(), book.notes[12].id);
        book.editor().goTo(book.text().indexOf("# Flood"));
        QVERIFY(waitUntil([&] { return book.cardModel().shownNoteIds().first() == book.notes[24].id; }));
        choose(book, "Clichés\t18");
        QCOMPARE(book.cardModel().cards().size(), 6);

        book.cardModel().setFilter({});
        book.trigger("searchNotes");
        QTest::keyClicks(QApplication::focusWidget(), "FLAT35");
        QCOMPARE(book.cardModel().cards().size(), 1);
        book.press(Qt::Key_Escape);
        QCOMPARE(book.cardModel().cards().size(), 36);
        QVERIFY(book.editor().hasFocus());
    }

    void theKeysGoOnToANoteThatIsOffScreen()
    {
        const LongBook book;
        book.press(Qt::CTRL | Qt::Key_Return); // Opens the first, and changes nothing.
        QVERIFY(!book.text().contains("flat"));
        for (int i = 0; i < 14; ++i) {
            book.press(i % 2 == 0 ? Qt::CTRL | Qt::Key_Return : Qt::CTRL | Qt::Key_Period);
            QVERIFY(book.cardModel().activeNote());
            QCOMPARE(book.cardModel().activeNote()->note.id, book.notes[i + 1].id);
            QVERIFY(book.editor().isOnScreen(book.cardModel().activeNote()->note.range.start));
        }
        QCOMPARE(book.text().count("flat"), 7);
    }

    void repeatsOfOnePointAreSettledTogether()
    {
        const WindowFixture fixture("A grey sea. A grey sky. A grey gull. Grey days. A grey hat.");
        const QString text = fixture.text().toHtmlEscaped();
        fixture.addNotes({noteOn(text, "grey", "gray"), noteOn(text, "grey", "gray", "line_editor", 10),
                          noteOn(text, "grey", "white", "line_editor", 20), noteOn(text, "Grey", "Gray"),
                          noteOn(text, "grey", "gray", "skeptic", 45)});
        fixture.trigger("nextNote");
        QVERIFY(fixture.labels().contains("The same point in 2 more places"));
        fixture.click("Show Them");
        QCOMPARE(fixture.cardModel().cards().size(), 3);
        fixture.click("Accept All 3");
        QCOMPARE(fixture.text(), "A gray sea. A gray sky. A grey gull. Gray days. A grey hat.");
        QCOMPARE(fixture.cardModel().cards().size(), 2);
        fixture.press(QKeySequence::Undo);
        QCOMPARE(fixture.text(), text);
        fixture.cardModel().activate(fixture.cardModel().shownNoteIds().first());
        fixture.press(Qt::CTRL | Qt::ALT | Qt::Key_Period);
        QCOMPARE(fixture.cardModel().cards().size(), 2);
    }

    void aDiscussionShowsItsPassageOnceAndFitsTheWindow()
    {
        const QString sentence = "Ines felt really very sad about the *Petrel*, and the parcel seemed to "
                                 "have put on weight since the morning boat.";
        const WindowFixture fixture(sentence.toUtf8());
        fixture.window().resize(1280, 800);
        const QString reason = "The sentence names the feeling and then shows it, so the reader is given the "
                               "same thing *twice* over.";
        QList<Note> notes{noteOn(sentence, sentence, "Since morning the parcel had put on weight."),
                          noteOn(sentence, sentence,
                                 "She thought of the *Petrel*, and shifted the parcel to her other arm.",
                                 "creative_writer")};
        notes[0].reason = notes[1].reason = reason;
        fixture.document().notes().putThreads(
            {{.noteIds = {notes[0].id, notes[1].id},
              .replies = {{"creative_writer", "line_editor", Stance::Disagree, reason},
                          {"line_editor", "creative_writer", Stance::Extend, reason}}}});
        fixture.addNotes(notes);
        fixture.trigger("nextNote");
        QCOMPARE(excerpts(fixture).filter("really very sad").size(), 1);
        QCOMPARE(excerpts(fixture).size(), 3);
        const QString shown = excerpts(fixture).join(u'\n') + fixture.labels();
        QVERIFY2(!shown.contains(u'*') && shown.contains("same thing “twice” over"), qUtf8Printable(shown));
        const auto *card = fixture.window().findChild<OpenCard *>();
        QVERIFY(card->parentWidget()->rect().contains(card->geometry()));
    }

    void aHeavyEditIsShownBeforeAndAfterAndCanBePreviewed()
    {
        const QString before = "She walked slowly down to the old harbour and looked at the boats.";
        const QString after = "She drifted down past the *new* harbour, counting the boats.";
        const WindowFixture fixture(before.toUtf8());
        fixture.addNotes({noteOn(before, before, after)});
        fixture.trigger("nextNote");
        QVERIFY(fixture.labels().contains("BEFORE"));
        QVERIFY(excerpts(fixture).last().contains("drifted down past the new harbour, counting"));

        const auto previewed = [&] {
            const auto *preview = fixture.window().findChild<EditPreview *>();
            return preview && preview->isVisible() ? preview->findChild<Editor *>()->toPlainText()
                                                   : QString();
        };
        fixture.press(Qt::Key_F5);
        QCOMPARE(previewed(), after);
        QCOMPARE(fixture.document().undoStack().count(), 0);
        fixture.press(Qt::Key_Escape);
        QVERIFY(waitUntil([&] { return !fixture.window().findChild<EditPreview *>(); }));
        fixture.press(Qt::Key_F5);
        fixture.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(fixture.text(), after);
        QCOMPARE(previewed(), QString());
    }

    void wordsAreNotCalledUnchangedAfterAnEdit()
    {
        WindowFixture fixture("The sea was calm.");
        fixture.chooseServer();
        fixture.workspace->settings().set(panelSetting, {"skeptic"});
        fixture.server.enqueue(panelAnswer({{"skeptic", {{"sea"}}}}));
        for (int round = 0; round < 2; ++round) {
            fixture.trigger("review");
            QVERIFY(fixture.reviewEnds());
        }
        QVERIFY(fixture.labels("coverage").contains("unchanged"));
        QTest::keyClicks(&fixture.editor(), "x");
        QCOMPARE(fixture.labels("coverage"), "Read all 4 words · edited since");
        fixture.press(QKeySequence::Undo);
        QVERIFY(fixture.labels("coverage").contains("unchanged"));
    }
};

STET_TEST(TriageTest)

} // namespace stet::test::tst_triage

#include "tst_triage.moc"

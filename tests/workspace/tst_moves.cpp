#include "base/resource.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "text/sentences.h"
#include "text/worddiff.h"
#include "text/words.h"

namespace stet::test::tst_moves {

const QString draft =
    "She could of stayed at the inn.\n\nThe tide was out, and the boats lay on their sides.\n\n"
    "Nobody in the village had owned a clock since the war.\n\n";

constexpr QLatin1StringView typed(" qq");

Range rangeOf(const QString &text, const QString &words)
{
    return wholeOf(words).shifted(text.indexOf(words));
}

QString withoutTyping(QString text)
{
    return text.remove(typed);
}

void replaceAll(Document &document, const QString &text)
{
    document.change("Reload", diffWords(document.text(), text));
}

/// A writer who revises at random, and who knows the sentence that each note was made in.
class Reviser {
public:
    Reviser(quint32 seed, QStringList paragraphs) : m_random(seed)
    {
        for (qsizetype i = paragraphs.size() - 1; i > 0; --i)
            paragraphs.swapItemsAt(i, m_random.below(i + 1));
        m_unused = paragraphs.sliced(paragraphs.size() * 2 / 3);
        m_book = &m_fixture.open(paragraphs.first(paragraphs.size() * 2 / 3).join("\n\n").toUtf8());
        for (const QString &paragraph : text().split("\n\n")) {
            for (const Range sentence : findSentences(paragraph))
                annotate(sentence.shifted(text().indexOf(paragraph)));
        }
    }

    void revise()
    {
        Document &document = m_book->document();
        QStringList paragraphs = text().split("\n\n");
        const qsizetype one = m_random.below(paragraphs.size());
        const qsizetype other = m_random.below(paragraphs.size());
        const Range passage = rangeOf(text(), paragraphs[one] + "\n\n");
        const qsizetype to = text().indexOf(paragraphs[other]);
        switch (m_random.below(8)) {
        case 0:
            if (const qsizetype at = text().indexOf(u' ', to); at >= 0)
                document.type({{{at, at}, typed}});
            break;
        case 1:
            if (passage.start >= 0)
                document.move("Move", passage, to);
            break;
        case 2:
            if (passage.start >= 0 && one != other) {
                document.type({{passage, {}}});
                const qsizetype at = text().indexOf(paragraphs[other]);
                document.type({{{at, at}, paragraphs[one] + "\n\n"}});
            }
            break;
        case 3:
            paragraphs.swapItemsAt(one, other);
            rewrite(paragraphs.join("\n\n"));
            break;
        case 4:
            m_unused.append(std::exchange(paragraphs[one], m_unused.takeAt(m_random.below(m_unused.size()))));
            rewrite(paragraphs.join("\n\n"));
            break;
        case 5:
        case 6:
            document.undoStack().undo();
            break;
        default:
            document.undoStack().redo();
        }
    }

    /// Counts the notes whose sentence stands once and those of them that are on it. Fails on any that is
    /// live outside its own sentence.
    void check(int &due, int &found) const
    {
        const QString plain = withoutTyping(text());
        for (const TrackedNote &tracked : m_book->notes().all()) {
            const auto &[sentence, offset] = m_origins[tracked.note.id];
            if (text().count(sentence) == 1) {
                ++due;
                found += tracked.isLive() && tracked.note.range.start == text().indexOf(sentence) + offset;
            }
            if (!tracked.isLive())
                continue;
            const qsizetype at = withoutTyping(text().first(tracked.note.range.start + 1)).size() - 1;
            const QString there = plain.mid(at - offset, sentence.size());
            QVERIFY2(there == sentence,
                     qUtf8Printable(tracked.note.words + " | " + sentence + " | " + there));
        }
    }

private:
    [[nodiscard]] const QString &text() const { return m_book->text(); }

    void annotate(Range sentence)
    {
        const auto words = findWords(sentence.of(text()));
        if (words.empty())
            return;
        const qsizetype first = m_random.below(std::ssize(words));
        const qsizetype last =
            std::min<qsizetype>(first + m_random.below(3) * m_random.below(4), std::ssize(words) - 1);
        const Range place = words[first].united(words[last]).shifted(sentence.start);
        const bool isComment = m_random.below(4) == 0;
        Note note{.author = isComment ? QString(theWriter) : "line_editor"};
        note.pin(text(), place, isComment ? Edits() : Edits{{place, "other"}});
        m_origins.insert(note.id, {sentence.of(text()).toString(), note.range.start - sentence.start});
        m_book->notes().put({note});
    }

    /// In another program, with Stet open or closed.
    void rewrite(const QString &revised)
    {
        if (m_random.below(6) > 0) {
            replaceAll(m_book->document(), revised);
            return;
        }
        m_fixture.workspace->close(*m_book);
        m_book = &m_fixture.open(revised.toUtf8());
    }

    RandomText m_random;
    WorkspaceFixture m_fixture;
    Book *m_book = nullptr;
    QStringList m_unused;
    QHash<QString, std::pair<QString, qsizetype>> m_origins;
};

class MovesTest : public QObject {
    Q_OBJECT

private slots:
    void notesGoWithAMoveAndComeBackOnUndo_data()
    {
        QTest::addColumn<bool>("isCut");
        QTest::newRow("drag") << false;
        QTest::newRow("cut and paste") << true;
    }

    void notesGoWithAMoveAndComeBackOnUndo()
    {
        QFETCH(const bool, isCut);
        // Twins, which no search could tell apart.
        const QString text = "No. No. No. No.\n\nThen the rain.\n\n";
        Document document({text});
        Note refused = noteOn(text, "No", "Never", "line_editor", 4);
        refused.state = NoteState::Dismissed;
        document.notes().put({refused});
        const QString kept = addOwnNote(document, {8, 11}, NoteState::Protected);

        const Range passage{0, 17};
        if (isCut) {
            document.type({{passage, {}}});
            document.type({{{16, 16}, passage.of(text).toString()}});
        } else {
            document.move("Move", passage, text.size());
        }
        for (const qsizetype shift : {16, 0, 16}) {
            QCOMPARE(document.notes().find(refused.id)->note.range, refused.range.shifted(shift));
            QVERIFY(!document.notes().find(refused.id)->isStale);
            QCOMPARE(document.notes().protection().passages, QList{Range(8 + shift, 11 + shift)});
            document.undoStack().setIndex(shift > 0 ? 0 : document.undoStack().count());
        }
        QVERIFY(document.notes().find(kept));
    }

    void aCopyTakesNoNotes()
    {
        Document document({draft});
        const Note note = noteOn(draft, "of", "have");
        document.notes().put({note});
        document.type({{{0, 33}, {}}});
        document.undoStack().undo();
        document.type({{Range().shifted(document.text().size()), draft.first(33)}});
        QCOMPARE(document.notes().find(note.id)->note.range, note.range);
    }

    void lineEndsGoWithAMove()
    {
        Document document(decodeText("a\nb\r\nc\nd\n").value());
        document.move("Move", {2, 4}, 0);
        QCOMPARE(encodeText(document.file()).value(), "b\r\na\nc\nd\n");
    }

    void aNoteStillOnItsWayFollowsAMove()
    {
        Document document({draft});
        const EditTrail trail(document);
        const Note note = noteOn(draft, "of", "have");
        document.move("Move", {0, 33}, document.text().size());
        QVERIFY(trail.map({note}).first().standsIn(document.text()));
    }

    void aWordPairedOffByChanceIsNotItsOwn_data()
    {
        QTest::addColumn<bool>("isOpen");
        QTest::newRow("open") << true;
        QTest::newRow("closed") << false;
    }

    void aWordPairedOffByChanceIsNotItsOwn()
    {
        QFETCH(const bool, isOpen);
        WorkspaceFixture fixture;
        Book *book = &fixture.open(draft.toUtf8());
        const Note note = noteOn(draft, "of", "have");
        book->notes().put({note});
        const auto rewrite = [&](const QString &text) {
            if (isOpen) {
                replaceAll(book->document(), text);
            } else {
                fixture.workspace->close(*book);
                book = &fixture.open(text.toUtf8());
            }
        };
        rewrite(QString(draft).replace("She could of stayed at the inn.",
                                       "The captain of the guard had left early."));
        QCOMPARE(book->acceptAllShown().accepted, 0);
        book->document().move("Move", {0, book->text().indexOf("The tide")}, book->text().size());
        QCOMPARE(book->acceptAllShown().accepted, 0);
        rewrite("An older draft.\n");
        rewrite(draft);
        QCOMPARE(book->acceptAllShown().accepted, 1);
        QVERIFY(book->text().startsWith("She could have stayed"));
    }

    void anEchoOfItsSentenceIsNotItsOwn_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("echo");
        QTest::newRow("one side") << "A crown if you reach it in twenty minutes." << "it"
                                  << "A guinea if you do it in twenty minutes.";
        QTest::newRow("a short sentence") << "“Why, then?” I asked. He laughed." << "asked"
                                          << "“What are they worth?” I asked. She shrugged.";
        QTest::newRow("a phrase") << "When he has been transferred to the Guards..." << "to"
                                  << "Your son shall be transferred to the Guards.";
        QTest::newRow("between stops")
            << "She spoke. Mr. Nobody, it seems." << "Mr" << "He bowed. Mr. Darcy came in.";
    }

    void anEchoOfItsSentenceIsNotItsOwn()
    {
        QFETCH(const QString, own);
        QFETCH(const QString, words);
        QFETCH(const QString, echo);
        Document document({.text = own + "\n\n" + draft});
        const Note note = noteOn(document.text(), words, "other");
        document.notes().put({note});
        document.type({{wholeOf(own), {}}});
        document.type({{{document.text().size(), document.text().size()}, echo}});
        QVERIFY(!document.notes().find(note.id)->isLive());
    }

    void marksFollowParagraphsThatAreSwapped()
    {
        Document document({draft});
        QStringList paragraphs = draft.split("\n\n");
        const QString comment = addOwnNote(document, rangeOf(draft, paragraphs[0]));
        addOwnNote(document, rangeOf(draft, paragraphs[2]), NoteState::Protected);
        paragraphs.swapItemsAt(0, 2);
        replaceAll(document, paragraphs.join("\n\n"));
        QCOMPARE(document.notes().find(comment)->note.range, rangeOf(document.text(), paragraphs[2]));
        QCOMPARE(document.notes().protection().passages, QList{wholeOf(paragraphs[0])});
    }

    void aCommentStaysOnAPassageThatIsReworkedButNotOnAnother()
    {
        Document document({draft});
        const QString id =
            addOwnNote(document, rangeOf(draft, "The tide was out, and the boats lay on their sides."));
        replaceAll(document, QString(draft).replace("lay on their", "leaned over on their"));
        QVERIFY(document.notes().find(id)->isLive());
        QVERIFY(document.notes().find(id)->note.words.contains("leaned"));
        document.type(
            {{document.notes().find(id)->note.range, "The captain of the guard had left early that day."}});
        QVERIFY(document.notes().find(id)->isStale);
    }

    void acceptingItsNeighboursLeavesANoteLive()
    {
        const QString text = "Teh dogg barkd att thee gulz.";
        Document document({text});
        QList<Note> notes;
        for (const Range word : findWords(text))
            notes.append(noteOn(text, word.of(text).toString(), "right"));
        document.notes().put(notes);
        for (const int index : {0, 1, 3, 4, 5, 2})
            QCOMPARE(acceptNotes(document, {notes[index].id}).accepted, 1);
    }

    void afterAnyRevisionNotesAreOnTheirOwnWords()
    {
        QStringList paragraphs = resourceText("samples/salt-house.md").trimmed().split("\n\n");
        quint32 seeds = 6;
        // For a longer run, on any book whose paragraphs are parted by blank lines.
        if (QFile book(qEnvironmentVariable("STET_PROSE"));
            book.exists() && book.open(QIODevice::ReadOnly | QIODevice::Text)) {
            paragraphs = QString::fromUtf8(book.readAll()).split("\n\n", Qt::SkipEmptyParts);
            seeds = 60;
        }
        paragraphs.removeDuplicates();
        int due = 0;
        int found = 0;
        for (quint32 seed = 0; seed < seeds; ++seed) {
            constexpr qsizetype chapter = 36;
            const qsizetype from = seed * chapter % std::max<qsizetype>(1, paragraphs.size() - chapter);
            Reviser reviser(seed, paragraphs.mid(from, chapter));
            for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
                reviser.revise();
                reviser.check(due, found);
            }
        }
        qInfo("%d of %d notes whose sentence stood once were on it", found, due);
        QVERIFY(due > 1000);
        QCOMPARE_GE(found * 100, due * 99);
    }
};

STET_TEST(MovesTest)

} // namespace stet::test::tst_moves

#include "tst_moves.moc"

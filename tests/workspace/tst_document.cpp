#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "text/words.h"

#include <ranges>

namespace stet::test::tst_document {

void typeAt(Document &document, qsizetype position, QStringView keys)
{
    for (const QChar key : keys) {
        document.type({{{position, position}, key}});
        ++position;
    }
}

NoteState stateOf(const Document &document, const Note &note)
{
    return document.notes().find(note.id)->note.state;
}

/// Gives each character of a document a number of its own, which undo gives back.
class Identities : public QObject {
public:
    explicit Identities(const Document &document) : m_now(document.text().size())
    {
        std::iota(m_now.begin(), m_now.end(), 0);
        m_byVersion.insert(document.version(), m_now);
        connect(&document, &Document::edited, this, [this, &document](const Edits &edits) {
            for (const auto &edit : std::views::reverse(edits)) {
                m_now.remove(edit.range.start, edit.range.length());
                m_now.insert(edit.range.start, edit.text.size(), typed);
            }
            m_now = m_byVersion.value(document.version(), m_now);
            m_byVersion.insert(document.version(), m_now);
        });
    }

    /// Whether all that is at `range` was first at `own`, or has been typed since.
    [[nodiscard]] bool comeFrom(Range range, Range own) const
    {
        return std::ranges::all_of(m_now.sliced(range.start, range.length()),
                                   [=](qsizetype first) { return first == typed || own.contains(first); });
    }

private:
    static constexpr qsizetype typed = -1;
    QList<qsizetype> m_now;
    QHash<Document::Version, QList<qsizetype>> m_byVersion;
};

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void typingIsUndoneAWordAtATime()
    {
        Document document;
        typeAt(document, 0, u"The sea");
        document.undoStack().undo();
        QCOMPARE(document.text(), "The ");
        document.undoStack().undo();
        QCOMPARE(document.version(), 0U);
        document.undoStack().redo();
        QCOMPARE(document.text(), "The ");
    }

    void aNoteGoesStaleAndRevives_data()
    {
        QTest::addColumn<Range>("replaced");
        QTest::addColumn<QString>("typed");
        QTest::newRow("inside") << Range{14, 14} << "x";
        QTest::newRow("onto its end") << Range{18, 18} << "s";
        QTest::newRow("joined to the word before") << Range{12, 13} << "";
        QTest::newRow("deleted with its sentence") << Range{5, 20} << "";
    }

    void aNoteGoesStaleAndRevives()
    {
        QFETCH(Range, replaced);
        QFETCH(QString, typed);
        Document document({.text = "One. The dog barkd. Three."});
        const Note note = noteOn(document.text(), "barkd", "barked");
        document.notes().put({note});
        document.type({{replaced, typed}});
        QCOMPARE(acceptNotes(document, {note.id}).adrift, 1);
        document.undoStack().undo();
        QCOMPARE(acceptNotes(document, {note.id}).accepted, 1);
        QCOMPARE(document.text(), "One. The dog barked. Three.");
    }

    void retypingWhatWasDeletedRevivesANote()
    {
        Document document({.text = "The dog barkd."});
        const Note note = noteOn(document.text(), "barkd", "barked");
        document.notes().put({note});
        document.type({{{11, 13}, ""}});
        typeAt(document, 11, u"kd");
        QVERIFY(document.notes().find(note.id)->canBeAccepted());
    }

    void acceptingSupersedesOnlyWhatConflicts()
    {
        Document document({.text = "The sea was very, very calm, like a thing."});
        const QString text = document.text();
        const Note cut = noteOn(text, "very, very calm", "calm");
        const Note rival = noteOn(text, "was very, very calm", "lay quite calm", "creative_writer");
        const Note beside = noteOn(text, "very calm, like a thing", "very calm, like a dog", "general");
        const Note comment = noteOn(text, text, {}, "skeptic");
        document.notes().put({cut, rival, beside, comment});

        QCOMPARE(acceptNotes(document, {cut.id}).superseded, 1);
        QCOMPARE(stateOf(document, rival), NoteState::Superseded);
        QVERIFY(document.notes().find(comment.id)->isLive());
        QCOMPARE(acceptNotes(document, {beside.id}).accepted, 1);
        QCOMPARE(document.text(), "The sea was calm, like a dog.");

        document.undoStack().setIndex(0);
        QCOMPARE(document.text(), text);
        for (const Note &note : {cut, rival, beside, comment})
            QVERIFY(document.notes().find(note.id)->note == note);
    }

    void undoBringsBackAnOddLineEnd()
    {
        Document document(decodeText("a\r\nb\nc\r\n").value());
        document.type({{{1, 5}, ""}});
        document.undoStack().undo();
        QCOMPARE(encodeText(document.file()).value(), "a\r\nb\nc\r\n");
    }

    void aTrailForgetsWhatWasUndone()
    {
        Document document({.text = "One. Two."});
        const EditTrail trail(document);
        typeAt(document, 0, u"Zero. ");
        document.type({{{8, 15}, ""}});
        document.undoStack().undo();
        QCOMPARE(trail.map(Range{5, 8}).of(document.text()), u"Two");
    }

    /// Few words, often repeated, give a note every chance to land on a twin of its own.
    void noEditUndoOrRedoMovesANoteToOtherWords()
    {
        const quint32 seeds = std::max(300, qEnvironmentVariableIntValue("STET_SEEDS"));
        for (quint32 seed = 0; seed < seeds; ++seed) {
            RandomText random(seed);
            const QStringList stock{"sea ", "sea ", "salt ", "a ", "\n"};
            const QString text = "sea " + random.from(stock, 30);
            Document document({.text = text});
            QList<Note> notes;
            for (const Range word : findWords(text))
                notes.append(noteOn(text, word.of(text).toString(), "calm", "general", word.start));
            document.notes().put(notes);
            const Identities identities(document);

            for (int step = 0; step < 40; ++step) {
                switch (random.below(6)) {
                case 0:
                    document.undoStack().undo();
                    break;
                case 1:
                    document.undoStack().redo();
                    break;
                case 2:
                    acceptNotes(document, {notes[random.below(notes.size())].id});
                    break;
                default:
                    document.type({{random.rangeIn(document.text(), 9),
                                    random.from(stock + QStringList{"s", "a"}, random.below(3))}});
                }
                for (const Note &note : std::as_const(notes)) {
                    const TrackedNote &now = *document.notes().find(note.id);
                    QVERIFY2(!now.canBeAccepted()
                                 || (now.note.range.of(document.text()) == note.words
                                     && identities.comeFrom(now.note.range, note.range)),
                             qPrintable(QString("Seed %1, step %2").arg(seed).arg(step)));
                }
            }
            document.undoStack().setIndex(0);
            QCOMPARE(document.text(), text);
            for (const Note &note : std::as_const(notes))
                QVERIFY(document.notes().find(note.id)->note == note
                        && document.notes().find(note.id)->isLive());
        }
    }

    void theBoardGroupsFiltersAndSetsTheUnplacedApart()
    {
        Document document({.text = "One two three. Four."});
        const QString text = document.text();
        const Note lost{.author = "general", .match = Match::Ambiguous, .words = "x"};
        Note major = noteOn(text, "two three", {}, "skeptic");
        major.severity = Severity::Major;
        document.notes().put({lost, noteOn(text, "Four"), major, noteOn(text, "One two")});
        CardModel cardModel(document.notes());
        QCOMPARE(cardModel.cards().size(), 3);
        QCOMPARE(cardModel.rangeOf(cardModel.cards().first()), (Range{0, 13}));
        QCOMPARE(cardModel.cards().last().kind, Card::Kind::Unplaced);
        QCOMPARE(cardModel.noteAt(10), major.id);

        cardModel.setFilter({.onlyMajor = true});
        QCOMPARE(cardModel.shownNoteIds(), QStringList{major.id});
        cardModel.setFilter({.hiddenAuthors = {"line_editor", "skeptic"}});
        QCOMPARE(cardModel.shownNoteIds(), QStringList{lost.id});
    }
};

STET_TEST(DocumentTest)

} // namespace stet::test::tst_document

#include "tst_document.moc"

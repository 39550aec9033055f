#include "support/await.h"
#include "support/manualclock.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "workspace/analysis/livespelling.h"
#include "workspace/analysis/livestatistics.h"
#include "workspace/analysis/wordlist.h"
#include "workspace/workspace.h"

#include <QSignalSpy>
#include <QStringEncoder>

namespace stet::test::tst_proofing {

using namespace std::chrono_literals;

/// One run of the program, with a draft open and its opening on screen.
struct Fixture {
    explicit Fixture(const test::Scratch &folder)
        : workspace(clock, Home::in(folder.path("home"))),
          open(**workspace.open(folder.path("draft.md"))),
          spelling(open.document(), open.analysis(), open.checkSettings(), workspace.settings(), clock)
    {
        open.beginEditing();
        spelling.watch({0, 1});
    }

    [[nodiscard]] const QString &text() { return open.document().text(); }
    void type(qsizetype position, const QString &keys)
    {
        open.document().type({{{position, position}, keys}});
    }

    [[nodiscard]] QString marked()
    {
        QStringList words;
        for (const Misspelling &misspelling : spelling.misspellingsIn(wholeOf(text())))
            words << misspelling.range.of(text()).toString();
        return words.join(u' ');
    }

    /// Lets time pass until spelling has caught up.
    [[nodiscard]] QString settled()
    {
        const bool hasSettled = test::waitUntil([this] {
            clock.advance(400ms);
            return spelling.isSettled() && open.analysis().isComplete();
        });
        return hasSettled ? marked() : QString("never settled");
    }

    test::ManualClock clock;
    Workspace workspace;
    Book &open;
    LiveSpelling spelling;
};

class ProofingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void keyOnlyMovesMarksAndPauseChecksAgain()
    {
        m_folder->write("draft.md", "She saw teh boat.\n\n```\nrecieve\n```\n\nIt was a wreckk.");
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.marked(), "");
        QCOMPARE(fixture.settled(), "teh wreckk");
        fixture.type(4, "allso ");
        QCOMPARE(fixture.marked(), "teh wreckk");
        fixture.type(fixture.text().indexOf("teh") + 3, ",");
        QCOMPARE(fixture.marked(), "teh wreckk");
        fixture.type(fixture.text().indexOf("teh") + 2, "c");
        QCOMPARE(fixture.marked(), "wreckk");
        QCOMPARE(fixture.settled(), "allso wreckk");
    }

    void marksStayOnTheirWordsThroughAnyEdits()
    {
        m_folder->write("draft.md", QByteArray("She saw teh boat and did not recieve it.\n\n").repeated(40));
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.settled().count("teh"), 40);
        test::RandomText random(7);
        for (int step = 0; step < 60; ++step) {
            fixture.open.document().change("Edit", {random.editIn(fixture.text())});
            for (const Misspelling &misspelling : fixture.spelling.misspellingsIn(wholeOf(fixture.text())))
                QCOMPARE(misspelling.range.of(fixture.text()), misspelling.word);
        }
        QVERIFY(!fixture.marked().isEmpty());
    }

    void checksOnlyAroundWhatIsOnScreen()
    {
        m_folder->write("draft.md", "She saw teh boat.\n\n"
                                        + QByteArray("The tide was out.\n\n").repeated(2000)
                                        + "It was a wreckk.");
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.settled(), "teh");
        fixture.spelling.watch({fixture.text().size() - 10, fixture.text().size()});
        QCOMPARE(fixture.settled(), "wreckk");
    }

    void replacesInOneUndoStepAndOnlyTheSameWord()
    {
        m_folder->write("draft.md", "She saw teh boat.");
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.settled(), "teh");
        const Misspelling slip = fixture.spelling.misspellingsIn({9, 9}).front();
        QCOMPARE(test::await(*fixture.spelling.findReplacements(slip))->value(0), "the");
        fixture.spelling.replace(slip, "the");
        fixture.spelling.replace(slip, "tea");
        QCOMPARE(fixture.text(), "She saw the boat.");
        fixture.open.document().undoStack().undo();
        QCOMPARE(fixture.text(), "She saw teh boat.");
    }

    void choicesOutliveRestartAndReachReview()
    {
        m_folder->write("draft.md", "The color of the blorp was a zarnick.");
        const QString other = m_folder->write("other.md", "Another text.");
        {
            Fixture fixture(*m_folder);
            QCOMPARE(fixture.settled(), "blorp zarnick");
            QCOMPARE(fixture.spelling.language(), "en_US");
            fixture.open.checkSettings().addWord(WordList::Personal, "blorp");
            fixture.open.checkSettings().addWord(WordList::Document, "zarnick");
            fixture.open.checkSettings().setLanguage("en_GB");
            QCOMPARE(fixture.settled(), "color");
        }
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.settled(), "color");
        QCOMPARE(fixture.open.planReview({}, {}).checks.acceptedWords, (QStringList{"blorp", "zarnick"}));

        Book &second = **fixture.workspace.open(other);
        second.load();
        QVERIFY(test::waitUntil([&] { return second.checkSettings().isLoaded(); }));
        QCOMPARE(second.checkSettings().options().acceptedWords, QStringList{"blorp"});
        QCOMPARE(second.checkSettings().language(), "");

        fixture.workspace.settings().set(disabledRulesSetting, {"spelling"});
        QCOMPARE(fixture.settled(), "");
    }

    void saysOnceThatDictionaryIsMissing()
    {
        m_folder->write("draft.md", "She saw teh boat.");
        Fixture fixture(*m_folder);
        QCOMPARE(fixture.settled(), "teh");
        const QSignalSpy told(&fixture.spelling, &LiveSpelling::problemChanged);
        fixture.open.checkSettings().setLanguage("cy_AQ");
        QCOMPARE(fixture.settled(), "");
        fixture.type(0, "Then ");
        QCOMPARE(fixture.settled(), "");
        QCOMPARE(told.size(), 1);
        QVERIFY(fixture.spelling.problem()->message.contains("Welsh"));
    }

    void measuresChapterAtCaretAndFollowsEdits()
    {
        m_folder->write("draft.md",
                        "# One\n\nIt rained. We slept late.\n\n# Two\n\nThe tide was out all day.");
        Fixture fixture(*m_folder);
        LiveStatistics statistics(fixture.open.document(), fixture.open.analysis(),
                                  fixture.open.checkSettings());
        const auto comesTo = [&](qsizetype words) {
            return test::waitUntil([&] { return statistics.statistics().words == words; });
        };
        statistics.start(LiveStatistics::Scope::Chapter, 0);
        QVERIFY(comesTo(5));
        fixture.type(7, "Then. ");
        QCOMPARE(statistics.rangeOfSentence(statistics.sentenceAt(fixture.text().indexOf("slept")))
                     .of(fixture.text()),
                 u"We slept late.");
        QCOMPARE(statistics.sentenceAt(2), -1);
        statistics.moveCaret(fixture.text().size());
        QVERIFY(comesTo(6) && test::waitUntil([&] { return statistics.statistics().sentences.size() == 1; }));
        statistics.start(LiveStatistics::Scope::Whole, 0);
        QVERIFY(comesTo(12));
    }

    void readsWordLists_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("# Cast\r\nYsolde\r\n\r\n  d’Arcé  \r\nYsolde");
        QTest::newRow("one line") << QByteArray("\"Ysolde\", d'Arcé;");
        QTest::newRow("Hunspell") << QByteArray("2\nYsolde/MS\nd'Arcé\n");
        QTest::newRow("Aspell") << QByteArray("personal_ws-1.1 en 2 utf-8\nYsolde\nd'Arcé\n");
        QTest::newRow("LibreOffice") << QByteArray(
            "OOoUserDict1\nlang: <none>\ntype: positive\n---\nYsolde\nd'Arcé\n");
        QTest::newRow("Word") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"Ysolde\r\nd'Arcé\r\n"));
    }

    void readsWordLists()
    {
        QFETCH(QByteArray, bytes);
        const Result<QStringList> words = readWordList(m_folder->write("list.dic", bytes));
        VERIFY_OK(words);
        QCOMPARE(*words, (QStringList{"Ysolde", "d'Arcé"}));
    }

    void refusesListWithoutWords()
    {
        QVERIFY(readWordList(m_folder->write("list.txt", "# Nothing\n12\n"))
                    .error()
                    .message.contains("has no words"));
        QVERIFY(readWordList(m_folder->path("absent.txt")).error().message.contains("absent.txt"));
    }

private:
    std::optional<test::Scratch> m_folder;
};

STET_TEST(ProofingTest)

} // namespace stet::test::tst_proofing

#include "tst_proofing.moc"

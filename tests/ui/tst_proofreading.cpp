#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/spelling/checksdialog.h"
#include "ui/statistics/sentencechart.h"

#include <QApplication>
#include <QCheckBox>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_proofreading {

using namespace std::chrono_literals;

struct Window : test::WindowFixture {
    using WindowFixture::WindowFixture;

    template<typename Condition>
    [[nodiscard]] bool comesTo(Condition condition)
    {
        return test::waitUntil([&] {
            clock.advance(200ms);
            return condition();
        });
    }

    [[nodiscard]] QRect boxOf(const QString &word) const
    {
        const qsizetype start = text().indexOf(word);
        return editor().boxesOf({start, start + word.size()}).value(0).rect.toRect();
    }

    /// By the pixels: nothing else on the page is red.
    [[nodiscard]] bool hasSquiggle(const QString &word) const
    {
        const QImage image = editor().viewport()->grab(boxOf(word)).toImage();
        const auto isRed = [](QColor c) {
            return c.red() > c.green() + 50 && std::abs(c.green() - c.blue()) < 12;
        };
        for (int y = 0; y < image.height(); ++y) {
            int count = 0;
            for (int x = 0; x < image.width(); ++x)
                count += isRed(image.pixelColor(x, y));
            if (count * 4 > image.width())
                return true;
        }
        return false;
    }

    /// Picks an entry of the context menu on a word, once it is there.
    [[nodiscard]] bool choose(const QString &word, const QString &entry)
    {
        const QPoint point = boxOf(word).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, editor().viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor().viewport(), &event);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        const auto find = [&] {
            const QList<QAction *> entries = menu->actions();
            return entries.value(std::ranges::find(entries, entry, &QAction::iconText) - entries.begin());
        };
        if (!menu || !test::waitUntil(find))
            return false;
        find()->trigger();
        return menu->close();
    }
};

class ProofreadingTest : public QObject {
    Q_OBJECT

private slots:
    void squiggleOffersReplacementsAndWordLists()
    {
        Window window("She did not recieve the blorp.\n");
        QVERIFY(window.comesTo([&] { return window.hasSquiggle("recieve") && window.hasSquiggle("blorp"); }));
        QVERIFY(!window.hasSquiggle("did"));

        QVERIFY(window.choose("recieve", "receive"));
        QCOMPARE(window.text(), "She did not receive the blorp.\n");
        QVERIFY(!window.hasSquiggle("receive"));

        QVERIFY(window.choose("blorp", "Accept in This Document"));
        QVERIFY(window.comesTo([&] { return !window.hasSquiggle("blorp"); }));
    }

    void wordBeingTypedIsLeftAloneUntilCaretMoves()
    {
        Window window("The boat was ");
        window.editor().moveCursor(QTextCursor::End);
        QTest::keyClicks(&window.editor(), "verry beautif");
        QVERIFY(window.comesTo([&] { return window.hasSquiggle("verry"); }));
        QVERIFY(!window.hasSquiggle("beautif"));
        window.editor().moveCursor(QTextCursor::Start);
        QVERIFY(window.hasSquiggle("beautif"));

        window.trigger("focusMode");
        QVERIFY(!window.hasSquiggle("verry"));
    }

    void languageMenuChangesWhatIsRight()
    {
        Window window("The color of teh sea.\n");
        QVERIFY(window.comesTo([&] { return window.hasSquiggle("teh"); }));
        QVERIFY(!window.hasSquiggle("color"));
        auto *menu = window.window().findChild<QMenu *>("languages");
        menu->popup({});
        QCOMPARE(menu->actions().first()->text(), "Detect: English (United States)");
        window.trigger("language-en_GB");
        menu->close();
        QVERIFY(window.comesTo([&] { return window.hasSquiggle("color"); }));
    }

    void missingDictionaryGetsBannerAndNoSquiggles()
    {
        Window window("---\nlang: cy-AQ\n---\n\n" + QByteArray("Mae hi yn bwrw glaw heddiw. ").repeated(6));
        QVERIFY(window.comesTo(
            [&] { return window.parts().banners.textOf("spelling").contains("no dictionary for Welsh"); }));
        QVERIFY(!window.hasSquiggle("heddiw"));
        window.parts().book.checkSettings().setLanguage("en_GB");
        QVERIFY(window.comesTo([&] { return window.parts().banners.textOf("spelling").isEmpty(); }));
    }

    void dialogSwitchesRulesAndImportsWords()
    {
        Window window("It was the the blorp, and a owl.\n");
        window.trigger("checks");
        auto *dialog = window.window().findChild<ChecksDialog *>();
        dialog->findChild<QCheckBox *>("doubled-words")->setChecked(false);
        dialog->importWords(window.scratch.write("words.txt", "blorp\n"));
        dialog->accept();

        window.trigger("runChecks");
        QVERIFY(window.reviewEnds());
        QCOMPARE(window.document().notes().all().size(), 1U);
        QCOMPARE(window.document().notes().all().front().note.words, "a owl");
    }

    void chartJumpsToSentences()
    {
        Window window("# Book\n\n## One\n\nIt rained. We slept until the tide had turned. So.\n\n## "
                      "Two\n\nThe end came.\n");
        const auto selected = [&] { return window.editor().selection().of(window.text()).toString(); };
        window.trigger("statistics");
        QVERIFY(window.comesTo([&] { return window.labels("words") == u"10"; }));

        auto *chart = window.window().findChild<SentenceChart *>();
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->columnOf(1).center().toPoint());
        QCOMPARE(selected(), "We slept until the tide had turned.");
        QCoreApplication::processEvents();
        QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(selected(), "It rained.");

        window.editor().moveCursor(QTextCursor::End);
        QVERIFY(window.comesTo([&] { return window.labels("words") == u"3"; }));
        window.click("Whole text");
        QVERIFY(window.comesTo([&] { return window.labels("words") == u"13"; }));
    }

    void crowdedBarStandsForItsLongestSentence()
    {
        SentenceChart chart;
        chart.resize(chart.sizeHint());
        QList<SentenceLength> sentences(5000, {.words = 5});
        sentences[3210].words = 60;
        chart.setSentences(sentences);
        qsizetype chosen = -1;
        connect(&chart, &SentenceChart::chosen, this, [&](qsizetype index) { chosen = index; });
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.columnOf(3210).center().toPoint());
        QVERIFY(chart.sentencesPerBar() > 1);
        QCOMPARE(chosen, 3210);
    }
};

STET_TEST(ProofreadingTest)

} // namespace stet::test::tst_proofreading

#include "tst_proofreading.moc"

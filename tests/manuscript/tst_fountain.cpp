#include "manuscript/fountain.h"
#include "manuscript/manuscript.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_fountain {

/// A word for each block, with `<` or `>` for a column of dual dialogue.
QString elementsOf(const QString &text)
{
    const QStringList names{"none",     "heading", "action",     "cue",     "aside",
                            "dialogue", "lyric",   "transition", "centred", "section",
                            "synopsis", "note",    "boneyard",   "break",   "title"};
    QStringList found;
    for (const Block &block : fountain::findElements(text))
        found.append(names[int(block.element)] + QStringList{"", "<", ">"}[int(block.column)]);
    return found.join(u' ');
}

/// The printed text, with each run's look after it.
QString looksOf(const QString &text)
{
    QString shown;
    for (const fountain::Run &run : fountain::findRuns(text, Element::Action)) {
        const QString look =
            QString(run.isBold, u'b') + QString(run.isItalic, u'i') + QString(run.isUnderlined, u'u');
        if (run.role == fountain::Run::Role::Printed)
            shown += run.range.of(text).toString() + (look.isEmpty() ? look : u'{' + look + u'}');
    }
    return shown;
}

class FountainTest : public QObject {
    Q_OBJECT

private slots:
    void readsElements_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("headings") << "INT. A\n\next b\n\nINT./EXT. C\n\nI/E D\n\nEST. E\n\n.F"
                                  << "heading heading heading heading heading heading";
        QTest::newRow("heading with emoji") << "INT. 🌊🌊🌊" << "heading";
        QTest::newRow("near headings")
            << "INTERIOR A\n\nI.E. B\n\n...and so\n\n!INT. C" << "action action action action";
        QTest::newRow("heading needs a blank below") << "INT. A\nShe waits." << "cue dialogue";
        QTest::newRow("speech") << "INES (cont'd)\n(low)\nGo.\nNow.\n~La la\n\nShe goes."
                                << "cue aside dialogue lyric action";
        QTest::newRow("cues") << "  R2\nHi.\n\n@McCoy\nHi.\n\n@李\n好。"
                              << "cue dialogue cue dialogue cue dialogue";
        QTest::newRow("no cues") << "23\nHi.\n\nINES\n\nInes (V.O.)\nHi.\n\nA ^ (B)\nHi."
                                 << "action action action action";
        QTest::newRow("marks mean nothing in a speech") << "INES\n#1 fan.\n.45, too.\n> 3" << "cue dialogue";
        QTest::newRow("two spaces keep a speech open")
            << "INES\nOne.\n  \nTwo.\n\nThree." << "cue dialogue dialogue action";
        QTest::newRow("dual") << "A\n(x)\nOne.\n\nB ^\nTwo.\n\nC ^\nThree."
                              << "cue< aside< dialogue< cue> dialogue> cue dialogue";
        QTest::newRow("dual with nobody") << "Rain.\n\nB ^\nTwo." << "action cue dialogue";
        QTest::newRow("transitions") << "CUT TO:\n\nCUT TO: \n\n> Fade.\n\n> END <"
                                     << "transition action transition centred";
        QTest::newRow("outline") << "# Act\n= Why.\n\n===\n\n## Part" << "section synopsis break section";
        QTest::newRow("title page") << "[[x]]\n\nTitle:\n\tSalt\nAuthor: I\n\nNotes: none."
                                    << "note title action";
        QTest::newRow("an episode") << "Episode: 3\n\nI./E. CAR - DAY\n\nEXT/INT CAR"
                                    << "title heading heading";
        QTest::newRow("keys of the writer's own")
            << "Show: Salt\nProducer:\n   Tom\n\nINT. A" << "title heading";
        QTest::newRow("a colon in action") << "A sign: no boats.\n\nINT. A" << "action heading";
        QTest::newRow("no title page") << "FADE IN:\n\nINT. A" << "action heading";
        QTest::newRow("boneyard") << "CUT TO:\n/*\nINT. A\n\nB\nHi. /* x */\n*/\nEXT. C"
                                  << "transition boneyard heading";
        QTest::newRow("boneyard from mid-line") << "One /* a\n\nb */ two." << "action boneyard action";
        QTest::newRow("unclosed") << "One /* a [[ b\n\nINT. A" << "action heading";
        QTest::newRow("note in a speech")
            << "INES [[who?]]\n[[louder]]\nGo.\n[[a\nb]]\nNow." << "cue note dialogue note dialogue";
        QTest::newRow("a blank line ends a note") << "[[a\n\nb]]\n\n[[a\n  \nb]]" << "action action note";
    }

    void readsElements()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(elementsOf(text), expected);
    }

    void readsEmphasis_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("each kind") << "*a* **b** ***c*** _d_" << "a{i} b{b} c{bi} d{u}";
        QTest::newRow("nested") << "_a *b* c_" << "a {u}b{iu} c{u}";
        QTest::newRow("escaped") << R"(**\*9\***)" << "*9{b}*{b}";
        QTest::newRow("spaced") << "dial *69 and *23" << "dial *69 and *23";
        QTest::newRow("not over lines") << "*a\nb*" << "*a\nb*";
        QTest::newRow("hidden") << "a/* *x */b[[_]] c*" << "ab c*";
    }

    void readsEmphasis()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(looksOf(text), expected);
    }

    void makesAnOutlineOfScenes()
    {
        const Manuscript script(
            "Title: _Salt_\n\n# Act I\n\n.QUAY #12A# [[cut?]]\n\nRain /* and hail */ falls.\n\n"
            "# Act II\n\n= Unprinted.\n\nINT. *SHED*\n\n@Ines (V.O.) ^\nGo.",
            syntaxOfFile("a.Fountain"));
        QCOMPARE(script.title(), "Salt");
        QCOMPARE(script.outline().size(), 4);
        const QList<OutlineEntry> scenes = script.chapters();
        QCOMPARE(scenes.size(), 2);
        QCOMPARE(scenes[0].heading, "QUAY");
        QCOMPARE(scenes[0].label, "12A");
        QCOMPARE(scenes[0].words, 3);
        QCOMPARE(scenes[0].range.end, script.text().indexOf("# Act II"));
        QCOMPARE(scenes[1].heading, "INT. SHED");
        QCOMPARE(fountain::speakerOf(u"@Ines (V.O.) ^"), "Ines");
        QVERIFY(Manuscript("INES\nGo.", Syntax::Fountain).chapters().isEmpty());
    }

    void everyCharacterIsInOneBlockAndOneRun()
    {
        const QStringList pieces{"\n", "\n",  "\n\n", "  ", "INT. ", "BOB", "word", "/*",     "*/", "[[",
                                 "]]", "*",   "**",   "_",  "\\",    "(",   ")",    "^",      "@",  ".",
                                 "#",  "#1#", ">",    "<",  "=",     "~",   "!",    "Title:", "🌊"};
        RandomText random(7);
        for (int round = 0; round < 2000; ++round) {
            const QString text = random.from(pieces, 1 + random.below(30));
            qsizetype done = 0;
            for (const Block &block : fountain::findElements(text)) {
                QVERIFY2(block.range.start >= done && !block.range.isEmpty(), qUtf8Printable(text));
                QVERIFY2((Range{done, block.range.start}.of(text).trimmed().isEmpty()), qUtf8Printable(text));
                done = block.range.start;
                for (const fountain::Run &run : fountain::findRuns(block.range.of(text), block.element)) {
                    QCOMPARE(block.range.start + run.range.start, done);
                    done += run.range.length();
                }
                QCOMPARE(done, block.range.end);
            }
            QVERIFY2(text.sliced(done).trimmed().isEmpty(), qUtf8Printable(text));
        }
    }
};

STET_TEST(FountainTest)

} // namespace stet::test::tst_fountain

#include "tst_fountain.moc"

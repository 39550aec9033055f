#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/smallestedit.h"

#include <QTest>

namespace stet::test::tst_smallestedit {

class SmallestEditTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyWhatTheReplacementChanges_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("one word") << "🌊🌊 She saw teh boat." << "teh" << "the" << "🌊🌊 She saw the boat.";
        QTest::newRow("markup stays") << "It was *realy* late[^2] at [the inn](inn.md)."
                                      << "It was realy late at the inn." << "It was really late at the inn."
                                      << "It was *really* late[^2] at [the inn](inn.md).";
        QTest::newRow("mended while quoting")
            << "It was *realy* late[^2] at [the inn](inn.md)." << "It was really late at the inn."
            << "It was really late at the inn."
            << "It was *really* late[^2] at [the inn](inn.md).";
        QTest::newRow("typography stays")
            << "“I don’t *care*,” she said—twice." << "\"I don't care,\" she said-twice."
            << "\"I don't care,\" she whispered-twice."
            << "“I don’t *care*,” she whispered—twice.";
        QTest::newRow("a wrap stays") << "The sea was very\nvery calm today." << "very very calm today"
                                      << "very very still today" << "The sea was very\nvery still today.";
        QTest::newRow("a new apostrophe is curled")
            << "“It is late.”" << "It is late" << "It's late" << "“It’s late.”";
        QTest::newRow("deletion closes up") << "It was very calm." << "very" << "" << "It was calm.";
        QTest::newRow("deletion before a stop") << "It was calm indeed." << "indeed" << "" << "It was calm.";
        QTest::newRow("deletion passes the capital on")
            << "Go. However, it rained." << "However" << "" << "Go. It rained.";
        QTest::newRow("whole emphasis goes") << "It was *very* calm." << "very" << "" << "It was calm.";
        QTest::newRow("no doubled stop")
            << "He made his way down." << "made his way down" << "came down." << "He came down.";
        QTest::newRow("a stop of the model's own")
            << "He made his way down the ladder." << "made his way." << "came." << "He came down the ladder.";
        QTest::newRow("a comma of the model's own")
            << "She kept it there. Behind her" << "kept it there," << "held it there, her eyes down."
            << "She held it there, her eyes down. Behind her";
        QTest::newRow("insertion") << "She saw boat today." << "saw boat" << "saw the boat"
                                   << "She saw the boat today.";
        QTest::newRow("paragraph break")
            << "He left. She stayed." << "left. She" << "left.\n\nShe" << "He left.\n\nShe stayed.";
        QTest::newRow("misquoted word stays") << "The last boat left at six and Ines had missed it."
                                              << "The last boat left at six and Ines missed it."
                                              << "The final boat left at six and Ines missed it."
                                              << "The final boat left at six and Ines had missed it.";
        const QString ferry = "The last boat left at six, and Ines had missed it on purpose.";
        QTest::newRow("round an elision")
            << ferry << "The last boat … on purpose." << "The final boat … on purpose."
            << QString(ferry).replace("last", "final");
        QTest::newRow("elided words are not deleted")
            << ferry << "The last boat … on purpose." << "" << ferry;
        QTest::newRow("elided words are not replaced")
            << ferry << "The last boat … on purpose." << "She missed it." << ferry;
        QTest::newRow("Chinese") << "天黑了。她打开了门。" << "打开了门" << "推开了门"
                                 << "天黑了。她推开了门。";
    }

    void changesOnlyWhatTheReplacementChanges()
    {
        QFETCH(QString, text);
        QFETCH(QString, quote);
        QFETCH(QString, replacement);
        QFETCH(QString, expected);
        const Anchor anchor = Anchorer(text).locate({quote});
        QVERIFY(isPlaced(anchor.match));
        QCOMPARE(applyEdits(text, smallestEdit(text, anchor, quote, replacement)), expected);
    }

    /// Where the text is expected back, the suggestion is not offered.
    void keepsWhatTheWriterHadAndBringsWhatIsAdded_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("footnotes change places")
            << "Smith[^1] and Jones[^2] agree." << "Smith[^1] and Jones[^2] agree"
            << "Jones[^2] and Smith[^1] concur" << "Jones[^2] and Smith[^1] concur.";
        QTest::newRow("footnotes follow their words")
            << "Smith[^1] and Jones[^2] agree." << "Smith[^1] and Jones[^2] agree" << "Jones and Smith concur"
            << "Jones[^2] and Smith[^1] concur.";
        QTest::newRow("a footnote passes a stop")
            << "They agree[^1]. So." << "They agree[^1]." << "They concur.[^1]" << "They concur.[^1] So.";
        QTest::newRow("new italics") << "I read Middlemarch twice." << "read Middlemarch twice"
                                     << "reread *Middlemarch* twice" << "I reread *Middlemarch* twice.";
        QTest::newRow("new italics from a loose quote")
            << "I’ve read Emma[^1] twice." << "I've read Emma twice" << "I've reread *Emma* twice"
            << "I’ve reread *Emma*[^1] twice.";
        QTest::newRow("italics follow their words")
            << "She read _Emma_ all night long." << "She read _Emma_ all night long."
            << "All night long she read Emma." << "All night long she read _Emma_.";
        QTest::newRow("the writer's sign for italics")
            << "It was _very_ late." << "was _very_ late" << "was *very* dark" << "It was _very_ dark.";
        QTest::newRow("italics become bold")
            << "It was *very* late." << "was *very* late" << "was **very** dark" << "It was **very** dark.";
        QTest::newRow("italics are taken off")
            << "It was *very* late." << "was *very* late" << "was very late" << "It was very late.";
        QTest::newRow("italics are moved") << "I *never* said she did." << "I *never* said she did."
                                           << "I never said *she* did." << "I never said *she* did.";
        QTest::newRow("italics moved or left out") << "I *never* said she did." << "I *never* said she did."
                                                   << "I never said *she* knew." << "I *never* said she did.";
        QTest::newRow("a quote from inside italics")
            << "*It was very late then.*" << "very late" << "*too dark*" << "*It was too dark then.*";
        QTest::newRow("a quote that cuts italics")
            << "*It was late* then." << "late* then" << "late indeed* then" << "*It was late indeed* then.";
        QTest::newRow("italics of the model's own")
            << "It was very late." << "*was very late*" << "*was too late*" << "It was too late.";
        QTest::newRow("a new link") << "See the inn." << "See the inn." << "Visit [the inn](inn.md)."
                                    << "Visit [the inn](inn.md).";
        QTest::newRow("a new address") << "See [the inn](in.md)." << "See [the inn](in.md)."
                                       << "Try [the inn](inn.md)." << "Try [the inn](inn.md).";
        QTest::newRow("asterisks for letters") << "Oh, damn it." << "damn it" << "d*** it" << "Oh, d*** it.";
        QTest::newRow("letters for asterisks") << "Oh, d*** it." << "d*** it" << "damn it" << "Oh, damn it.";
        QTest::newRow("asterisks inside a word")
            << "“Don’t fuck up.”" << "Don’t fuck up" << "Don't f**k up" << "“Don’t f**k up.”";
        QTest::newRow("a superscript")
            << "It is 20 m2 in size." << "20 m2 in size" << "20 m² in all" << "It is 20 m² in all.";
        QTest::newRow("a flattened superscript")
            << "It is 20 m² in size." << "20 m² in size" << "20 m2 in all" << "It is 20 m² in all.";
        QTest::newRow("a dash for a hyphen")
            << "In 1914-18 he hid." << "1914-18 he hid" << "1914–18 he fought" << "In 1914–18 he fought.";
        QTest::newRow("a no-break space")
            << "It is 20 m long." << "20 m long" << "20\u00A0m wide" << "It is 20\u00A0m wide.";
        QTest::newRow("a list") << "You need flour, eggs and milk." << "You need flour, eggs and milk."
                                << "You need:\n- flour\n- eggs\n- milk"
                                << "You need:\n- flour\n- eggs\n- milk";
        QTest::newRow("another speaker") << "ANNA\nGet out. Now.\n"
                                         << "Get out. Now." << "Get out.\n\nBEN\nWhy?\n\nANNA\nNow."
                                         << "ANNA\nGet out.\n\nBEN\nWhy?\n\nANNA\nNow.\n";
        QTest::newRow("verse is broken anew") << "The sea is\ncalm tonight" << "The sea is\ncalm tonight"
                                              << "The sea\nis still tonight" << "The sea\nis still tonight";
        QTest::newRow("two lines become a sentence")
            << "He left.\nShe stayed." << "He left.\nShe stayed." << "He left, but she stayed."
            << "He left, but she stayed.";
        QTest::newRow("a block quotation") << "Go home." << "Go home." << "> Go away." << "> Go away.";
        QTest::newRow("an opening mark is no echo")
            << "“Stop.” Go home." << "Go home." << "\"Go home.\"" << "“Stop.” “Go home.”";
        QTest::newRow("a citation stays")
            << "Silt moves [@lund2004] slowly." << "Silt moves [@lund2004] slowly" << "Silt creeps along"
            << "Silt creeps along [@lund2004].";
        QTest::newRow("a comment stays")
            << "The tide turned %% check %% late." << "The tide turned %% check %% late"
            << "The tide turned early" << "The tide turned %% check %% early.";
        QTest::newRow("a comment that was not shown")
            << "The tide <!-- which? --> turned late." << "The tide turned late" << "The tide ebbed late"
            << "The tide <!-- which? --> ebbed late.";
        QTest::newRow("a comment outlives its sentence")
            << "Go. It was %% when? %% late. Stay." << "It was %% when? %% late." << ""
            << "Go. %% when? %% Stay.";
        QTest::newRow("a picture stays") << "A ![map](m.png) shows it." << "A ![map](m.png) shows it."
                                         << "This proves it." << "This proves ![map](m.png) it.";
        QTest::newRow("inside a footnote")
            << "So.^[See teh map.] Go." << "teh map" << "the map" << "So.^[See the map.] Go.";
        QTest::newRow("a wiki-link stays")
            << "Ask [[Anna]] now." << "Ask [[Anna]] now." << "Ask Anna later." << "Ask [[Anna]] later.";
        QTest::newRow("a wiki-link would be lost")
            << "Ask [[Anna]] now." << "Ask [[Anna]] now." << "Ask her now." << "Ask [[Anna]] now.";
        QTest::newRow("only a citation is left out")
            << "Silt moves [@lund2004] slowly." << "moves [@lund2004] slowly" << "moves slowly"
            << "Silt moves [@lund2004] slowly.";
        QTest::newRow("a footnote would vouch for another sentence")
            << "Go. Silt moves.[^1] Stay." << "Silt moves.[^1]" << "" << "Go. Silt moves.[^1] Stay.";
    }

    void keepsWhatTheWriterHadAndBringsWhatIsAdded() { changesOnlyWhatTheReplacementChanges(); }

    void anExactQuoteOfPlainWordsGivesItsReplacement()
    {
        const QStringList words{" sea", " salt", " was", " calm", " Ines", " boat"};
        for (quint32 seed = 0; seed < 500; ++seed) {
            RandomText random(seed);
            const QString quote = random.from(words, 1 + random.below(6)).trimmed();
            const QString replacement = random.from(words, 1 + random.below(6)).trimmed();
            const QString text = "Then " + quote + " again.";
            const Anchor anchor{Match::Exact, wholeOf(quote).shifted(5)};
            QCOMPARE(applyEdits(text, smallestEdit(text, anchor, quote, replacement)),
                     "Then " + replacement + " again.");
        }
    }

    void editsAreInOrderWhateverTheInput()
    {
        for (quint32 seed = 0; seed < 2000; ++seed) {
            RandomText random(seed);
            const QString text = random.text(40);
            const QString quote = random.rangeIn(text, 50).of(text).toString();
            const QString replacement = applyEdits(quote, {random.editIn(quote)});
            qsizetype done = 0;
            for (const Edit &edit : smallestEdit(text, Anchorer(text).locate({quote}), quote, replacement)) {
                QVERIFY(Range({done, text.size()}).contains(edit.range) && edit.text.isValidUtf16());
                done = edit.range.end;
            }
        }
    }
};

STET_TEST(SmallestEditTest)

} // namespace stet::test::tst_smallestedit

#include "tst_smallestedit.moc"

#include "manuscript/frontmatter.h"
#include "manuscript/markdown.h"
#include "manuscript/sealedtext.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/cuts.h"

namespace stet::test::tst_markup {

class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnlyWhatAReaderMeets_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("words");
        QTest::newRow("Obsidian")
            << "# One\n\n[[Marta Quill|Marta]] rowed past [[The Salt Stair]]. %% cut this, my agnet hates it "
               "%% The tide turned.\n\n%%\nPrivate: she is the killer.\n%%\n\n> [!note] Ferry times\n> The "
               "boat leaves at six.\n\nIt was ==nearly== dark. ^blk42\n"
            << 21;
        QTest::newRow("a comment in a line") << "# One\n\nShe rowed out. <!-- ask Pia about the tide -->\n"
                                             << 4;
        QTest::newRow("CriticMarkup") << "The tide {~~come~>came~~} in {--very --}fast{++ that night++}. "
                                         "{>>Ask Pia abuot this.<<} She {==waited==} there.\n"
                                      << 9;
        QTest::newRow("a footnote") << "The ferry left at six.^[The timetabel says seven.] Nobody minded.\n"
                                    << 11;
        QTest::newRow("a formula") << "It is $a + b$ now." << 4;
        QTest::newRow("prices") << "It cost $5, not $6." << 5;
        QTest::newRow("a comment over paragraphs") << "One %% a\n\n# b\n\nc %% two." << 2;
        QTest::newRow("a chat") << "[Anna]: Goodbye." << 2;
        QTest::newRow("directives") << "{mainmatter}\n\n::: note\nA> One two.\n:::" << 2;
        QTest::newRow("words in HTML") << "<div class=\"a b\">\nOne two.\n</div>" << 2;
        QTest::newRow("TOML") << "+++\ntitle = \"A b\"\n[extra]\nx = 1\n+++\n\nOne two." << 2;
        QTest::newRow("an opening scene break") << "---\nAnna: Hello.\n---\n\nEnd." << 3;
    }

    void countsOnlyWhatAReaderMeets()
    {
        QFETCH(QString, text);
        QFETCH(int, words);
        QCOMPARE(Manuscript(text).words(), words);
    }

    void frontMatterMayBeOfAnyLength()
    {
        const Manuscript book("---\ntitle: Low Water %% or Salt %%\nchecked:\n"
                              + QString("  - id: zq0xv\n").repeated(3000)
                              + "---\n\n# One\n\nShe rowed out.\n");
        QCOMPARE(book.words(), 4);
        QCOMPARE(book.title(), "Low Water");
        QCOMPARE(readFrontMatter(u"+++\nTitle = 'Salt'\nauthor = [\"Ines Vale\"]\n+++").fields,
                 (QHash<QString, QString>{{"title", "Salt"}, {"author", "Ines Vale"}}));
        QCOMPARE(readFrontMatter(u"---\nauthor:\n- name: Ines\n- Tom\n...").fields["author"], "Ines, Tom");
        QVERIFY(readFrontMatter(u"+++\n\nShe left.\n\n+++").range.isEmpty());
    }

    void theOutlineHasTheWordsOfHeadings()
    {
        QStringList headings;
        const Manuscript book("-# Sea\n\n# Salt &amp; Tar %% dull %%\n\nOne.\n\n%%\n# Cut\n%%\n\n# <!-- x "
                              "--> [[R|Rope]] {#rope}\n\nTwo.");
        for (const OutlineEntry &entry : book.chapters())
            headings.append(entry.heading);
        QCOMPARE(headings, QStringList({"Salt & Tar", "Rope"}));
    }

    void codeStaysCodeInABookThatIsMostlyCode()
    {
        const Manuscript book(
            QString("Run it:\n\n    make all\n\n    var x = f(1);\n\n    }\n\n").repeated(9));
        QCOMPARE(std::ranges::count(book.blocks(), Block::Kind::Code, &Block::kind), 9);
        QCOMPARE(std::ranges::count(book.blocks(), Block::Kind::Prose, &Block::kind), 9);
    }

    void sealsWhatIsNoProse_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isSealed");
        QTest::newRow("math") << "It is $a teh b$ now." << "teh" << true;
        QTest::newRow("prices") << "It cost $5, teh $6." << "teh" << false;
        QTest::newRow("TeX") << "Each \\gls{teh} one." << "teh" << true;
        QTest::newRow("an id") << "# Tides {#teh}" << "teh" << true;
        QTest::newRow("a citation") << "So [@a, teh 4]." << "teh" << true;
        QTest::newRow("a cross-reference") << "See @fig:teh." << "teh" << true;
        QTest::newRow("code") << "Use `teh` now." << "teh" << true;
        QTest::newRow("a comment") << "One %% a\n\nteh\n\nb %% two." << "teh" << true;
        QTest::newRow("a page") << "See [[teh|it]]." << "teh" << true;
        QTest::newRow("the words of a link") << "See [[it|teh]]." << "teh" << false;
        QTest::newRow("a footnote") << "So.^[At teh inn.]" << "teh" << false;
        QTest::newRow("a highlight") << "So ==teh== inn." << "teh" << false;
        QTest::newRow("prose around math") << "It is $a$ now." << "is $a$" << false;
    }

    void sealsWhatIsNoProse()
    {
        QFETCH(QString, text);
        QFETCH(QString, words);
        QFETCH(bool, isSealed);
        const SealedText sealed{Manuscript(text)};
        const Range range = wholeOf(words).shifted(text.indexOf(words));
        QCOMPARE(sealed.encloses(range), isSealed);
        QCOMPARE(sealed.isBrokenBy({{range, QString(words).replace("teh", "the")}}), isSealed);
    }

    void editsGoAroundWhatWasLeftOut()
    {
        RandomText random(7);
        for (int round = 0; round < 2000; ++round) {
            const QString text = random.from({"a", "b", "#", "##"}, 12);
            QList<Range> cuts;
            for (qsizetype i = text.indexOf(u'#'); i >= 0; i = text.indexOf(u'#', i + 1))
                cuts.append({i, i + 1});
            cuts = mergedRanges(cuts);
            const QString seen = textWithout(text, wholeOf(text), cuts);
            const Edits edits{{random.rangeIn(seen, 5), random.from({"x"}, random.below(3))}};
            QString edited = applyEdits(text, editsAround(edits, cuts));
            QCOMPARE(edited.count(u'#'), text.count(u'#'));
            QCOMPARE(edited.remove(u'#'), applyEdits(seen, edits));
        }
    }

    void anyTangleOfMarksIsReadInOrderAndWithholdsWhatItStylesAsPrivate()
    {
        const QStringList pieces{"%%",     "<!--",  "-->", "{>>",  "<<}", "{++",  "++}", "{--",  "--}", "{~~",
                                 "~>",     "~~}",   "{==", "==}",  "==",  "$",    "$$",  "[[",   "]]",  "|",
                                 "^[",     "]",     "`",   "```",  "\\",  "\\a{", "}",   "{#a}", ":::", "A> ",
                                 "> [!a]", "<div>", "\n",  "\n\n", " ",   " ",    "a",   "*",    "# ",  "🌊"};
        RandomText random(3);
        for (int round = 0; round < 3000; ++round) {
            const QString text = random.from(pieces, 14);
            const Manuscript book(text);
            qsizetype done = 0;
            for (const Block &block : book.blocks()) {
                QVERIFY2(block.range.start >= done && block.range.end <= text.size(), qUtf8Printable(text));
                done = block.range.end;
            }
            for (const StyledRun &run : styleParagraph(text).runs) {
                if (run.styles.testFlag(Style::Private))
                    QVERIFY2(book.sendable(run.range).isEmpty(), qUtf8Printable(text));
            }
        }
    }
};

STET_TEST(MarkupTest)

} // namespace stet::test::tst_markup

#include "tst_markup.moc"

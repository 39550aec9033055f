#include "base/resource.h"
#include "checks/revised.h"
#include "checks/rule.h"
#include "manuscript/advisor.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

#include <QSet>
#include <QTest>

namespace stet::test::tst_checks {

class ChecksTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QList<Note> check(const QString &text, const QStringList &advisors) const
    {
        return runChecks(Manuscript(text), wholeOf(text), advisors, m_options);
    }

    CheckOptions m_options;
    QStringList m_everyone = advisorIds(builtinAdvisors());

private slots:
    void givesFindingOnceToBestSuitedAdvisor()
    {
        const QString text = "We stayed due to the fact that it rained.";
        const QList<Note> notes = check(text, {"general", "line_editor", "technical_writer"});
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].author, "line_editor");
        QCOMPARE(notes[0].source, Source::Builtin);
        QCOMPARE(notes[0].rule, "wordiness");
        QCOMPARE(check(text, {"general", "skeptic"}).value(0).author, "general");
        QVERIFY(check(text, {"proofreader"}).isEmpty());
    }

    void rulesSuitRealAdvisorsAndProofreaderHasNoTaste()
    {
        QSet<QString> ids;
        for (const Rule &rule : builtinRules()) {
            ids.insert(rule.id);
            for (const QString &advisor : rule.advisors)
                QVERIFY2(m_everyone.contains(advisor), qUtf8Printable(advisor));
            QVERIFY(rule.kind != Rule::Kind::Style || !rule.advisors.contains("proofreader"));
        }
        QCOMPARE(ids.size(), builtinRules().size());
        QVERIFY(hasChecks("skeptic"));
        QVERIFY(!hasChecks("first_reader"));
    }

    void keepsToScopeButLearnsFromWholeText()
    {
        const QString first = "Ysolde saw teh boat. It was Ysolde’s, and Ysolde knew it.\n\n";
        const QString text = first + "Then Ysodle left.";
        const QList<Note> notes =
            runChecks(Manuscript(text), {first.size(), text.size()}, {"proofreader"}, m_options);
        QCOMPARE(test::revised(text, notes), first + "Then Ysolde left.");
    }

    void actionMayRunOnIntoTheNextLine()
    {
        const QString script =
            "FADE IN:\n\nINT. BOATHOUSE - DAY\n\nRain on the roof. Marta lifts the tarpaulin and slowly "
            "finds\n\n"
            "A DEAD GULL\n\non the thwart. She turns it over and looks up at\n\nTom, in the doorway.\n";
        QCOMPARE(runChecks(Manuscript(script, Syntax::Fountain), wholeOf(script), {"proofreader"}, m_options)
                     .size(),
                 0);
    }

    void correctsWordsOnlyOnce()
    {
        const QString text = "We dont know.";
        QCOMPARE(test::revised(text, check(text, m_everyone)), "We don't know.");
    }

    void heedsWritersChoices()
    {
        const QString text = "The the color of teh Blorp was blorpy.";
        CheckOptions options = m_options;
        options.language = "en_GB";
        options.disabledRules = {"doubled-words"};
        options.acceptedWords = {"Blorpy"};
        const auto revise = [&] {
            return test::revised(text, runChecks(Manuscript(text), wholeOf(text), {"proofreader"}, options));
        };
        QCOMPARE(revise(), "The the colour of the Blorp was blorpy.");
        options.findsReplacements = false;
        QCOMPARE(revise(), "The the colour of «teh» Blorp was blorpy.");
    }

    void saysOnceThatDictionaryIsMissing()
    {
        const QString text =
            "Er war nicht da, und die Tür war zu. Sie ging in in das Haus, was so a offen war.";
        const CheckReport report =
            checkManuscript(Manuscript(text), wholeOf(text), m_everyone,
                            {.dictionaries = std::make_shared<DictionaryShelf>(QStringList())});
        QCOMPARE(report.notes.size(), 0);
        QCOMPARE(report.warnings.size(), 1);
        QVERIFY2(report.warnings[0].contains("no dictionary for German"), qUtf8Printable(report.warnings[0]));
    }

    void sampleShowsEveryDefaultAdvisorAndSomeOverlaps()
    {
        const QStringList panel{"line_editor", "creative_writer", "skeptic", "proofreader"};
        const QList<Note> notes = check(resourceText("samples/salt-house.md"), panel);
        QSet<QString> authors;
        int overlaps = 0;
        for (qsizetype i = 0; i < notes.size(); ++i) {
            authors.insert(notes[i].author);
            overlaps += i > 0 && notes[i].author != notes[i - 1].author
                        && notes[i].mark().overlaps(notes[i - 1].mark());
        }
        QCOMPARE(authors.size(), panel.size());
        QVERIFY(notes.size() >= 10 && notes.size() <= 16);
        QVERIFY(overlaps >= 2);
    }

    void notesOnAnyTextAreSound()
    {
        const QStringList pieces{"the ",
                                 "the ",
                                 "a ",
                                 "owl ",
                                 "It ",
                                 "very, very ",
                                 "due to the fact that ",
                                 "teh",
                                 "i ",
                                 "am ",
                                 " ",
                                 ",",
                                 ". ",
                                 "\n",
                                 "\n\n",
                                 "*",
                                 "**",
                                 "`",
                                 "“",
                                 "”",
                                 "\"",
                                 "'",
                                 "(",
                                 ")",
                                 "[",
                                 "](x)",
                                 "-",
                                 "—",
                                 "🌊",
                                 "e\u0301",
                                 "门",
                                 "\u00AD",
                                 "> ",
                                 "# ",
                                 "&amp;",
                                 "However ",
                                 "ten year old "};
        CheckOptions options = m_options;
        options.findsReplacements = false;
        qsizetype total = 0;
        for (quint32 seed = 0; seed < 400; ++seed) {
            test::RandomText random(seed);
            const QString text = random.from(pieces, random.below(40)) + random.text(random.below(10));
            const Range scope = seed % 2 ? wholeOf(text) : random.rangeIn(text, text.size());
            const QList<Note> notes = runChecks(Manuscript(text), scope, m_everyone, options);
            total += notes.size();
            QVERIFY(std::ranges::is_sorted(notes, {}, &Note::range));
            for (const Note &note : notes) {
                QVERIFY2(!note.range.isEmpty() && scope.overlaps(note.range), qUtf8Printable(text));
                QCOMPARE(note.words, note.range.of(text));
                QVERIFY2(note.replacement() != note.words, qUtf8Printable(text));
                QVERIFY2(note.replacement().value_or("").isValidUtf16(), qUtf8Printable(text));
            }
        }
        QVERIFY(total > 200);
    }
};

STET_TEST(ChecksTest)

} // namespace stet::test::tst_checks

#include "tst_checks.moc"

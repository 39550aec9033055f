#include "interview/briefwriter.h"
#include "interview/statements.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_statements {

using namespace interview;

Round roundOn(Topic topic, const QString &answer)
{
    return {{topic, "Well?"}, answer};
}

class StatementsTest : public QObject {
    Q_OBJECT

private slots:
    void repeatsAreMergedAndTheLaterMindKept_data()
    {
        QTest::addColumn<QString>("topic");
        QTest::addColumn<QString>("earlier");
        QTest::addColumn<QString>("later");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char *name, const char *topic, const char *earlier, const char *later,
                            const char *kept) { QTest::newRow(name) << topic << earlier << later << kept; };
        row("again", "audience", "It is for young nurses.", "It is for young nurses!", "later");
        row("with more", "audience", "For young nurses.", "For young nurses on night shifts.", "later");
        row("with less", "audience", "For young nurses on night shifts.", "For young nurses.", "earlier");
        row("retracted", "audience", "The readers are teenagers.", "Actually, the readers are adults.",
            "later");
        row("another person", "voice", "It is told in the first person.", "It is told in the third person.",
            "later");
        row("another length", "constraints", "It must be under 5000 words.", "It must be under 8000 words.",
            "later");
        row("denied", "premise", "The pilot is guilty.", "The pilot is not guilty.", "later");
        row("two things owned", "premise", "Ines owns a dog.", "Ines owns a boat.", "both");
        row("two things to avoid", "constraints", "Avoid politics.", "Avoid religion.", "both");
        row("two chapters", "constraints", "Chapter 3 needs a storm.", "Chapter 4 needs a storm.", "both");
        row("two speakers", "voice", "Ines speaks dialect.", "Tom speaks dialect.", "both");
    }

    void repeatsAreMergedAndTheLaterMindKept()
    {
        QFETCH(QString, topic);
        QFETCH(QString, earlier);
        QFETCH(QString, later);
        QFETCH(QString, kept);
        const Topic under = *topicNames.parse(topic);
        Transcript transcript{{roundOn(under, earlier), roundOn(under, later)}};
        Brief brief;
        updateBrief(brief, transcript);
        const QHash<QString, QString> expected{
            {"earlier", earlier}, {"later", later}, {"both", earlier + u'\n' + later}};
        QCOMPARE(brief.topics[under], expected[kept]);
    }

    void aChangeOfMindFindsItsTopic()
    {
        const Transcript transcript{
            {roundOn(Topic::Audience, "The readers are teenage sailors."),
             roundOn(Topic::Voice, "Dry. On second thought, the readers are retired sailors.")}};
        QCOMPARE(mergedStatements(transcript),
                 Statements({{Topic::Audience, "On second thought, the readers are retired sailors."},
                             {Topic::Voice, "Dry."}}));
    }

    void theWritersEditsOutliveLaterAnswers()
    {
        Transcript transcript{{roundOn(Topic::Purpose, "To console. To warn.")}};
        transcript.rounds[0].terms = QStringList{"yourn"};
        Brief brief;
        updateBrief(brief, transcript);
        brief = {.topics = {{Topic::Purpose, "To console the bereaved.\nTo warn."}}};
        transcript.rounds.append(roundOn(Topic::Purpose, "To amuse."));
        updateBrief(brief, transcript);
        brief.questions.clear();
        QCOMPARE(brief,
                 (Brief{.topics = {{Topic::Purpose, "To console the bereaved.\nTo warn.\nTo amuse."}}}));
    }

    void findsTermsToProtect()
    {
        const QString draft = "Ysolde said it ain’t yourn, nor the bairn’s.";
        QCOMPARE(findTerms("Keep “ain’t” and 'the salt house', and don't touch the name Ysolde.", draft),
                 QStringList({"ain’t", "the salt house", "Ysolde"}));
        QCOMPARE(findTerms("ain't, yourn and gobbledegook", draft), QStringList({"ain't", "yourn"}));
        QCOMPARE(findTerms("Nothing.", "Nothing happened."), QStringList());
    }

    void theOutlineIsInTheWritersWords()
    {
        const auto outline = [](const QString &structure) {
            return outlineOf({.topics = {{Topic::Structure, structure}}}).join(u'|');
        };
        QCOMPARE(outline("Three parts: the ferry, the house, and the light."),
                 "The ferry|The house|The light");
        QCOMPARE(outline("First the wreck, then the inquest; finally her return."),
                 "The wreck|The inquest|Her return");
        QCOMPARE(outline("1. Method\n2. Results"), "Method|Results");
        QCOMPARE(outline({}), "");

        const auto inserted = [](const QString &text, qsizetype caret) {
            return applyEdits(text, {insertOutline(text, caret, {"A", "B"})});
        };
        QCOMPARE(inserted({}, 0), "## A\n\n## B\n\n");
        QCOMPARE(inserted("One.\n\nTwo.", 2), "One.\n\n## A\n\n## B\n\nTwo.");
        QCOMPARE(inserted("One.\n", 5), "One.\n\n## A\n\n## B\n\n");
    }

    void anAnswerKeepsItsQuestion()
    {
        Transcript transcript{.rounds = {{{Topic::Voice, "Grave or comic?"}, "The second. Always."},
                                         {{Topic::Constraints, "May it swear?"}, "No."}}};
        Brief brief{.genre = "Farce"};
        updateBrief(brief, transcript);
        const QString told = "genre: Farce\nvoice: The second. Always. (In answer to: Grave or "
                             "comic?)\nconstraints: No. (In answer to: May it swear?)";
        QCOMPARE(Brief::fromJson(brief.toJson()).forPrompt(), told);

        Transcript next{.inherited = transcript.written, .written = transcript.written};
        updateBrief(brief, next);
        QCOMPARE(brief.forPrompt(), told);
    }

    void anyTranscriptIsStoredWholeAndInventsNothing()
    {
        RandomText random(8);
        for (int round = 0; round < 100; ++round) {
            Transcript transcript{.pending = Question{Topic::Voice, random.text(5), Source::Model}};
            QString said;
            for (qsizetype left = random.below(6); left > 0; --left) {
                Round &next = transcript.rounds.emplaceBack(
                    roundOn(allTopics.at(random.below(8)), random.text(random.below(40))));
                next.covers.insert(allTopics.at(random.below(8)), random.text(random.below(3)));
                said += next.answer + u'\n';
            }
            Brief brief;
            updateBrief(brief, transcript);
            QCOMPARE(Transcript::fromJson(transcript.toJson()), transcript);
            for (const Statement &statement : std::as_const(transcript.written))
                QVERIFY(said.contains(statement.text));
            QVERIFY(!outlineOf(brief).contains(QString()));
        }
        QCOMPARE(Transcript::fromJson("{\"rounds\": 7"), Transcript());
    }
};

STET_TEST(StatementsTest)

} // namespace stet::test::tst_statements

#include "tst_statements.moc"

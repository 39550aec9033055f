#include "rewrite/proposal.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_proposal {

using namespace rewrite;

class ProposalTest : public QObject {
    Q_OBJECT

    CheckOptions m_checks;

    [[nodiscard]] Result<Proposal> examine(const QString &text, const QString &draft,
                                           const Protection &protection = {}) const
    {
        return Examiner(
                   {.text = text, .selection = wholeOf(text), .protection = protection, .checks = m_checks})
            .examine(draft);
    }

private slots:
    void talkAndRefusalsAreNoRewrite_data()
    {
        QTest::addColumn<QString>("draft");
        QTest::addColumn<bool>("isRefusal");
        QTest::newRow("sure") << "Sure, here you go: The sea was calm." << false;
        QTest::newRow("here is") << "Here is a tighter version:\n\nThe sea was calm." << false;
        QTest::newRow("label") << "**Rewritten:** The sea was calm." << false;
        QTest::newRow("sign-off") << "The sea was calm.\n\nLet me know if you want more!" << false;
        QTest::newRow("fence") << "```\nThe sea was calm.\n```" << false;
        QTest::newRow("elision") << "The sea was calm. [The rest is unchanged]" << false;
        QTest::newRow("a tag") << "<request-0123456789ab>" << false;
        QTest::newRow("empty") << "" << false;
        QTest::newRow("only dots") << "..." << false;
        QTest::newRow("sorry") << "I’m sorry, but I can’t help with that." << true;
        QTest::newRow("as a model") << "As an AI, I have no views on the matter." << true;
    }

    void talkAndRefusalsAreNoRewrite()
    {
        QFETCH(QString, draft);
        QFETCH(bool, isRefusal);
        const auto proposal = examine("The sea was very, very calm.", draft);
        QVERIFY(!proposal);
        QCOMPARE(proposal.error().code, isRefusal ? ErrorCode::Refused : ErrorCode::BadReply);
    }

    void anAdditionIsMarkedAndARewordingIsNot()
    {
        const auto additions = [this](const QString &draft) {
            const Proposal proposal = examine("Ines opened the door of the house.", draft).value();
            return proposal.additionsAmong(proposal.changes);
        };
        QCOMPARE(additions("Ines opened the door of the house, which smelled of tar."),
                 QStringList{"which smelled of tar"});
        QCOMPARE(additions("Ines unlatched the cottage gate."), QStringList());
    }

    void textBesideThePassageIsNotDoubledUnseen_data()
    {
        QTest::addColumn<QString>("text"); // The selection is between the bars.
        QTest::addColumn<QString>("draft");
        QTest::addColumn<QStringList>("copies");
        const QString door = "The light was on. |A note hung on the door.| He read it slowly. Rain fell.";
        QTest::newRow("the next sentence")
            << door << "He read it slowly. The hall smelled of tar." << QStringList{"He read it slowly."};
        QTest::newRow("both, joined on")
            << door << "The light was on, and a note hung there; he read it slowly."
            << QStringList{"The light was on.", "He read it slowly."};
        QTest::newRow("the rest of the sentence")
            << "The hedges seemed |really very tall| in the dark."
            << "The hedges seemed huge in the dark." << QStringList{"The hedges seemed", "in the dark."};
        QTest::newRow("no spaces") << "灯还亮着。|门上有一张纸条。|他慢慢地读。"
                                   << "门上贴着纸条。他慢慢地读。" << QStringList{"他慢慢地读。"};
        QTest::newRow("some of its words") << door << "A note hung in the light." << QStringList();
        QTest::newRow("too short to tell") << door << "A note hung where rain fell." << QStringList();
        QTest::newRow("the writer's own refrain") << "The sea kept it. |The sea kept it, very calmly.|"
                                                  << "The sea kept it, calmly." << QStringList();
    }

    void textBesideThePassageIsNotDoubledUnseen()
    {
        QFETCH(QString, text);
        QFETCH(QString, draft);
        QFETCH(QStringList, copies);
        const Range selection{text.indexOf(u'|'), text.lastIndexOf(u'|') - 1};
        const auto proposal =
            Examiner({.text = text.remove(u'|'), .selection = selection, .checks = m_checks}).examine(draft);
        VERIFY_OK(proposal);
        QStringList warnings;
        for (const Drift &drift : proposal->drifts) {
            if (drift.kind == DetailKind::Copy)
                warnings.append(drift.text());
        }
        for (QString &copy : copies)
            copy = "Copy of nearby text added: “" + copy + "”";
        QCOMPARE(warnings, copies);
    }

    void aSourceOrAStatisticMustComeFromTheWriter()
    {
        const QString text = "Most islanders leave.";
        for (const QString &evidence :
             QStringList{"(Lund, 2004)", "https://example.org/islands", "73%", "a study by Halvorsen"}) {
            const QString draft = "Most islanders leave, see " + evidence + " for that.";
            QVERIFY2(!examine(text, draft), qUtf8Printable(evidence));
            QVERIFY(examine(text, draft).error().message.contains(evidence.section(u' ', -1)));
            QVERIFY(Examiner({.text = text,
                              .selection = wholeOf(text),
                              .instruction = "Add " + evidence,
                              .checks = m_checks})
                        .examine(draft));
        }
    }

    void theWritersOwnWordsMayLookLikeTalk()
    {
        VERIFY_OK(examine("“Sure, put it down here,” she said to him.", "“Sure, put it here,” she said."));
        VERIFY_OK(examine("I am not able to help with the harvest this year.",
                          "I can’t help with the harvest this year."));
    }

    void punctuationMayBeRewrittenAsPunctuation()
    {
        const auto proposal = examine("?!?!", "?");
        VERIFY_OK(proposal);
        QCOMPARE(proposal->text(), "?");
    }

    void stetsOwnTagsAreTakenOff()
    {
        QCOMPARE(examine("It was very calm.", "<passage-0123456789ab>\nIt was calm.\n</passage-0123456789ab>")
                     ->text(),
                 "It was calm.");
    }

    void keepsTheWritersTypography()
    {
        const auto curly = examine(" “I don’t\u00A0care,” she said—very loudly…\n",
                                   "\"I don't care,\" she said -- Ann's way...");
        VERIFY_OK(curly);
        QCOMPARE(curly->text(), " “I don’t\u00A0care,” she said—Ann’s way…\n");
        QCOMPARE(examine("“Go,” he said, “and be quick.”", "He said, \"Go, and be quick.\"")->text(),
                 "He said, “Go, and be quick.”");
        QCOMPARE(examine("He’d spat at her.", "He'd spat—\"Never—\" at her.")->text(),
                 "He’d spat—“Never—” at her.");
        QCOMPARE(examine("The sea was\nvery calm that\nnight.", "The sea was very calm that day.")->text(),
                 "The sea was\nvery calm that\nday.");
    }

    void aChangeToProtectedWordsIsHeld()
    {
        const QString text = "“Ain’t no”—Ysolde spat—“bussiness of yourn.”";
        const Protection dialect{.terms = {"ain't", "yourn"}};
        QCOMPARE(examine(text, "“Ain’t no”—Ysolde spat—“business of yours.”", dialect)->heldBy, "yourn");
        QCOMPARE(examine(text, "Ysolde spat. “Ain't no business of yourn.”", dialect)->heldBy, "");
        QCOMPARE(examine("One two three.", "One three.", {.passages = {{4, 13}}})->heldBy, "two three");
        QCOMPARE(examine("One two three.", "Once two three.", {.passages = {{4, 13}}})->heldBy, "");
        QCOMPARE(findBreach({.terms = {"salt house"}}, u"The salt house.", {0, 8}, {{{4, 8}, "ice"}}),
                 "salt house");
    }

    void changesGiveTheProposalAndAnyOfThemCanBeMadeAlone()
    {
        RandomText random(9);
        const QStringList words{"sea ", "calm ", "the ", "Ines, ", "🌊 ", "门 ", "*late* ", "end.\n\nThen "};
        for (int round = 0; round < 300; ++round) {
            const QString original = random.from(words, random.below(20)) + "so";
            const QString proposal = random.from(words, random.below(20)) + "so";
            const Edits changes = findChanges(original, proposal, {});
            QCOMPARE(applyEdits(original, changes), proposal);
            qsizetype end = 0;
            for (const Edit &change : changes) {
                QVERIFY(change.range.start >= std::exchange(end, change.range.end));
                QVERIFY(applyEdits(original, {change}).isValidUtf16());
            }
        }
    }

    void theLimitCountsCharacters()
    {
        const QString text = QString("🌊").repeated(10'001);
        VERIFY_OK((Plan{.text = text, .selection = {0, 20'000}, .instruction = "Tighten"}.check()));
        QVERIFY((Plan{.text = text, .selection = wholeOf(text)}.checkSelection().error().message.contains(
            "at most")));
        QVERIFY((!Plan{.text = "a \n b", .selection = {1, 4}}.checkSelection()));
        QVERIFY((!Plan{.text = text, .selection = {0, 2}, .instruction = " "}.check()));
    }
};

STET_TEST(ProposalTest)

} // namespace stet::test::tst_proposal

#include "tst_proposal.moc"

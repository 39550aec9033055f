#include "manuscript/formatting.h"
#include "manuscript/typography.h"
#include "support/testprogram.h"

#include <QTest>

namespace stet::test::tst_formatting {

using namespace stet::formatting;

/// Runs a command on a text in which [ and ] stand round the selection, and gives the result in that form.
QString after(QString marked, const std::function<Change(QStringView, Range)> &command)
{
    const Range selection{marked.indexOf(u'['), marked.indexOf(u']') - 1};
    const Change change = command(marked.remove(u'[').remove(u']'), selection);
    return applyEdits(marked, change.edits)
        .insert(change.selection.end, u']')
        .insert(change.selection.start, u'[');
}

QString typedSmartly(QStringView keys, QString text = {}, bool curls = true)
{
    for (const QChar key : keys) {
        text += key;
        for (const auto &edit :
             {followQuotationMarks(text, text.size(), curls), joinDashesAndDots(text, text.size())}) {
            if (edit)
                applyEditsInPlace(text, {*edit});
        }
    }
    return text;
}

class FormattingTest : public QObject {
    Q_OBJECT

private slots:
    void togglesEmphasis()
    {
        const auto italic = [](QStringView text, Range range) {
            return toggleEmphasis(text, range, Weight::Italic);
        };
        const auto bold = [](QStringView text, Range range) {
            return toggleEmphasis(text, range, Weight::Bold);
        };
        QCOMPARE(after("a [calm ]sea", italic), "a *[calm]* sea");
        QCOMPARE(after("a do[]n’t b", italic), "a *do[]n’t* b");
        QCOMPARE(after("a _[calm]_ sea", italic), "a [calm] sea");
        QCOMPARE(after("a [*calm*] sea", italic), "a [calm] sea");
        QCOMPARE(after("a **[calm]** sea", italic), "a ***[calm]*** sea");
        QCOMPARE(after("a ***[calm]*** sea", bold), "a *[calm]* sea");
        QCOMPARE(after("[*a* and *b*]", italic), "[a and b]");
        QCOMPARE(after("[**a**, *c* and **b**]", bold), "[a, *c* and b]");
        QCOMPARE(after("[*2 * 3 is **six** now*]", italic), "[2 * 3 is **six** now]");
        QCOMPARE(after("a [] b", bold), "a **[]** b");
        QCOMPARE(after("[One.\n\nTwo.]", italic), "*[One.*\n\n*Two.]*");
    }

    void togglesHeadingsAndInsertsBreaks()
    {
        const auto heading = [](QStringView text, Range range) {
            return toggleHeading(text, range.start, 2);
        };
        const auto sceneBreak = [](QStringView text, Range range) {
            return insertSceneBreak(text, range.start);
        };
        QCOMPARE(after("a\nSa[]lt", heading), "a\n## Sa[]lt");
        QCOMPARE(after("# Sa[]lt", heading), "## Sa[]lt");
        QCOMPARE(after("## Sa[]lt", heading), "Sa[]lt");
        QCOMPARE(after("On[]e.\n\nTwo.", sceneBreak), "One.\n\n* * *\n\n[]Two.");
        QCOMPARE(after("One.\n\n[]Two.", sceneBreak), "One.\n\n* * *\n\n[]Two.");
    }

    void smartensPunctuationButNotCodeOrRules()
    {
        QCOMPARE(typedSmartly(u"\"I don't--\" he said... '*Go*'"), "“I don’t—” he said… ‘*Go*’");
        QCOMPARE(typedSmartly(u"---\n`a--b \"c\"`"), "---\n`a--b \"c\"`");
    }

    void typedMarksFollowTheManuscriptsOwn_data()
    {
        QTest::addColumn<QString>("earlier");
        QTest::addColumn<QString>("typed");
        QTest::newRow("curly") << "“Go,” she said." << "“It’s ‘late’”";
        QTest::newRow("British") << "‘Go,’ she said." << "“It’s ‘late’”";
        QTest::newRow("straight") << "\"Go,\" she said." << "\"It's 'late'\"";
        QTest::newRow("mostly straight") << "\"Go.\" \"No.\" “Yes.”" << "\"It's 'late'\"";
        QTest::newRow("German") << "„Geh“, sagte sie." << "„It’s ‚late‘“";
        QTest::newRow("German guillemets") << "»Geh«, sagte sie." << "»It’s ›late‹«";
        QTest::newRow("Polish") << "„Idź” – mówi." << "„It’s ‚late‘”";
        QTest::newRow("French") << "«\u00A0Va\u00A0», dit-elle." << "«\u00A0It’s ‘late’\u00A0»";
        QTest::newRow("Spanish") << "«Ve», dijo." << "«It’s ‘late’»";
    }

    void typedMarksFollowTheManuscriptsOwn()
    {
        QFETCH(const QString, earlier);
        QFETCH(const QString, typed);
        for (const bool curlsUnasked : {false, true})
            QCOMPARE(typedSmartly(u"\"It's 'late'\"", earlier + u'\n', curlsUnasked),
                     earlier + u'\n' + typed);
    }

    void splitsAHugeLineBetweenSentences()
    {
        const QString text = QString("The sea was calm. ").repeated(4000).trimmed();
        const QString split = applyEdits(text, splitHugeLines(text));
        QVERIFY(findHugeLines(split).isEmpty());
        QCOMPARE(QString(split).replace(".\n\nThe", ". The"), text);
    }
};

STET_TEST(FormattingTest)

} // namespace stet::test::tst_formatting

#include "tst_formatting.moc"

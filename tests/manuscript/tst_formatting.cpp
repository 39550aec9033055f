#include "manuscript/formatting.h"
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

QString typedSmartly(QStringView keys)
{
    QString text;
    for (const QChar key : keys) {
        text += key;
        if (const auto edit = smartPunctuation(text, text.size()))
            applyEditsInPlace(text, {*edit});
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

#include "checks/revised.h"
#include "checks/rule.h"
#include "support/testprogram.h"

#include <QFile>
#include <QTest>

namespace stet::test::tst_rules {

QString casesFile(const QString &ruleId)
{
    return QFINDTESTDATA("rules") + u'/' + ruleId + ".txt";
}

/// Runs one rule, by switching off the rest.
QList<Note> notesOf(const QString &ruleId, const QString &text)
{
    static const CheckOptions withSharedDictionaries;
    CheckOptions options = withSharedDictionaries;
    QStringList advisors;
    for (const Rule &rule : builtinRules()) {
        if (rule.id == ruleId)
            advisors = rule.advisors;
        else
            options.disabledRules.append(rule.id);
    }
    return runChecks(Manuscript(text), wholeOf(text), advisors, options);
}

/// Each rule has a file of cases in `rules/`, one to a line, with `\n` for a line break. A line that starts
/// with `=>` gives the line above it as revised(). The rule must leave any other case alone.
class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void revisesItsCases_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const Rule &rule : builtinRules()) {
            QFile file(casesFile(rule.id));
            QVERIFY2(file.open(QIODevice::ReadOnly | QIODevice::Text), qUtf8Printable(file.fileName()));
            QStringList lines = QString::fromUtf8(file.readAll()).split(u'\n');
            lines.replaceInStrings("\\n", "\n");
            int caught = 0;
            int spared = 0;
            for (qsizetype i = 0; i < lines.size(); ++i) {
                if (lines[i].isEmpty() || lines[i].startsWith(u"=> "))
                    continue;
                const bool isRevised = lines.value(i + 1).startsWith(u"=> ");
                ++(isRevised ? caught : spared);
                QTest::addRow("%s.txt:%d", qUtf8Printable(rule.id), int(i + 1))
                    << rule.id << lines[i] << (isRevised ? lines[i + 1].sliced(3) : lines[i]);
            }
            QVERIFY2(caught > 0 && spared > 0, qUtf8Printable(rule.id + " needs cases of both kinds"));
        }
    }

    void revisesItsCases()
    {
        QFETCH(QString, rule);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QList<Note> notes = notesOf(rule, text);
        QCOMPARE(test::revised(text, notes), expected);
        QCOMPARE(notes.isEmpty(), text == expected);
        for (const Note &note : notes)
            QVERIFY2(note.reason.size() > 20 && !note.reason.contains(u'%'), qUtf8Printable(note.reason));
    }
};

STET_TEST(RulesTest)

} // namespace stet::test::tst_rules

#include "tst_rules.moc"

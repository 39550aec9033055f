#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/smallestedit.h"

#include <QRegularExpression>
#include <QTest>

namespace stet::test::tst_accepting {

/// A word as a test writes it. What is expected is worked out from these, with none of Stet's parsing.
struct Word {
    QString letters;
    QString opener;
    QString closer;
    QString aside;
    QString stop;
    QString space = " "; ///< Before it.
};

using Words = QList<Word>;

QString written(const Words &words)
{
    QString text;
    for (const Word &word : words)
        text += word.space + word.opener + word.letters + word.closer + word.aside + word.stop;
    return text.trimmed();
}

/// Makes a sentence, and a model's suggestion for it.
class Author {
public:
    explicit Author(quint32 seed) : m_random(seed) {}

    [[nodiscard]] Words sentence()
    {
        Words words;
        for (qsizetype count = 2 + m_random.below(9); count > 0; --count)
            words.append(word());
        return words;
    }

    [[nodiscard]] Words revised(Words words)
    {
        for (qsizetype count = 1 + m_random.below(3); count > 0; --count) {
            const qsizetype at = m_random.below(words.size());
            const qsizetype change = m_random.below(6);
            if (change == 0)
                words.insert(at, word());
            else if (change == 1 && words.size() > 1)
                words.removeAt(at);
            else if (change == 2)
                words.move(at, m_random.below(words.size()));
            else if (change == 3 && words[at].opener.isEmpty())
                decorate(words[at]);
            else if (change == 4)
                words[at].space = m_random.from({"\n", "\n\n", "\n- ", "  \n", "\u00A0"}, 1);
            else if (const QString letters = word().letters;
                     words[at].opener.isEmpty() || letters.back().isLetter())
                words[at].letters = letters;
        }
        words.first().space = " ";
        return words;
    }

    /// As a careless model copies it.
    [[nodiscard]] Words withMarksLeftOut(Words words)
    {
        for (Word &word : words) {
            word.letters.replace(u'’', u'\'');
            if (oneIn(2))
                word.opener = word.closer = word.aside = QString();
        }
        return words;
    }

private:
    [[nodiscard]] bool oneIn(qsizetype count) { return m_random.below(count) == 0; }

    [[nodiscard]] Word word()
    {
        static const QStringList vocabulary =
            QString("the the a of and sea salt was calm Ines boat tide rope quay gull net dusk keel oar mast "
                    "didn’t she’ll café m² H₂O ½ 20 5% £3 d*** → well-known 海 🌊")
                .split(u' ');
        Word word{.letters = m_random.from(vocabulary, 1)};
        if (oneIn(4))
            decorate(word);
        if (oneIn(6))
            word.stop = m_random.from({",", ";", "!"}, 1);
        return word;
    }

    void decorate(Word &word)
    {
        const QString id = QString::number(++m_marks);
        if (oneIn(2)) {
            word.aside += m_random.from(
                {"[^" + id + ']', " [@key" + id + ']', " %% note " + id + " %%", " <!-- " + id + " -->"}, 1);
        } else if (word.letters.front().isLetterOrNumber() && !word.letters.endsWith(u'*')) {
            word.opener = m_random.from({"*", "*", "**", "_", "[", "`"}, 1);
            word.closer = word.opener == u"[" ? "](page" + id + ".md)" : word.opener;
        }
    }

    RandomText m_random;
    int m_marks = 0;
};

const QRegularExpression &asides()
{
    static const QRegularExpression pattern(R"(\[\^\d+\]| ?\[@key\d+\]| ?%% note \d+ %%| ?<!-- \d+ -->)");
    return pattern;
}

QStringList asidesIn(const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : asides().globalMatch(text))
        found.append(match.captured().trimmed());
    return found;
}

/// Without the differences that count as the writer's typography.
QString plain(QString text)
{
    return text.replace(u'’', u'\'').replace(u'_', u'*');
}

QString bare(QString text)
{
    static const QRegularExpression marks(R"(\]\(page\d+\.md\)|[\[`]|\*)");
    static const QRegularExpression blanked(R"((?<![a-z])d\*\*\*)");
    return plain(text.remove(asides()).replace(blanked, "damn")).remove(marks);
}

bool isSubsequence(QStringView part, QStringView whole)
{
    for (const QChar c : whole) {
        if (part.startsWith(c))
            part = part.sliced(1);
    }
    return part.isEmpty();
}

class AcceptingTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheSuggestionOrIsNotOffered_data()
    {
        QTest::addColumn<bool>("isCareless");
        QTest::newRow("marks copied") << false;
        QTest::newRow("marks left out") << true;
    }

    void givesTheSuggestionOrIsNotOffered()
    {
        QFETCH(bool, isCareless);
        const quint32 seeds = std::max(1500, qEnvironmentVariableIntValue("STET_SEEDS"));
        int suggested = 0;
        int withheld = 0;
        for (quint32 seed = 0; seed < seeds; ++seed) {
            Author author(seed);
            const Words words = author.sentence();
            const Words revision = author.revised(words);
            const QString quote = written(words);
            const QString replacement = written(isCareless ? author.withMarksLeftOut(revision) : revision);
            if (plain(written(revision)) == plain(quote) || plain(replacement) == plain(quote))
                continue;
            ++suggested;
            const QString head = "“Then,” said Bo, ";
            const QString tail = " Bo said.";
            const QString text = head + quote + tail;
            const Edits edits =
                smallestEdit(text, {Match::Exact, wholeOf(quote).shifted(head.size())}, quote, replacement);
            if (edits.isEmpty()) {
                ++withheld;
                continue;
            }
            const QString result = applyEdits(text, edits);
            const QByteArray story = QStringList{QString::number(seed), quote, replacement, result}
                                         .join(" ⇒ ")
                                         .replace("\n", "\\n")
                                         .toUtf8();
            const QString wanted = head + replacement + tail;

            // It is the suggestion, with nothing added but marks, and none that the writer did not have.
            QVERIFY2(bare(result) == bare(wanted), story);
            QVERIFY2(isSubsequence(plain(wanted), plain(result)), story);
            QVERIFY2(bare(quote) == bare(replacement)
                         || result.count(u'*') + result.count(u'_') <= plain(quote + replacement).count(u'*'),
                     story);
            if (bare(quote) == quote)
                QVERIFY2(plain(result) == plain(wanted), story);

            // Nothing of the writer's is doubled, and it goes only where the suggestion has another instead.
            const QStringList offered = asidesIn(replacement);
            const QStringList own = asidesIn(quote);
            const QStringList kept = asidesIn(result);
            QVERIFY2(QSet(kept.begin(), kept.end()).size() == kept.size(), story);
            QVERIFY2(std::ranges::count_if(own, [&](const QString &aside) { return !kept.contains(aside); })
                         <= std::ranges::count_if(offered,
                                                  [&](const QString &aside) { return !own.contains(aside); }),
                     story);
            for (const Word &word : words) {
                const QString marked = word.opener + word.letters + word.closer;
                const bool wasMeantToStay = written(revision).contains(marked)
                                            && bare(quote).count(plain(word.letters)) == 1
                                            && bare(replacement).count(plain(word.letters)) == 1;
                if (wasMeantToStay && bare(quote).simplified() != bare(replacement).simplified())
                    QVERIFY2(plain(result).contains(plain(marked)), story);
            }
        }
        qInfo("%d of %d are not offered", withheld, suggested);
        QVERIFY(withheld * 10 < suggested);
    }
};

STET_TEST(AcceptingTest)

} // namespace stet::test::tst_accepting

#include "tst_accepting.moc"

#include "checks/spelling/dictionaryshelf.h"
#include "checks/thesaurus.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "text/transcoding.h"

namespace stet::test::tst_thesaurus {

class ThesaurusTest : public QObject {
    Q_OBJECT

private slots:
    void readsAnyEncodingAndLineEndAndLeavesOutOpposites()
    {
        const Scratch scratch;
        const QString entries = "\nköstlich|1\n-|fein\nkühl|2\n(adj)|lau (similar term)|kalt|heiß "
                                "(antonym)|Kühl\n-|herb\nkühle|1\n-|Frost\n";
        const QList<Sense> senses{{"kühl", "adj", {"kalt", "lau"}}, {"kühl", {}, {"herb"}}};
        for (const QByteArray &bytes :
             QByteArrayList{"\xEF\xBB\xBFUTF-8" + entries.toUtf8(),
                            "ISO8859-15" + encodeString(entries, "ISO-8859-15").replace("\n", "\r\n")}) {
            const QString path = scratch.write("th_de.dat", bytes);
            QCOMPARE(findSenses(path, "Kühl", nullptr).value(), senses);
            QVERIFY(findSenses(path, "küh", nullptr).value().isEmpty());
        }
    }

    void saysWhatIsMissingOrDamaged()
    {
        const Scratch scratch;
        QVERIFY(findThesaurus("zu_ZA").error().message.contains("Zulu"));
        for (const QByteArray &bytes : QByteArrayList{"", "calm|1\n-|still\n"})
            QVERIFY(findSenses(scratch.write("th.dat", bytes), "calm", nullptr)
                        .error()
                        .message.contains("encoding"));
        QCOMPARE(findSenses(scratch.write("cut.dat", "UTF-8\ncalm|99999999\n-|still"), "calm", nullptr)
                     .value()
                     .size(),
                 1);
    }

    void britishEnglishUsesTheAmericanFileAndFindsBaseForms()
    {
        const auto dictionary = DictionaryShelf().open("en_GB").value();
        QCOMPARE(
            findSenses(findThesaurus("en_GB").value(), "harbours", dictionary.get()).value().first().headword,
            "harbour");
    }
};

STET_TEST(ThesaurusTest)

} // namespace stet::test::tst_thesaurus

#include "tst_thesaurus.moc"

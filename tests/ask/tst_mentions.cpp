#include "ask/mentions.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_mentions {

using ask::Mention;

ChapterList scenesOf(const QString &headings, Syntax syntax = Syntax::Markdown)
{
    return ChapterList(
        Manuscript(QString(headings + u'|').replace(u'|', QString("\n\nWords follow.\n\n")), syntax));
}

const QHash<QString, ChapterList> &books()
{
    static const QHash<QString, ChapterList> all{
        {"plain", scenesOf("# Low Water|# The Ferry|# Ines|# A Light Left On|# E|# F|# G|# H")},
        {"roman", scenesOf("# Prologue|# Chapter I|# Chapter II|# Chapter III|# Chapter XII|# Chapter XXI")},
        {"books", scenesOf("# Book One: 1805|## Chapter I|## Chapter II|# Book Two|## Chapter I|## Chapter "
                           "II|## Chapter III")},
        {"script", scenesOf(".A #1#|.B #2#|.C #2A#|.D #3#|.E", Syntax::Fountain)},
        {"play",
         scenesOf("# Act I|.STREET #1.1#|.HALL #1.2#|# Act II|.PROLOGUE #2.0#|.LANE #2.1#|.ORCHARD #2.2#",
                  Syntax::Fountain)},
        {"twins", scenesOf(".A #7#|.B #7#", Syntax::Fountain)},
        {"chinese", scenesOf("# 第一章 盐|# 第二章 门|# 第十二章 灯")},
    };
    return all;
}

/// "3" for a scene by its place, "3-5" for a stretch, "1?3" for an ambiguity and "!" for none.
QString summarise(const QList<Mention> &mentions)
{
    QStringList all;
    for (const Mention &mention : mentions) {
        QStringList places;
        for (const qsizetype scene : mention.chapters)
            places.append(QString::number(scene + 1));
        if (mention.kind == Mention::Kind::Stretch)
            all.append(places.first() + u'-' + places.last());
        else
            all.append(mention.kind == Mention::Kind::Missing ? QString("!") : places.join(u'?'));
    }
    return all.join(u' ');
}

class MentionsTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatIsMeant_data()
    {
        QTest::addColumn<QString>("book");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *book, const char *question, const char *expected) {
            QTest::newRow(question) << QString::fromUtf8(book) << QString::fromUtf8(expected);
        };
        row("plain", "What does Ines want in scene 5?", "5");
        row("plain", "Is chapter 1's opening slow?", "1");
        row("plain", "And scene 0?", "!");
        row("plain", "And scene 9?", "!");
        row("plain", "Compare scenes 3 and 7.", "3 7");
        row("plain", "Compare scene 3 to 7.", "3 7");
        row("plain", "Chapters two, four, and six, and I want more", "2 4 6");
        row("plain", "In scene 3, 2 people leave", "3");
        row("plain", "Do chapters 2-4 or scenes 6 to 8 drag?", "2-4 6-8");
        row("plain", "The third chapter, the 5th scene, the last one", "3 5");
        row("plain", "The first scene against the last two chapters", "1 7-8");
        row("plain", "What is this scene for?", "4");
        row("plain", "Is the scene I wrote good, or do I need one scene more, a second scene?", "");
        row("plain", "Who runs the ferry in the second act?", "");
        row("plain", "Compare “The Ferry” with A Light Left On", "2 4");
        row("plain", "Was passiert in Kapitel 2?", "2");
        row("roman", "Chapter 1", "2");
        row("roman", "The first chapter after the prologue", "2 1");
        row("roman", "chapter xii, chapter 12, chapter twelve and chapter twenty one", "5 5 5 6");
        row("books", "What happens in chapter 2?", "2?4");
        row("books", "What happens in chapter 3?", "5");
        row("books", "Chapter 2 of the second book", "4");
        row("books", "Book 1, chapter II, Book 2, chapter I", "2 3");
        row("books", "In book two, why are chapters 1 and 2 so short?", "3 4");
        row("books", "Chapter 3 of book one", "!");
        row("books", "Does the last book drag?", "3-5");
        row("script", "Scene 2a or scene 3 or scene #2", "3 4 2");
        row("script", "Scene 5, scene 2B", "5 !");
        row("play", "Scene 2.1.", "4");
        row("play", "Scene 3", "3");
        row("play", "Act II, scene 2", "5");
        row("play", "Where does the second act drag?", "3-5");
        row("chinese", "第十二章和第2章讲了什么？", "3 2");
    }

    void findsWhatIsMeant()
    {
        QFETCH(const QString, book);
        QTEST(summarise(ask::findMentions(books()[book], QString::fromUtf8(QTest::currentDataTag()), 3)),
              "expected");
    }

    void everyNameFindsItsOwnScene()
    {
        for (const ChapterList &scenes : books()) {
            for (const qsizetype scene : scenes.all()) {
                for (const QString &name :
                     {scenes.numberOf(scene), scenes.nameOf(scene), scenes.titleOf(scene)})
                    QVERIFY2(ask::resolveChapters(scenes, name).value_or(ChapterIndexes())
                                 == ChapterIndexes{scene},
                             qUtf8Printable(name));
            }
        }
        QCOMPARE(books()["script"].titleOf(2), "Scene 2A: C");
        QCOMPARE(books()["play"].titleOf(3), "Scene 4 (2.1): LANE");
        QCOMPARE(books()["books"].titleOf(3), "Chapter 2 (Book Two)");
        for (const char *heading : {"2 The Ferry", "II. The Ferry", "Chapter Two: The Ferry"})
            QCOMPARE(scenesOf("# 1|# " + QString::fromUtf8(heading)).titleOf(1), "Chapter 2: The Ferry");
        QCOMPARE(books()["roman"].titleOf(0).section(": ", 1), "Prologue");
    }

    void eachRemedyEndsTheDoubt()
    {
        for (const auto &[book, question] :
             {std::pair(QString("books"), QString("Why is chapter II short?")),
              std::pair(QString("twins"), QString("Is the seventh scene short?")),
              std::pair(QString("twins"), QString("Is scene 7 short?"))}) {
            const Mention doubt = ask::findMentions(books()[book], question).value(0);
            QCOMPARE(doubt.remedies.size(), 2);
            for (qsizetype i = 0; i < 2; ++i)
                QCOMPARE(
                    summarise(ask::findMentions(books()[book], applyEdits(question, {doubt.remedies[i]}))),
                    QString::number(doubt.chapters[i] + 1));
        }
    }

    void argumentsThatMeanNoOneSceneAreErrors()
    {
        QCOMPARE(ask::resolveChapters(books()["play"], "orchard").value(), {4});
        QCOMPARE(ask::resolveChapters(books()["play"], "last").value(), {4});
        QVERIFY(ask::resolveChapters(books()["plain"], "0").error().message.contains("counted from 1"));
        QVERIFY(!ask::resolveChapters(books()["plain"], "-1"));
        QVERIFY(ask::resolveChapters(books()["books"], "1").error().message.contains("Chapter 1 (Book Two)"));
    }

    void anyTextGivesScenesThatExist()
    {
        RandomText random(3);
        const QStringList pieces{"scene ",      "chapters ", "act ", "book ",    "last ", "first ", "this ",
                                 "two ",        "II ",       "3",    "0",        "-",     "–",      ", ",
                                 " to ",        " of ",      "[",    "]",        "(",     "“",      ".",
                                 "99999999999", "第二章",    "🌊",   "prologue "};
        for (int i = 0; i < 200; ++i) {
            const QString text = random.from(pieces, 8);
            for (const ChapterList &scenes : books()) {
                for (const Mention &mention : ask::findMentions(scenes, text)) {
                    QCOMPARE(mention.chapters.isEmpty(), mention.kind == Mention::Kind::Missing);
                    for (const qsizetype scene : mention.chapters)
                        QVERIFY2(scene >= 0 && scene < scenes.size(), qUtf8Printable(text));
                }
            }
        }
    }
};

STET_TEST(MentionsTest)

} // namespace stet::test::tst_mentions

#include "tst_mentions.moc"

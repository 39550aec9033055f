#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet::test::tst_foldercommands {

const Files book{{"book.toml", ""},
                 {"src/SUMMARY.md", "- [B](b.md)\n- [A](a.md)\n"},
                 {"src/b.md", "# Gulls 🕊\n\nThey flew.\n"},
                 {"src/a.md", "# Sea 🌊\n\nIt was was calm.\n"}};

class FolderCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderOrItsIndexIsTheWholeBook()
    {
        StetProcess stet;
        stet.scratch.writeAll("book", book);
        const QJsonArray files = stet.run({"outline", "book", "--format", "json"}).json()["files"].toArray();
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[1][u"path"], "src/a.md");
        QCOMPARE(files[1][u"words"], 5);
        QCOMPARE(stet.run({"outline", "book/src/SUMMARY.md", "--format", "json"}).json()["files"][0]["path"],
                 "b.md");

        const QJsonValue note = stet.run({"review", "book", "--provider", "builtin", "--format", "json"})
                                    .json()["advisors"]["proofreader"]["suggestions"][0];
        QCOMPARE(note["file"], "src/a.md");
        const std::u32string own = QString::fromUtf8(book["src/a.md"]).toStdU32String();
        QCOMPARE(QString::fromStdU32String(own.substr(note["file_start"].toInt(),
                                                      note["file_end"].toInt() - note["file_start"].toInt())),
                 note["quote"].toString());
        QCOMPARE(note["range_start"].toInt(), files[1][u"range_start"].toInt() + note["file_start"].toInt());
        QVERIFY(stet.run({"review", "book", "--provider", "builtin"}).out.contains("a.md, line 3"));

        const QJsonValue stored = stet.run({"notes", "book/src/a.md", "--format", "json"}).json()["notes"][0];
        QCOMPARE(stored["range_start"], note["file_start"]);
        QVERIFY(stet.run({"notes", "book"}).out.contains("1 open note"));
        QCOMPARE(stet.run({"export", "book", "-o", "out.md"}).exitCode, 0);
        QCOMPARE(stet.scratch.read("out.md"), book["src/b.md"] + '\n' + book["src/a.md"]);
        QCOMPARE(stet.scratch.readAll("book"), book);
    }

    void aMissingChapterMakesAResultPartial()
    {
        StetProcess stet;
        stet.scratch.writeAll("book",
                              Files{{"SUMMARY.md", "- [B](b.md)\n- [A](a.md)\n"}, {"a.md", "Words."}});
        const Outcome outcome = stet.run({"export", "book", "-o", "out.md"});
        QCOMPARE(outcome.exitCode, 3);
        QVERIFY(outcome.err.contains("“b.md” is missing"));
        const QJsonDocument exported =
            stet.run({"export", "book", "-o", "out.docx", "--format", "json"}).json();
        QVERIFY(exported["warnings"][0].toString().contains("b.md"));
    }

    void aModelSeesNoLabel()
    {
        StetProcess stet;
        stet.scratch.writeAll("book", book);
        const Outcome outcome =
            stet.run(QStringList{"review", "book", "--dry-run", "--format", "json"} + stet.serverOptions());
        QVERIFY2(outcome.out.contains("They flew") && !outcome.out.contains("a.md"),
                 qUtf8Printable(outcome.out));
    }
};

STET_TEST(FolderCommandsTest)

} // namespace stet::test::tst_foldercommands

#include "tst_foldercommands.moc"

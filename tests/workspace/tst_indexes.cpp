#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/binder/binder.h"

namespace stet::test::tst_indexes {

/// Each entry after a dot for each level of its depth; one that is no file by its title in brackets.
QString orderOf(const QList<BookEntry> &entries)
{
    QStringList names;
    for (const BookEntry &entry : entries)
        names.append(QString(entry.depth, u'.') + (entry.isFile() ? entry.path : u'[' + entry.title + u']'));
    return names.join(u' ');
}

Files withChapters(Files files, const QStringList &paths)
{
    for (const QString &path : paths)
        files.insert(path, "Words of " + path.toUtf8() + ".\n");
    return files;
}

const QByteArray longform =
    "---\ntags: [novel]\nlongform:\n  format: scenes\n  title: Salt\n  draftTitle: First\n"
    "  sceneFolder: /\n  scenes:\n    - b # The opening.\n    - - 1984\n    - a\n  ignoredFiles: "
    "[]\n---\nPlan.\n";

class IndexesTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheOrderAndChangesOnlyItsEntries_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("index");
        QTest::addColumn<QByteArray>("afterLastMovesUp");
        QTest::newRow("a plain folder")
            << withChapters({}, {"ch10.md", "Ch2.md", "ch1.md", "README.md", ".hidden.md", "notes/Ann.md",
                                 "ch1 (conflicted copy 2026-01-02).md"})
            << "ch1.md Ch2.md ch10.md" << "SUMMARY.md"
            << QByteArray("# Summary\n\n- [ch1](ch1.md)\n- [ch10](ch10.md)\n- [Ch2](Ch2.md)\n");
        QTest::newRow("mdBook") << withChapters(
            {{"book.toml", "[book]\nsrc = \"text\"\n"},
             {"text/SUMMARY.md",
              "# Summary\r\n\r\n[Foreword](f.md)\r\n\r\n<!-- later -->\r\n# Part\r\n\r\n* "
              "[B](./b%20b.md#top)\r\n    * [C](c.md)\r\n* [Site](https://example.org)\r\n* [A](a.md)\r\n"}},
            {"text/f.md", "text/a.md", "text/b b.md", "text/c.md"})
                                << "f.md [Part] .b b.md ..c.md .a.md" << "text/SUMMARY.md"
                                << QByteArray("# Summary\r\n\r\n[Foreword](f.md)\r\n\r\n<!-- later -->\r\n# "
                                              "Part\r\n* [A](a.md)\r\n\r\n* [B](./b%20b.md#top)\r\n    * "
                                              "[C](c.md)\r\n* [Site](https://example.org)\r\n");
        QTest::newRow("Leanpub") << withChapters(
            {{"manuscript/Book.txt", "# Order\nfrontmatter:\n b.txt\n\na.txt"}},
            {"manuscript/a.txt", "manuscript/b.txt"})
                                 << "b.txt a.txt" << "manuscript/Book.txt"
                                 << QByteArray("# Order\nfrontmatter:\n\na.txt\nb.txt\n");
        QTest::newRow("Longform")
            << withChapters({{"Salt/Index.md", longform}}, {"Salt/a.md", "Salt/b.md", "Salt/1984.md"})
            << "b.md .1984.md a.md" << "Salt/Index.md"
            << QByteArray(longform).replace("    - a\n", "").replace("    - b", "    - a\n    - b");
        const auto oddly = [](QByteArray index) { return index.replace("---", "--- ").replace('\n', '\r'); };
        QTest::newRow("Longform, with other line ends")
            << withChapters({{"Index.md", oddly(longform)}}, {"a.md", "b.md", "1984.md"})
            << "b.md .1984.md a.md" << "Index.md"
            << oddly(QByteArray(longform).replace("    - a\n", "").replace("    - b", "    - a\n    - b"));
        const QByteArray quarto =
            "book:\n  title: Tides\n  chapters:\n    - index.qmd\n    - part: \"One\"\n      chapters:\n     "
            "   - b.qmd\n        - a.qmd\nformat: html\n";
        QTest::newRow("Quarto") << withChapters({{"_quarto.yml", quarto}}, {"index.qmd", "a.qmd", "b.qmd"})
                                << "index.qmd [One] .b.qmd .a.qmd" << "_quarto.yml"
                                << QByteArray(quarto).replace("b.qmd\n        - a", "a.qmd\n        - b");
        QTest::newRow("a novel called Book.txt")
            << withChapters({{"Book.txt", "It was late, and she had read it all.\n"}}, {"a.txt"})
            << "a.txt Book.txt" << "SUMMARY.md"
            << QByteArray("# Summary\n\n- [Book](Book.txt)\n- [a](a.txt)\n");
    }

    void readsTheOrderAndChangesOnlyItsEntries()
    {
        QFETCH(Files, files);
        QFETCH(QString, order);
        QFETCH(QString, index);
        QFETCH(QByteArray, afterLastMovesUp);
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(files);
        QCOMPARE(orderOf(entriesOf(book.document().files())), order);
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.readAll("book"), files);

        Binder binder(book);
        book.analysis().catchUpNow();
        QVERIFY(binder.step(binder.rows().last(), Binder::Direction::Up));
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/" + index), afterLastMovesUp);
        files[index] = afterLastMovesUp;
        QCOMPARE(fixture.scratch.readAll("book"), files);
    }

    void anyOrderIsReadBackAsItWasWritten()
    {
        const QStringList names{"a.md",    "b c.md", "1984.md", "no.md", "it’s #1 (really).md",
                                "d: e.md", "[f].md", "été.md"};
        for (const auto &[kind, empty] :
             {std::pair(IndexKind::Summary, QString("# Summary\n\n- [a](a.md)\n")),
              {IndexKind::Leanpub, "a.md\n"},
              {IndexKind::Longform, QString::fromUtf8(longform)},
              {IndexKind::Quarto, "book:\n  chapters:\n    - a.md\nformat: html\n"}}) {
            QString text = empty;
            RandomText random(quint32(kind) + 1);
            for (int round = 0; round < 60; ++round) {
                QList<BookEntry> entries;
                for (QStringList left = names; left.size() > random.below(names.size());) {
                    const int deepest =
                        entries.isEmpty() ? 0 : std::min(deepestIn(kind), entries.last().depth + 1);
                    entries.append(
                        {left.takeAt(random.below(left.size())), {}, int(random.below(deepest + 1))});
                }
                const auto edits = editsToIndex(kind, text, entries);
                VERIFY_OK(edits);
                text = applyEdits(text, *edits);
                QCOMPARE(orderOf(readIndex(kind, text).value().entries()), orderOf(entries));
            }
        }
    }

    void aBrokenIndexIsNamedWithItsLineAndNeverWritten_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("YAML") << "_quarto.yml" << QByteArray("book:\n  chapters:\n   - a: b: c\n");
        QTest::newRow("a link") << "SUMMARY.md" << QByteArray("# Summary\n\n- [B](b.md\n");
        QTest::newRow("a merge") << "SUMMARY.md" << QByteArray("# Summary\n\n<<<<<<< ours\n- [B](b.md)\n");
    }

    void aBrokenIndexIsNamedWithItsLineAndNeverWritten()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(withChapters({{name, bytes}}, {"a.md", "b.md"}));
        QCOMPARE(orderOf(entriesOf(book.document().files())), "a.md b.md");
        const QString fault = fixture.workspace->faults().join(u' ');
        QVERIFY2(fault.contains(name) && fault.contains("Line 3"), qUtf8Printable(fault));

        Binder binder(book);
        QVERIFY(binder.step(binder.rows().last(), Binder::Direction::Up));
        QVERIFY(!saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/" + name), bytes);
    }

    void eachDraftIsABookOfItsOwn()
    {
        WorkspaceFixture fixture;
        Book &first = fixture.openAll(withChapters(
            {{"Index.md", longform}, {"Second/Index.md", QByteArray(longform).replace("First", "Second")}},
            {"a.md", "b.md", "1984.md", "Second/a.md", "Second/b.md", "Second/1984.md"}));
        const FolderContents &contents = first.folder()->contents();
        QCOMPARE(contents.drafts.values(), QStringList({"First", "Second"}));
        QCOMPARE(first.name(), "Salt");
        QVERIFY(first.folder()->others().isEmpty());
        QVERIFY(fixture.workspace->open(contents.drafts.lastKey(), contents.root)
                    .value()
                    ->text()
                    .contains("Words of Second/a.md"));
        QCOMPARE(fixture.workspace->open(fixture.scratch.path("book/a.md")).value(), &first);
    }

    void whatLeadsOutsideIsNotFollowedUnasked()
    {
        WorkspaceFixture fixture;
        fixture.scratch.write("secret.md", "A secret.");
        fixture.scratch.writeAll(
            "book", withChapters({{"SUMMARY.md", "- [A](a.md)\n- [S](../secret.md)\n"}}, {"a.md"}));
        Book &book = fixture.reopen("book");
        fixture.notice(book);
        QVERIFY(!book.text().contains("A secret"));
        QCOMPARE(book.folder()->faults().keys(), QStringList{"../secret.md"});
        book.folder()->followOutsideLinks();
        QVERIFY(waitUntil([&] { return book.text().contains("A secret"); }));
        QVERIFY(!book.source().isModified());
    }

    void aFolderWithoutChaptersSaysSo()
    {
        WorkspaceFixture fixture;
        const auto book =
            fixture.workspace->open(fixture.scratch.writeAll("book", Files{{"cover.png", "x"}}));
        QVERIFY(book.error().message.contains("no chapters"));
    }
};

STET_TEST(IndexesTest)

} // namespace stet::test::tst_indexes

#include "tst_indexes.moc"

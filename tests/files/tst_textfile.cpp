#include "files/encodings.h"
#include "files/filebytes.h"
#include "files/filenames.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"

namespace stet::test::tst_textfile {

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsAFileHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const QString russian =
            "Несколько лет тому назад в одном из своих поместий жил старинный русский барин.\n";
        const QString japanese = "吾輩は猫である。名前はまだ無い。どこで生れたかとんと見当がつかぬ。何でも薄"
                                 "暗い所で泣いていた。\n";
        QTest::newRow("empty") << QByteArray() << "";
        QTest::newRow("mixed line ends") << QByteArray("\xEF\xBB\xBF"
                                                       "a\r\nb\nc\rd")
                                         << "a\nb\nc\nd";
        QTest::newRow("two marks") << QByteArray("\xEF\xBB\xBF\xEF\xBB\xBF"
                                                 "a")
                                   << QString(QChar(QChar::ByteOrderMark)) + u'a';
        QTest::newRow("reserved by Qt")
            << QString("a\u2029b\uFDD0\u00A0\u2028").toUtf8() << "a\nb\uFFFD\u00A0\u2028";
        QTest::newRow("Windows-1252") << QByteArray("Caf\xE9 \x93hi\x94") << "Café “hi”";
        QTest::newRow("UTF-8 with a stray byte") << QByteArray("“So” caf\xE9\r\n") << "“So” café\n";
        QTest::newRow("cut inside a character") << QString("她打开了门").toUtf8().chopped(2) << "她打开了é";
        QTest::newRow("UTF-16") << encodeString(u"\uFEFFé🌊\r\n", "UTF-16BE") << "é🌊\n";
        QTest::newRow("UTF-16, no mark") << encodeString(russian, "UTF-16LE") << russian;
        QTest::newRow("UTF-16, cut") << encodeString(u"\uFEFFab", "UTF-16LE").chopped(1) << "a\uFFFD";
        QTest::newRow("UTF-32") << encodeString(u"\uFEFFé🌊", "UTF-32LE") << "é🌊";
        QTest::newRow("Windows-1251") << encodeString(russian, "windows-1251") << russian;
        QTest::newRow("Shift_JIS") << encodeString(japanese, "Shift_JIS") << japanese;
    }

    void readsAFileHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        const auto file = decodeText(bytes);
        VERIFY_OK(file);
        QCOMPARE(file->text, text);
        QCOMPARE(encodeText(*file).value(), bytes);
    }

    void oneChangedLetterIsOneChangedByte()
    {
        TextFile file = decodeText("\xEF\xBB\xBF"
                                   "a\r\nb\nc")
                            .value();
        file.apply({{{2, 3}, "B"}});
        QCOMPARE(encodeText(file).value(), "\xEF\xBB\xBF"
                                           "a\r\nB\nc");
    }

    void aLoneReturnNeverSwallowsTheNextLineEnd()
    {
        TextFile file = decodeText("a\rb\nc\nd\n").value();
        file.apply({{{2, 3}, ""}});
        QCOMPARE(decodeText(encodeText(file).value())->text, file.text);
    }

    void aLongFileIsWrittenAsItWasRead()
    {
        for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
            const QByteArray line = QByteArray("\uFEFFThe 🌊 came in.") + lineEnd;
            const QByteArray bytes = line.repeated(3000) + "Mixed\r\n\xFF\n" + line.repeated(3000);
            QCOMPARE(encodeText(decodeText(bytes).value()).value(), bytes);
        }
    }

    void neverWritesASubstitute()
    {
        for (const QString &typed : QStringList{"🌊", "\u200D", "ł"}) {
            TextFile file = decodeText("Caf\xE9").value();
            file.apply({{{4, 4}, typed}});
            QCOMPARE(encodeText(file).error().code, ErrorCode::Unencodable);
            QVERIFY(encodeText(file).error().message.contains(typed));
            file.convertTo("UTF-8");
            QCOMPARE(encodeText(file).value(), ("Café" + typed).toUtf8());
        }
    }

    /// Each piece of a random file is one character of its text, so the test can edit both side by side.
    void randomEditsKeepEveryUntouchedByte()
    {
        const QStringList pieces{"a",      "b",      " ",      "é",    "门", "\u00A0",
                                 "\u2028", "\u2029", "\uFDD1", "\r\n", "\n"};
        for (quint32 seed = 0; seed < 600; ++seed) {
            RandomText random(seed);
            const QByteArray encoding = QByteArrayList{"UTF-8", "UTF-16LE", "UTF-16BE"}[seed % 3];
            QByteArrayList bytes;
            for (int i = 0; i < 40; ++i)
                bytes.append(encoding == utf8 && random.below(15) == 0
                                 ? "\xFF"
                                 : encodeString(random.from(pieces, 1), encoding));
            const QByteArray mark = byteOrderMark(encoding);
            TextFile file = decodeText(mark + bytes.join()).value();
            QCOMPARE(file.text.size(), bytes.size());

            for (int i = 0; i < 8; ++i) {
                const Edit edit{random.rangeIn(file.text, 4), random.from({"x", "ü", "\n"}, random.below(3))};
                bytes.remove(edit.range.start, edit.range.length());
                for (qsizetype at = 0; at < edit.text.size(); ++at) {
                    const bool isPair = edit.text[at] == u'\n' && file.format.lineEnd == LineEnd::CrLf;
                    bytes.insert(edit.range.start + at,
                                 encodeString(isPair ? QString("\r\n") : edit.text.mid(at, 1), encoding));
                }
                file.apply({edit});
            }
            QCOMPARE(encodeText(file).value(), mark + bytes.join());
        }
    }

    void everyListedEncodingIsConverted()
    {
        for (const QByteArray &encoding : availableEncodings())
            QCOMPARE(decodeBytes(encodeString(u"Salt", encoding), encoding), "Salt");
        QCOMPARE(decodeText("\x93Salt\x94 \x97 \x80").value().text, "“Salt” — €");
        QCOMPARE(encodeString(u"塩", "Shift_JIS"), "\x89\x96");
        QVERIFY(!isKnownEncoding("no-such") && !isKnownEncoding({}));
    }

    void knowsTheNamesThatWindowsRefuses()
    {
        for (const QString &name : QStringList{"aux.md", "CON", "nul.tar.gz", "com¹.txt", "Lpt1 .md",
                                               "Why?.md", "a:b.md", "End.", "End "})
            QVERIFY2(!isNameForWindows(name), qUtf8Printable(name));
        for (const QString &name :
             QStringList{"auxiliary.md", "Con Air.md", "com10.md", "été 夏.md", ".notes"})
            QVERIFY2(isNameForWindows(name), qUtf8Printable(name));
    }

    void aReadOnlyFileIsNotWritten()
    {
        const Scratch scratch;
        const QString path = scratch.write("book.md", "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        QVERIFY(writeFileSafely(path, "new").error().message.contains("read-only"));
        QCOMPARE(scratch.read("book.md"), "old");
    }
};

STET_TEST(TextFileTest)

} // namespace stet::test::tst_textfile

#include "tst_textfile.moc"

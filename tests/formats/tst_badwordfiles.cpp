#include "files/encodings.h"
#include "files/filebytes.h"
#include "formats/drafts.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

#include <QtEndian>

namespace stet::test::tst_badwordfiles {

using namespace word;

QByteArray holding(const QByteArray &xml)
{
    return docx::pack({{"word/document.xml", xml}}).value();
}

/// Changes a field in both headers of the archive's only entry. `offset` is that in the local one.
template<typename T>
QByteArray withField(QByteArray zip, qsizetype offset, T value)
{
    qToLittleEndian(value, zip.data() + offset);
    qToLittleEndian(value, zip.data() + zip.lastIndexOf("PK\1\2") + offset + 2);
    return zip;
}

class BadWordFilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        constexpr qsizetype flags = 6;
        constexpr qsizetype checksum = 14;
        constexpr qsizetype unpackedSize = 22;
        const QByteArray compound = QByteArray("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1").leftJustified(512, '\0');
        const QByteArray sound = holding("<document><p><r><t>Words.</t></r></p></document>");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("text") << QByteArray("Dear editor") << "not a Word";
        QTest::newRow("old") << compound << "old .doc format";
        QTest::newRow("encrypted by Word")
            << compound + encodeString(u"EncryptedPackage", "UTF-16LE") << "password";
        QTest::newRow("encrypted zip") << withField(sound, flags, quint16(1)) << "password";
        QTest::newRow("cut off") << sound.chopped(30) << "cut off";
        QTest::newRow("OpenDocument") << docx::pack({{"content.xml", "<a/>"}}).value() << ".odt";
        QTest::newRow("Pages") << docx::pack({{"Index/Document.iwa", "x"}}).value() << "Pages";
        QTest::newRow("spreadsheet") << holding("<workbook/>") << "holds no document";
        QTest::newRow("wrong checksum") << withField(sound, checksum, quint32(1)) << "cannot be unpacked";
        QTest::newRow("larger than it says")
            << withField(sound, unpackedSize, quint32(10)) << "cannot be unpacked";
        QTest::newRow("too large unpacked")
            << withField(sound, unpackedSize, quint32(257) << 20) << "256 MB unpacked";
        QTest::newRow("broken XML") << holding("<document><p>") << "word/document.xml breaks at line 1";
        QTest::newRow("too deep") << holding(QByteArray("<a>").repeated(257)
                                             + QByteArray("</a>").repeated(257))
                                  << "256 levels";
        QTest::newRow("entities") << holding("<!DOCTYPE d [<!ENTITY e 'x'>]><d><r><t>&e;</t></r></d>")
                                  << "expands no entities";
        QTest::newRow("endless run") << holding("<d><r><t>" + QByteArray(5 << 20, 'a') + "</t></r></d>")
                                     << "run of text is 4 MB";
        QTest::newRow("endless styles")
            << file({}, {}, {{"word/styles.xml", QByteArray(17 << 20, ' ')}}) << "word/styles.xml is 16 MB";
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Scratch scratch;
        const auto result = importFile(scratch.write("chapter.docx", bytes));
        QVERIFY(!result);
        QCOMPARE(result.error().code, ErrorCode::BadInput);
        QVERIFY2(result.error().message.contains(cause) && result.error().message.contains("chapter.docx"),
                 qUtf8Printable(result.error().message));
    }

    void noPartOfAFilePassesForTheWhole()
    {
        const QByteArray whole = editedChapter();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY2(!importDocx(whole.first(size)), QByteArray::number(size).constData());
    }

    void elementsInAnyOrderGiveNotesThatStand()
    {
        const QStringList containers{"p",    "p",         "r",         "r",         "t",       "t",
                                     "ins",  "del",       "tbl",       "tr",        "tc",      "pPr",
                                     "rPr",  "rPrChange", "pPrChange", "hyperlink", "drawing", "txbxContent",
                                     "ruby", "rt",        "numPr"};
        const QStringList leaves{run("sea "),
                                 run("🌊*", "<w:b/>"),
                                 line("Calm."),
                                 "<w:br/>",
                                 "<w:commentRangeStart w:id='0'/>",
                                 "<w:commentRangeEnd w:id='0'/>",
                                 "<w:commentReference w:id='1'/>",
                                 "<w:footnoteReference w:id='1'/>",
                                 "<w:gridSpan w:val='999'/>",
                                 "<w:pStyle w:val='Heading1'/>",
                                 "<w:ilvl w:val='-4'/>",
                                 "<w:fldChar w:fldCharType='end'/>",
                                 "<w:sym w:char='D800'/>"};
        RandomText random(7);
        const std::function<QString(int)> grow = [&](int depth) {
            QString xml;
            for (qsizetype count = random.below(4); count >= 0; --count) {
                const QString name = random.from(containers, 1);
                xml += depth == 0 || random.below(3) == 0
                           ? random.from(leaves, 1)
                           : "<w:" + name + u'>' + grow(depth - 1) + "</w:" + name + u'>';
            }
            return xml;
        };
        for (int round = 0; round < 300; ++round) {
            const QString body = grow(4);
            const QByteArray bytes = file(body, {{"Ana", "One", 1}, {"Tom", "Two", 0}});
            const Imported draft = imported(bytes);
            for (const Note &note : draft.annotations.notes)
                QVERIFY2(!note.isPlaced() || note.standsIn(draft.text), qUtf8Printable(body));
            QVERIFY2(withAllAccepted(draft.text, draft.annotations.notes)
                         == imported(bytes, TrackedChanges::Accept).text,
                     qUtf8Printable(body));
        }
    }

    void aDraftIsNeverSavedOverAWordFile()
    {
        const Scratch scratch;
        QVERIFY(!writeFileSafely(scratch.write("chapter.DOCX", "PK"), "Text"));
        QCOMPARE(scratch.read("chapter.DOCX"), "PK");
    }
};

STET_TEST(BadWordFilesTest)

} // namespace stet::test::tst_badwordfiles

#include "tst_badwordfiles.moc"

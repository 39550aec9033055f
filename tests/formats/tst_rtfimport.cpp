#include "formats/drafts.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_rtfimport {

QByteArray furnished(const QByteArray &body)
{
    return R"({\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset204{\*\panose 02}Times Cyr;})"
           R"({\f2\fcharset128 Mincho;}{\f3\fcharset2 Symbol;}}{\colortbl;\red0;}{\*\revtbl{Unknown;}{Ana;}})"
           R"({\stylesheet{Normal;}{\s1\b heading 1;}{\*\cs2 Ship;}{\s3 Quote;}}{\info{\title Salt}})"
           + body + '}';
}

class RtfImportTest : public QObject {
    Q_OBJECT

private slots:
    void writesMarkdown_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("told");
        const auto row = [](const char *name, const QByteArray &body, const QString &markdown,
                            const QString &told = {}) { QTest::newRow(name) << body << markdown << told; };
        row("emphasis", R"(The {\i Mary} \b sank\b0  {\strike here}\ul ,\ulnone  x{\super 2})",
            "The *Mary* **sank** ~~here~~<u>,</u> x<sup>2</sup>");
        row("paragraphs", "One\\par\r\nTw\r\no\\\nThree\\line Four", "One\n\nTwo\n\nThree\\\nFour");
        row("code pages", R"(caf\'e9 {\f1 \'ec\'ee\'f0\'e5} {\f2 \'8a\'43\'95\\})", "café море 海表");
        row("Unicode", R"(\u8220?Go\u8221\'94 {\uc0\u-10180\u-8438 }\uc2\u28023\'8a\'43.)", "“Go” 🌊海.");
        row("bare UTF-8", "café", "café");
        row("half a character", R"(a\u-10180?b\'00)", "a\uFFFDb");
        row("signs", R"(\ldblquote A\emdash b\rdblquote\~\{c\})", "“A—b”\u00A0\\{c}");
        row("symbols",
            "5 {\\f3 m}g, 6 {\\field{\\*\\fldinst SYMBOL 109 \\\\f \"Symbol\" \\\\s 12}{\\fldrslt}}g",
            "5 μg, 6 μg");
        row("styles", R"(\pard\s1{\b One}\par\pard Go.\par\pard\s3 Wait.\par)", "# One\n\nGo.\n\n> Wait.");
        row("unknown groups", R"(A{\*\new{\b secret}}{\newer b})", "Ab");
        row("lists",
            R"({\listtext 1.\tab}\ls1 Rope\par{\listtext\f3\'b7\tab}\ilvl1 Tarred\par{\listtext 1.\tab}\ilvl0 Sail\par)",
            "1. Rope\n   - Tarred\n\n1) Sail");
        row("table", R"(\trowd\pard\intbl Boat\cell Tons\cell\row\trowd Mary\cell 40\cell\row\pard End)",
            "| Boat | Tons |\n| --- | --- |\n| Mary | 40 |\n\nEnd");
        row("footnote", R"(Late{\super\chftn{\footnote\pard\plain{\super\chftn} In {\i 1911}.}}.)",
            "Late[^1].\n\n[^1]: In *1911*.");
        row("link", "{\\field{\\*\\fldinst{HYPERLINK \"https://inn.example/\"}}{\\fldrslt\\ul the inn}} only",
            "[the inn](https://inn.example/) only");
        row("picture",
            R"({\*\shppict{\pict\pngblip 504e47}}{\nonshppict{\pict\wmetafile8 00}}{\pict\jpegblip\bin2 }{})",
            "![](images/image1.png)![](images/image2.jpg)");
        row("scene break", R"(One.\par Two.\par\par Three.)", "One.\n\nTwo.\n\n* * *\n\nThree.");
        row("hidden", R"(She {\v CHECK }rowed.)", "She rowed.", "hidden text: “CHECK”");
        row("header", R"({\header Vale / Salt}Go.)", "Go.", "Vale / Salt");
        row("object", R"(See{\object\objemb{\*\objdata 00}})", "See", "embedded object");
        row("cut off", R"(She {{\i row)", "She *row*", "cut off");
    }

    void writesMarkdown()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, markdown);
        QFETCH(QString, told);
        const Imported draft = importRtf(furnished(body)).value();
        QCOMPARE(draft.text, markdown + u'\n');
        const QString losses = draft.losses.describe().join(u'\n');
        QVERIFY2(losses.contains(told) && losses.isEmpty() == told.isEmpty(), qUtf8Printable(losses));
    }

    void readsTheReviewThatLibreOfficeSaves()
    {
        const Scratch scratch;
        const Imported original = imported(word::editedChapter());
        std::ignore = word::outputOf(
            "soffice", {"-env:UserInstallation=file://" + scratch.path("profile"), "--headless",
                        "--convert-to", "rtf", "--outdir", scratch.path(),
                        scratch.write("one.docx", exported(draftWith(original.text, original.annotations)))});
        const Imported draft = importFile(scratch.path("one.rtf")).value();
        QCOMPARE(draft.text, "The sea was very calm. Nobody trusted it.\n");
        QCOMPARE(withAllAccepted(draft.text, draft.annotations.notes),
                 "The sea was calm. Nobody trusted it.\n");
        QVERIFY2(listed(draft.annotations).contains("Ana Ruiz: [Nobody] Not even <b>Ines</b>?"),
                 qUtf8Printable(listed(draft.annotations)));
    }

    void refusesByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("text") << QByteArray("Dear editor") << "not in Rich Text";
        QTest::newRow("deep") << furnished(QByteArray(1000, '{')) << "256 levels";
        QTest::newRow("a long address, again and again")
            << furnished("{\\field{\\*\\fldinst HYPERLINK \"" + QByteArray(4000, 'a') + "\"}"
                         + QByteArray(R"(\b a\b0 b)").repeated(5000))
            << "32 MB";
    }

    void refusesByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Imported> draft = importRtf(bytes);
        QVERIFY(!draft);
        QVERIFY2(draft.error().message.contains(cause), qUtf8Printable(draft.error().message));
    }

    void anyJumbleGivesSoundNotes()
    {
        const QStringList pieces =
            QString(
                R"({|{|}|}|sea |salt|\par |\cell |\row |\intbl |\pard |\b |\v |\deleted |\revised |\u-10180|\'|\bin3 |\uc9 |\ls1 |\s1 |)"
                R"({\footnote |{\*\annotation |{\*\atrfstart 1}|{\*\atnref 1}|{\listtext |{\pict\pngblip 0|{\*\fldinst |{\header )")
                .split(u'|');
        for (quint32 seed = 0; seed < 500; ++seed) {
            const QString body = RandomText(seed).from(pieces, 40);
            const Imported draft = importRtf(furnished(body.toUtf8())).value();
            for (const Note &note : draft.annotations.notes)
                QVERIFY2(!note.isPlaced() || note.standsIn(draft.text), qUtf8Printable(body));
        }
    }
};

STET_TEST(RtfImportTest)

} // namespace stet::test::tst_rtfimport

#include "tst_rtfimport.moc"

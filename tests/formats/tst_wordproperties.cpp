#include "formats/drafts.h"
#include "formats/markdown/prosereader.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_wordproperties {

using namespace word;

const QStringList lookalikes{"sea", "calm", " ",   " ", " ",    "*", "**",  "_",  "`",  "~~",    "#",
                             "[",   "]",    "(",   ")", "[^1]", "!", "<b>", "<",  ">",  "&amp;", "\\",
                             "|",   "- ",   "1. ", "=", ":",    ".", "“",   "门", "🌊", "é"};
const QStringList formats{
    "", "", "", "<w:i/>", "<w:b/>", "<w:i/><w:b/>", "<w:strike/>", "<w:vertAlign w:val='superscript'/>"};

/// Each letter with the looks that it has.
QString spelledOut(const QString &text, int looks)
{
    QString spelled;
    for (const QChar c : text)
        spelled += c.isSpace() ? QString() : c + QString::number(looks);
    return spelled;
}

class WordPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void textThatLooksLikeMarkdownKeepsItsLettersAndLooks()
    {
        const QList<int> looks{0, 0, 0, 0x02, 0x01, 0x03, 0x04, 0x10};
        RandomText random(1);
        for (int round = 0; round < 1000; ++round) {
            QString runs;
            QString expected;
            for (qsizetype count = random.below(5); count >= 0; --count) {
                const QString text = random.from(lookalikes, 1 + random.below(4));
                const qsizetype format = random.below(formats.size());
                runs += run(text, formats[format]);
                expected += spelledOut(text, looks[format]);
            }
            const QString markdown = imported(file(paragraph(runs))).text;
            QString read;
            for (const rich::Paragraph &each : rich::readProse(Manuscript(markdown)).paragraphs) {
                for (const rich::Run &piece : each.runs)
                    read += spelledOut(piece.text, piece.looks.toInt());
            }
            QVERIFY2(read == expected, qUtf8Printable(markdown + read + u'\n' + expected));
        }
    }

    void acceptingEverySuggestionIsAcceptingEveryChange()
    {
        const QStringList styles{"", "", "", "Heading2", "Quote"};
        const QStringList kinds{"", "", "ins", "del"};
        const QStringList authors{"Ana", "Tom"};
        RandomText random(2);
        for (int round = 0; round < 400; ++round) {
            QString body;
            for (qsizetype paragraphs = random.below(4); paragraphs >= 0; --paragraphs) {
                QString runs;
                for (qsizetype count = random.below(5); count > 0; --count) {
                    const QString piece =
                        run(random.from(lookalikes, 1 + random.below(3)), random.from(formats, 1));
                    const QString kind = random.from(kinds, 1);
                    runs += kind.isEmpty() ? piece : tracked(kind, piece, random.from(authors, 1));
                }
                const QString kind = random.from(kinds, 1);
                const QString style = "<w:pStyle w:val='" + random.from(styles, 1) + "'/>";
                body += paragraph(runs, kind.isEmpty() ? style : style + trackedMark(kind));
            }
            const Imported draft = imported(file(body));
            const QList<Note> &notes = draft.annotations.notes;
            QCOMPARE(withAllAccepted(draft.text, notes), imported(file(body), TrackedChanges::Accept).text);
            for (qsizetype i = 0; i < notes.size(); ++i)
                QVERIFY2(notes[i].standsIn(draft.text) && (i == 0 || !editsConflict(notes[i - 1], notes[i])),
                         qUtf8Printable(body));
        }
    }

    void rejectingGivesTheDraftAndAcceptingGivesTheEdit()
    {
        RandomText random(3);
        const auto clean = [](const QString &text) {
            return imported(exported(draftWith(text))).text.simplified();
        };
        for (int round = 0; round < 150; ++round) {
            const QString text = "So " + random.text(25) + "\n\nThe end.\n";
            const Edit edit = random.editIn(QStringView(text).chopped(11));
            Note note{.author = "line_editor", .reason = "Why."};
            note.pin(text, edit.range, {edit});
            const QByteArray bytes = exported(draftWith(text, {{note}}));
            const QByteArray story = QString(text + "\n-----\n" + applyEdits(text, {edit})).toUtf8();
            QVERIFY2(imported(bytes, TrackedChanges::Reject).text.simplified() == clean(text),
                     story.constData());
            const bool isOnlyWorded =
                docx::Package::open(bytes)->read("word/comments.xml")->contains("Suggests");
            QVERIFY2(isOnlyWorded
                         || imported(bytes, TrackedChanges::Accept).text.simplified()
                                == clean(applyEdits(text, {edit})),
                     story.constData());
        }
    }

    void notesComeBackOnTheirWords()
    {
        const QStringList words{"sea ",  "calm ",    "Ines ",  "rope ",    "🌊 ",
                                "café ", "waited. ", "salt, ", "came.\n\n"};
        const QStringList authors{"line_editor", "skeptic", "proofreader"};
        RandomText random(4);
        for (int round = 0; round < 150; ++round) {
            QString text = random.from(words, 40) + "end.\n";
            text.replace(" \n", "\n");
            QList<Note> notes;
            for (int number = 0; number < 4; ++number) {
                const QString phrase =
                    text.section(u' ', int(random.below(25))).section(u' ', 0, int(random.below(3)));
                const std::optional<QString> offer =
                    random.below(4) == 0
                        ? std::nullopt
                        : std::optional(random.from({"tar", "gull"}, 1) + u' ' + phrase.section(u' ', -1));
                notes.append(remarkOn(text, phrase, offer, "Reason " + QString::number(number),
                                      random.from(authors, 1)));
            }
            const Imported back = imported(exported(draftWith(text, {notes})));
            QCOMPARE(back.text, text);
            QList<Note> returned = back.annotations.notes;
            std::ranges::sort(returned, {}, &Note::reason);
            QVERIFY2(listed({returned}) == listed({notes}),
                     qUtf8Printable(text + listed({notes}) + "\n---\n" + listed({returned})));
        }
    }
};

STET_TEST(WordPropertiesTest)

} // namespace stet::test::tst_wordproperties

#include "tst_wordproperties.moc"

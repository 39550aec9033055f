#include "formats/rtf/rtfreader.h"

#include "base/tr.h"
#include "formats/docx/fields.h"
#include "formats/rich/symbolfonts.h"
#include "formats/rtf/rtfstory.h"
#include "formats/rtf/rtftables.h"

#include <QRegularExpression>

#include <deque>

namespace stet::rtf {
namespace {

bool isTable(Destination destination)
{
    return destination >= Destination::Fonts && destination <= Destination::Editors;
}

bool isStory(Destination destination)
{
    return destination >= Destination::Footnote && destination <= Destination::TextBox;
}

Tables::Table tableOf(Destination destination)
{
    return Tables::Table(int(destination) - int(Destination::Fonts));
}

class Reader {
public:
    Reader(QByteArrayView bytes, const QString &imageFolder, const Losses &losses)
        : m_lexer(bytes), m_text{.imageFolder = imageFolder}, m_state{.losses = losses}
    {
        m_stories.emplace_back(m_state);
    }

    Result<rich::RawText> read(Losses &losses)
    {
        for (Token token = m_lexer.next(); token.kind != Token::Kind::End; token = m_lexer.next()) {
            take(token);
            if (const auto outcome = m_state.checkLimits(); !outcome)
                return fail(outcome.error());
            if (std::ssize(m_groups) > docx::deepestXml)
                return fail(ErrorCode::BadInput,
                            Tr::tr("It is nested more than %1 levels deep.").arg(docx::deepestXml));
        }
        flush();
        if (m_groups.size() > 1)
            m_state.losses.add(Loss::CutOff);
        while (m_groups.size() > 1)
            close();
        listHidden();
        m_text.body = story().finish(group().paragraph);
        losses = m_state.losses;
        return m_text;
    }

private:
    Group &group() { return m_groups.back(); }
    Story &story() { return m_stories.back(); }

    void take(Token token)
    {
        using enum Token::Kind;
        if (token.kind == Open || token.kind == Close)
            m_fallback = 0;
        if (m_fallback > 0) {
            const qsizetype skipped = token.kind == Text ? std::min(m_fallback, token.bytes.size()) : 1;
            m_fallback -= skipped;
            if (token.kind != Text)
                return;
            token.bytes = token.bytes.sliced(skipped);
        }
        if (token.kind == Byte)
            return addBytes(QByteArray(1, char(token.number.value_or(0))));
        if (token.kind == Text)
            return addText(token.bytes);
        flush();
        const bool isOptional = std::exchange(m_isOptional, false);
        if (token.kind == Open)
            m_groups.emplace_back(Group(group())).begun.reset();
        else if (token.kind == Close)
            close();
        else if (token.kind == Binary && group().destination == Destination::Picture)
            m_picture += token.bytes.toByteArray().toHex();
        else if (token.kind == Control && !isIgnoring())
            readControl(token, isOptional);
    }

    bool isIgnoring()
    {
        return group().destination == Destination::Ignored || group().destination == Destination::Object;
    }

    void addText(QByteArrayView bytes)
    {
        // RTF has no place for bare UTF-8, but programs that edit it as text put some there.
        const bool isUtf8 =
            std::ranges::any_of(bytes, [](char c) { return uchar(c) >= 0x80; }) && bytes.isValidUtf8();
        if (!isUtf8)
            return addBytes(bytes);
        flush();
        addWords(QString::fromUtf8(bytes));
    }

    void addBytes(QByteArrayView bytes)
    {
        if (group().destination == Destination::Picture)
            m_picture += bytes;
        else if (!isIgnoring())
            m_bytes += bytes;
    }

    /// A character may take several bytes, of which only some are escaped.
    void flush()
    {
        if (m_bytes.isEmpty())
            return;
        const QByteArray bytes = std::exchange(m_bytes, {});
        const Destination destination = group().destination;
        Losses unshown;
        const bool hasFont = destination == Destination::Prose || destination == Destination::ListLabel;
        addWords(m_tables.decode(bytes, hasFont ? group().characters.font : -1,
                                 destination == Destination::Prose ? m_state.losses : unshown));
    }

    void addWords(const QString &words)
    {
        constexpr qsizetype longestPhrase = 4096;
        const Destination destination = group().destination;
        if (isTable(destination))
            m_tables.readText(tableOf(destination), words);
        else if (destination >= Destination::Instruction)
            m_phrase += words.left(std::max<qsizetype>(longestPhrase - m_phrase.size(), 0));
        else if (destination != Destination::Prose || group().isProperty)
            return;
        else if (group().characters.isHidden)
            m_hidden += words.left(std::max<qsizetype>(longestPhrase - m_hidden.size(), 0));
        else
            addRun({.text = words, .looks = group().characters.looks});
    }

    void addRun(rich::Run run)
    {
        listHidden();
        run.link = group().link;
        run.tracking = tracking();
        if (!run.link.isEmpty())
            run.looks.setFlag(rich::Look::Underlined, false);
        if (group().characters.isHighlighted)
            m_state.losses.add(Loss::Colour);
        story().add(run);
    }

    void listHidden()
    {
        if (const QString hidden = std::exchange(m_hidden, {}); !hidden.trimmed().isEmpty())
            m_state.losses.add(Loss::HiddenText, hidden);
    }

    rich::Tracking tracking()
    {
        const auto revisionBy = [this](int editor) {
            if (!m_revisions.contains(editor)) {
                m_revisions.insert(editor, int(m_text.revisions.size()));
                m_text.revisions.append({m_tables.editorName(editor)});
            }
            return m_revisions[editor];
        };
        const CharacterFormat &format = group().characters;
        return {format.isInserted ? revisionBy(format.inserter) : -1,
                format.isDeleted ? revisionBy(format.deleter) : -1};
    }

    void readControl(const Token &control, bool isOptional)
    {
        const QByteArrayView word = control.bytes;
        const Destination current = group().destination;
        const std::optional<Destination> destination = destinationOf(word);
        if (word == "*")
            m_isOptional = true;
        else if (destination && current == Destination::Prose && !group().begun)
            begin(*destination, word);
        else if (destination || isOptional)
            group().destination = Destination::Ignored;
        else if (readCharacter(control))
            return;
        else if (isTable(current))
            m_tables.readControl(tableOf(current), control);
        else if (current == Destination::Picture)
            readPictureControl(word);
        else if (current != Destination::Prose || !readStructure(control))
            group().characters.read(control);
    }

    bool readCharacter(const Token &control)
    {
        static const QHash<QByteArrayView, char16_t> characters{
            {"tab", u'\t'},         {"line", u'\n'},        {"emdash", u'—'},      {"endash", u'–'},
            {"lquote", u'‘'},       {"rquote", u'’'},       {"ldblquote", u'“'},   {"rdblquote", u'”'},
            {"bullet", u'•'},       {"~", u'\u00A0'},       {"-", u'\u00AD'},      {"_", u'\u2011'},
            {"emspace", u'\u2003'}, {"enspace", u'\u2002'}, {"zwj", u'\u200D'},    {"zwnj", u'\u200C'},
            {"ltrmark", u'\u200E'}, {"rtlmark", u'\u200F'}, {"qmspace", u'\u2005'}};
        if (control.bytes == "u") {
            const QChar unit(char16_t(control.number.value_or(0)));
            const bool isPrivate =
                unit.category() == QChar::Other_PrivateUse && group().destination == Destination::Prose;
            addWords(rich::fromSymbolFont(
                unit, isPrivate ? m_tables.fontName(group().characters.font) : QString(), m_state.losses));
            m_fallback = group().fallbackLength;
        } else if (control.bytes == "uc") {
            group().fallbackLength = control.number.value_or(1);
        } else if (const char16_t character = characters.value(control.bytes)) {
            addWords(QChar(character));
        } else {
            return false;
        }
        return true;
    }

    bool readStructure(const Token &control)
    {
        const QByteArrayView word = control.bytes;
        if (word == "par" || word == "sect" || word == "page" || word == "nestcell") {
            if (!group().characters.isHidden)
                story().endParagraph(group().paragraph, tracking());
        } else if (word == "cell") {
            story().endCell(group().paragraph);
        } else if (word == "row") {
            story().endRow();
        } else if (word == "s") {
            group().paragraph.properties.style = m_tables.styleName(control.number.value_or(0));
        } else if (word == "sv") {
            group().isProperty = true;
        } else if (word != "clmgf" && word != "clvmgf") {
            return group().paragraph.read(control) || m_tables.readSetting(control);
        }
        if (word == "nestcell" || word.startsWith("cl"))
            m_state.losses.add(Loss::TableShape);
        return true;
    }

    void readPictureControl(QByteArrayView word)
    {
        static const QHash<QByteArrayView, QString> suffixes{
            {"pngblip", "png"}, {"jpegblip", "jpg"}, {"emfblip", "emf"}, {"wmetafile", "wmf"}};
        m_pictureSuffix = suffixes.value(word, m_pictureSuffix);
    }

    void begin(Destination destination, QByteArrayView word)
    {
        group().begun = destination;
        group().destination = isStory(destination) ? Destination::Prose : destination;
        if (isStory(destination)) {
            m_stories.emplace_back(m_state);
            group() = {.begun = destination, .fallbackLength = group().fallbackLength};
        } else if (destination == Destination::Object) {
            m_state.losses.add(Loss::Object);
        } else if (word == "mmath") {
            m_state.losses.add(Loss::Equation);
        }
    }

    void close()
    {
        if (m_groups.size() == 1)
            return;
        const Group ended = std::move(group());
        m_groups.pop_back();
        if (m_groups.size() == 1) // The last paragraph needs no mark.
            group().paragraph = ended.paragraph;
        if (!ended.begun)
            return;
        if (isStory(*ended.begun))
            endStory(*ended.begun, ended.paragraph);
        else if (ended.begun == Destination::Picture)
            endPicture();
        else if (ended.begun >= Destination::Instruction)
            endPhrase(*ended.begun, std::exchange(m_phrase, {}).trimmed());
    }

    void endStory(Destination kind, const ParagraphFormat &format)
    {
        const rich::Paragraphs paragraphs = story().finish(format);
        const QString words = rich::plainText(paragraphs);
        m_stories.pop_back();
        if (kind == Destination::Comment) {
            story().add(m_text.addComment(m_commentAuthor, words, std::exchange(m_commentId, {})));
        } else if (kind == Destination::Header) {
            if (std::ranges::any_of(words, [](QChar c) { return c.isLetter(); }))
                m_state.losses.add(Loss::Header, words);
        } else if (group().characters.isHidden) {
            m_state.losses.add(Loss::HiddenText, words);
        } else if (kind == Destination::Footnote) {
            addRun(m_text.addFootnote(paragraphs));
        } else {
            m_state.losses.add(Loss::TextBox);
            addRun({.text = words + u'\n'});
        }
    }

    void endPicture()
    {
        const QByteArray bytes = QByteArray::fromHex(std::exchange(m_picture, {}));
        if (const QString suffix = std::exchange(m_pictureSuffix, {});
            suffix.isEmpty() || bytes.isEmpty() || m_text.images.size() >= mostPictures)
            m_state.losses.add(Loss::Image);
        else
            addRun(m_text.addImage(bytes, suffix));
    }

    void endPhrase(Destination kind, const QString &phrase)
    {
        static const QRegularExpression symbol(R"re(^SYMBOL\s+(\d{1,3})\s.*\\f\s+"([^"]+)")re");
        if (kind == Destination::ListLabel) {
            story().setLabel(phrase);
        } else if (kind == Destination::CommentAuthor) {
            m_commentAuthor = phrase;
        } else if (kind == Destination::CommentId) {
            m_commentId = phrase;
        } else if (kind != Destination::Instruction) {
            story().add({.kind = kind == Destination::CommentStart ? rich::Run::Kind::CommentStart
                                                                   : rich::Run::Kind::CommentEnd,
                         .target = phrase});
        } else if (const QRegularExpressionMatch match = symbol.match(phrase); match.hasMatch()) {
            addWords(
                rich::fromSymbolFont(QChar(match.captured(1).toInt()), match.captured(2), m_state.losses));
        } else {
            group().link = docx::Fields(m_state.losses).linkIn(phrase, group().link);
        }
    }

    static constexpr qsizetype mostPictures = 10'000;

    Lexer m_lexer;
    rich::RawText m_text;
    docx::ReadState m_state;
    Tables m_tables;
    std::vector<Group> m_groups{Group()};
    std::deque<Story> m_stories;
    QHash<int, int> m_revisions; ///< By editor.
    QByteArray m_bytes;          ///< Text that is still to be decoded.
    QByteArray m_picture;        ///< In hexadecimal.
    QString m_pictureSuffix;
    QString m_phrase;
    QString m_hidden;
    QString m_commentAuthor;
    QString m_commentId;
    qsizetype m_fallback = 0;  ///< How many characters are still to be passed over.
    bool m_isOptional = false; ///< The next control word may be ignored, with its group.
};

} // namespace

bool isRichText(QByteArrayView bytes)
{
    constexpr qsizetype longestLead = 16; // A byte order mark, or blank lines.
    return bytes.first(std::min(bytes.size(), longestLead)).contains("{\\rtf");
}

Result<rich::RawText> read(QByteArrayView bytes, const QString &imageFolder, Losses &losses)
{
    if (!isRichText(bytes))
        return fail(ErrorCode::BadInput, bytes.isEmpty() ? Tr::tr("The file is empty.")
                                                         : Tr::tr("It is not in Rich Text Format (.rtf)."));
    return Reader(bytes.sliced(bytes.indexOf('{')), imageFolder, losses).read(losses);
}

} // namespace stet::rtf

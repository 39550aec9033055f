#include "formats/rich/rawtext.h"

#include "formats/rich/positions.h"
#include "formats/rich/structure.h"

namespace stet::rich {

Run RawText::addFootnote(const Paragraphs &note)
{
    footnotes.append(note);
    return {.text = objectCharacter,
            .kind = Run::Kind::FootnoteMark,
            .target = QString::number(footnotes.size())};
}

Run RawText::addImage(const QByteArray &bytes, const QString &suffix)
{
    const QString path =
        QString("%1/image%2.%3").arg(imageFolder, QString::number(images.size() + 1), suffix);
    images.insert(path, {bytes});
    return {.text = objectCharacter, .kind = Run::Kind::Image, .target = path};
}

Run RawText::addComment(const QString &author, const QString &words, QString id)
{
    if (id.isEmpty())
        id = u'#' + QString::number(comments.size());
    comments.append({id, {author, words.trimmed()}});
    return {.kind = Run::Kind::CommentEnd, .target = id};
}

Text RawText::finished() const
{
    Text text{.paragraphs = body, .revisions = revisions, .images = images};
    for (qsizetype i = 0; i < footnotes.size(); ++i) {
        for (Paragraph paragraph : footnotes[i]) {
            spellOutListMark(paragraph);
            paragraph.format = {.footnote = QString::number(i + 1)};
            text.paragraphs.append(paragraph);
        }
    }
    const QHash<QString, Range> ranges = placeRuns(text.paragraphs);
    for (const auto &[id, comment] : comments) {
        text.comments.append(comment);
        if (ranges.contains(id))
            text.comments.last().range = ranges[id];
    }
    return text;
}

} // namespace stet::rich

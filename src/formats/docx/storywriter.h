#pragma once

#include "formats/docx/xmlwriter.h"
#include "formats/rich/structure.h"

namespace stet::docx {

/// What all the parts of one Word file are written with, and add to.
struct Writing {
    const rich::Text &text;
    QString date;
    QSizeF textArea; ///< In points.
    XmlWriter lists; ///< One numbering for each ordered list. The first id is that of bullets.
    int lastList = 1;
    qsizetype lastId = 0;               ///< Of changes and pictures, which follow the comments.
    QHash<QString, QString> imageParts; ///< By the image's key in `text`.
};

/// Writes paragraphs into one part, and gathers what that part refers to.
class StoryWriter {
public:
    explicit StoryWriter(Writing &writing) : m_writing(writing) {}

    void writeBody(const rich::Paragraphs &paragraphs);
    void writeFootnote(qsizetype id, const rich::Paragraphs &paragraphs);

    /// `paragraphId` goes on its last paragraph, by which a thread knows it.
    void writeComment(qsizetype id, const rich::Comment &comment, const QString &paragraphId);

    [[nodiscard]] const QString &content() const { return m_xml.written(); }
    [[nodiscard]] const QString &relationships() const { return m_relationships.written(); }

private:
    void writeTable(const rich::Table &table);
    void writeParagraph(const rich::Paragraph &paragraph);
    void writeFormat(const rich::Paragraph &paragraph);
    void writeListItem(const QList<rich::ListCounter::Item> &items);
    void writeRun(const rich::Run &run);
    void writeLooks(const rich::Run &run, bool isRightToLeft);
    void writeWords(const QString &words, bool isDeleted);
    void writePicture(const rich::Run &run);
    void writeReference(const QString &style, const QString &element, const QString &id = {});
    void openChange(rich::Tracking tracking);
    QString refer(const QString &kind, const QString &target);

    Writing &m_writing;
    XmlWriter m_xml;
    XmlWriter m_relationships;
    QHash<QString, QString> m_relationshipIds; ///< By kind and target.
    rich::ListCounter m_lists;
    QList<int> m_listIds; ///< Of the open lists.
    bool m_opensFootnote = false;
    bool m_isRightToLeft = false; ///< The paragraph at hand.
    bool m_followsTable = false;
};

} // namespace stet::docx

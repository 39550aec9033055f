#include "formats/book/bookdetails.h"

#include "base/compactjson.h"
#include "base/tr.h"
#include "checks/language.h"
#include "files/filebytes.h"
#include "formats/rich/attachments.h"
#include "manuscript/fountain.h"
#include "manuscript/frontmatter.h"
#include "manuscript/manuscript.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace stet {
namespace {

QHash<QString, QString> fieldsAtHead(const Manuscript &manuscript)
{
    if (manuscript.syntax() != Syntax::Fountain)
        return readFrontMatter(manuscript.text()).fields;
    const auto page = std::ranges::find(manuscript.blocks(), Element::TitlePage, &Block::element);
    if (page == manuscript.blocks().end())
        return {};
    QHash<QString, QString> fields = fountain::readTitlePage(page->range.of(manuscript.text()));
    for (QString &value : fields)
        value = fountain::printedText(value, Element::TitlePage);
    return fields;
}

} // namespace

BookDetails BookDetails::orElse(const BookDetails &others) const
{
    BookDetails filled = *this;
    for (const DetailField &field : detailFields) {
        if ((filled.*field.value).isEmpty())
            filled.*field.value = others.*field.value;
    }
    return filled;
}

QString BookDetails::toJson() const
{
    QJsonObject json;
    for (const DetailField &field : detailFields)
        json.insert(QLatin1StringView(field.key), this->*field.value);
    return compactJson(json);
}

BookDetails BookDetails::fromJson(const QString &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    BookDetails details;
    for (const DetailField &field : detailFields)
        details.*field.value = object[QLatin1StringView(field.key)].toString();
    return details;
}

BookDetails impliedDetails(const Manuscript &manuscript, const QString &checkedLanguage)
{
    const QHash<QString, QString> fields = fieldsAtHead(manuscript);
    const auto given = [&](const QStringList &keys) {
        QStringList values;
        for (QString key : keys)
            values << fields.value(key) << fields.value(key.replace(u'_', u'-'));
        values.removeAll(QString());
        values.removeDuplicates();
        return values;
    };
    const QString declared = languageTag(given({"lang", "language"}).value(0));
    return {.title = manuscript.title(),
            .shortTitle = given({"short_title", "shorttitle"}).value(0),
            .author = given({"author", "authors"}).value(0).simplified(),
            .penName = given({"pen_name"}).value(0),
            .contact = given({"contact", "address", "phone", "email"}).join(u'\n'),
            .language = declared.isEmpty() ? languageTag(languageOf(manuscript, checkedLanguage)) : declared,
            .cover = given({"cover", "cover_image"}).value(0),
            .identifier = given({"identifier", "isbn"}).value(0)};
}

QString languageTag(const QString &language)
{
    static const QRegularExpression tag(
        R"(^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_]\w+)*$)");
    const QRegularExpressionMatch match = tag.match(language.trimmed().toLower());
    if (match.hasMatch() && QLocale::codeToLanguage(match.captured(1)) != QLocale::AnyLanguage) {
        const QString script = match.captured(2);
        QStringList parts{match.captured(1), script.left(1).toUpper() + script.mid(1),
                          match.captured(3).toUpper()};
        parts.removeAll(QString());
        return parts.join(u'-');
    }
    for (int known = QLocale::C + 1; known <= QLocale::LastLanguage; ++known) {
        if (language.trimmed().compare(QLocale::languageToString(QLocale::Language(known)),
                                       Qt::CaseInsensitive)
            == 0)
            return QLocale::languageToCode(QLocale::Language(known));
    }
    return {};
}

QDir folderOfBook(const QString &path)
{
    const QFileInfo book(path);
    return book.isDir() ? QDir(path) : book.dir();
}

Result<void> vetCover(const QString &path)
{
    return readFileBytes(path).and_then([&](const QByteArray &bytes) -> Result<void> {
        if (!rich::readImage(bytes))
            return fail(ErrorCode::BadInput, Tr::tr("“%1” is not a picture.").arg(QFileInfo(path).fileName()),
                        Tr::tr("A cover is a JPEG, PNG or GIF file."));
        return {};
    });
}

QString coverPathIn(const QDir &folder, const QString &picture)
{
    const QString whole = QFileInfo(picture).absoluteFilePath();
    const QString within = folder.relativeFilePath(whole);
    return within.startsWith(u"../") ? whole : within;
}

} // namespace stet

#include "cli/detailflags.h"

#include "base/tr.h"

namespace stet::cli {

QList<QCommandLineOption> detailOptions()
{
    return {{"title", Tr::tr("The book’s title."), "TEXT"},
            {"short-title", Tr::tr("A word or two of it, for the head of each page."), "TEXT"},
            {"author", Tr::tr("The author’s own name."), "NAME"},
            {"pen-name", Tr::tr("The name to publish under, if it is another."), "NAME"},
            {"contact", Tr::tr("A line of the contact block. Give it once for each."), "LINE"},
            {"language", Tr::tr("The book’s language, such as en-GB."), "TAG"},
            {"cover", Tr::tr("A picture for the e-book’s cover."), "FILE"},
            {"identifier", Tr::tr("The e-book’s ISBN or other identifier."), "TEXT"}};
}

Result<BookDetails> withDetailOptions(BookDetails details, const QCommandLineParser &parser,
                                      const QDir &bookFolder)
{
    for (const DetailField &field : detailFields) {
        const QString option = QString::fromLatin1(field.key).replace(u'_', u'-');
        if (parser.isSet(option))
            details.*field.value = field.value == &BookDetails::contact
                                       ? parser.values(option).join(u'\n').trimmed()
                                       : parser.value(option).simplified();
    }
    if (parser.isSet("language") && !details.language.isEmpty()) {
        details.language = languageTag(details.language);
        if (details.language.isEmpty())
            return fail(ErrorCode::BadInput,
                        Tr::tr("“%1” is not a language that Stet knows.").arg(parser.value("language")),
                        Tr::tr("Give its tag, such as en, en-GB or zh-Hant."));
    }
    if (const QString cover = parser.value("cover"); !cover.isEmpty()) {
        if (const auto vetted = vetCover(cover); !vetted)
            return fail(vetted.error());
        details.cover = coverPathIn(bookFolder, cover);
    }
    return details;
}

} // namespace stet::cli

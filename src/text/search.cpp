#include "text/search.h"

#include "base/tr.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace stet {
namespace {

QString plainPattern(const QString &words)
{
    return QRegularExpression::escape(words)
        .replace("\\'", "['‘’]")
        .replace("\\\"", "[\"“”]")
        .replace("\\ ", R"((?:[ \x{A0}\x{202F}]|(?<!\n)\n(?!\n)))");
}

QString expand(QStringView replacement, const QRegularExpressionMatch &match)
{
    QString text;
    for (qsizetype i = 0; i < replacement.size(); ++i) {
        const QChar c = replacement[i];
        const QChar next = i + 1 < replacement.size() ? replacement[i + 1] : QChar();
        const qsizetype escape = c == u'\\' ? QStringView(u"nt\\$").indexOf(next) : -1;
        const bool isGroup = (c == u'\\' || c == u'$') && next.isDigit()
                             && next.digitValue() <= match.regularExpression().captureCount();
        if (isGroup)
            text += match.capturedView(next.digitValue());
        else
            text += escape >= 0 ? QStringView(u"\n\t\\$")[escape] : c;
        i += isGroup || escape >= 0;
    }
    return text;
}

} // namespace

Result<Edits> search(const QString &text, const SearchQuery &query)
{
    constexpr qsizetype mostMatches = 500'000;
    Edits found;
    if (query.pattern.isEmpty())
        return found;
    auto options = QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchesCase);
    const QRegularExpression expression(
        query.isRegularExpression ? query.pattern : plainPattern(query.pattern), options);
    if (!expression.isValid())
        return fail(ErrorCode::BadInput,
                    Tr::tr("Not a regular expression: %1").arg(expression.errorString()));

    QRegularExpressionMatchIterator matches = expression.globalMatch(text);
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        const Range range{match.capturedStart(), match.capturedEnd()};
        if (query.wholeWords && (splitsWord(text, range.start) || splitsWord(text, range.end)))
            continue;
        if (found.size() == mostMatches)
            return fail(ErrorCode::BadInput, Tr::tr("More than %L1 matches").arg(mostMatches));
        found.append(
            {range, query.isRegularExpression ? expand(query.replacement, match) : query.replacement});
    }
    // Otherwise Replace All would stop part of the way, and not say so.
    if (query.isRegularExpression && !matches.isValid())
        return fail(ErrorCode::BadInput,
                    Tr::tr("This expression is too costly to match against the whole text"));
    return found;
}

std::optional<Range> findNearest(QStringView text, QStringView words, qsizetype position)
{
    position = std::clamp<qsizetype>(position, 0, text.size());
    const qsizetype after = text.indexOf(words, position);
    const qsizetype before = text.lastIndexOf(words, position);
    if (words.isEmpty() || (after < 0 && before < 0))
        return {};
    return wholeOf(words).shifted(
        before < 0 || (after >= 0 && after - position < position - before) ? after : before);
}

} // namespace stet

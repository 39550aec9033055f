#include "review/filters/praisefilter.h"

#include "base/resource.h"
#include "manuscript/advisor.h"

#include <QRegularExpression>

namespace stet {
namespace {

QRegularExpression patternOf(const QString &name)
{
    QStringList patterns;
    for (const QString &line : resourceLines("review/praise.txt")) {
        if (line.section(u':', 0, 0) == name)
            patterns.append(line.section(u' ', 1));
    }
    return QRegularExpression(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption);
}

} // namespace

NoteFilter::Outcome PraiseFilter::judge(const Note &note) const
{
    static const QRegularExpression settled = patternOf("settled");
    static const QRegularExpression approving = patternOf("approving");
    static const QRegularExpression reserved = patternOf("reserved");
    static const QRegularExpression contrast(R"(\b(but|however|except)\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (note.source != Source::Model || !note.edits.isEmpty() || !note.proposal.isEmpty()
        || note.author == theContinuityEditor)
        return Outcome::Pass;
    const QString said = QString(note.reason).replace(u'’', u'\'');
    const bool isPraise = said.contains(settled) ? !said.contains(contrast)
                                                 : said.contains(approving) && !said.contains(reserved);
    return isPraise ? Outcome::Drop : Outcome::Pass;
}

} // namespace stet

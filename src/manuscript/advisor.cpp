#include "manuscript/advisor.h"

#include "base/resource.h"
#include "base/tr.h"
#include "manuscript/frontmatter.h"
#include "manuscript/note.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace stet {

Result<Advisor> parseAdvisor(const QString &id, QStringView file)
{
    static const QRegularExpression hexColour("^#[0-9a-fA-F]{6}$");
    file = file.trimmed();
    const FrontMatter head = readHeader(file);
    Advisor advisor{.id = id,
                    .name = head.fields.value("name"),
                    .badge = head.fields.value("badge"),
                    .colour = head.fields.value("colour", head.fields.value("color", "#5f6670")),
                    .summary = head.fields.value("summary"),
                    .instructions = file.sliced(head.range.end).trimmed().toString()};
    const auto underline = underlineNames.parse(head.fields.value("underline", "solid"));

    // A copy of the Proofreader's file may be older than this field.
    const QString reports =
        head.fields.value("reports", id == theProofreader ? QString("everything") : QString()).toLower();
    advisor.reportsEverything = reports == u"everything";

    if (advisor.name.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("It has no “name:” between the two “---” lines at its top."));
    if (advisor.instructions.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("It has no instructions after the second “---” line."));
    if (!hexColour.match(advisor.colour).hasMatch())
        return fail(ErrorCode::BadInput,
                    Tr::tr("Its colour, “%1”, is not of the form #rrggbb.").arg(advisor.colour));
    if (!underline)
        return fail(
            ErrorCode::BadInput,
            Tr::tr("Its underline, “%1”, is not one that Stet draws.").arg(head.fields.value("underline")));

    advisor.underline = *underline;
    if (advisor.badge.isEmpty())
        advisor.badge = snapToGraphemes(advisor.name, {0, 1}).of(advisor.name).toString().toUpper();
    return advisor;
}

QString writeAdvisor(const Advisor &advisor)
{
    return QString("---\nname: \"%1\"\nbadge: \"%2\"\ncolour: \"%3\"\nunderline: %4\nsummary: "
                   "\"%5\"\nreports: %6\n---\n%7\n")
        .arg(advisor.name.simplified(), advisor.badge.simplified(), advisor.colour,
             underlineNames[advisor.underline], advisor.summary.simplified(),
             advisor.reportsEverything ? u"everything" : u"what matters most",
             advisor.instructions.trimmed());
}

QString advisorIdFor(const QString &name)
{
    constexpr qsizetype longestId = 40;
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    const QString id = name.normalized(QString::NormalizationForm_C)
                           .toLower()
                           .split(gap, Qt::SkipEmptyParts)
                           .join(u'_')
                           .left(longestId);
    return id.isEmpty() || id == theWriter || id == theAskPanel ? id + "advisor" : id;
}

const Advisors &builtinAdvisors()
{
    static const Advisors advisors = [] {
        Advisors all;
        for (const QString &id : resourceLines("advisors/order.txt"))
            all.append(parseAdvisor(id, resourceText("advisors/" + id + ".md")).value());
        return all;
    }();
    return advisors;
}

const Advisor *findAdvisor(const Advisors &advisors, QStringView id)
{
    const auto found =
        std::ranges::find_if(advisors, [id](const Advisor &advisor) { return advisor.id == id; });
    return found == advisors.end() ? nullptr : &*found;
}

QStringList advisorIds(const Advisors &advisors)
{
    QStringList ids;
    for (const Advisor &advisor : advisors)
        ids.append(advisor.id);
    return ids;
}

QString advisorBriefs(const Advisors &advisors, bool isTerse)
{
    QStringList briefs;
    for (const Advisor &advisor : advisors) {
        const bool usesSummary = isTerse && !advisor.summary.isEmpty();
        briefs.append(fillTemplate(resourceText("prompts/advisor.md"),
                                   {{"name", advisor.name},
                                    {"id", advisor.id},
                                    {"brief", usesSummary ? advisor.summary : advisor.instructions}}));
    }
    return briefs.join("\n\n");
}

Result<Advisors> choosePanel(const Advisors &available, QStringList ids)
{
    ids.removeDuplicates();
    const QString choices = Tr::tr("Choose from: %1.").arg(advisorIds(available).join(u", "));
    Advisors panel;
    for (const QString &id : std::as_const(ids)) {
        const Advisor *advisor = findAdvisor(available, id);
        if (!advisor)
            return fail(ErrorCode::BadInput, Tr::tr("There is no advisor called “%1”.").arg(id), choices);
        panel.append(*advisor);
    }
    if (panel.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("A review needs at least one advisor."), choices);
    if (panel.size() > largestPanel) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("A panel has at most %1 advisors, and this one would have %2.")
                        .arg(largestPanel)
                        .arg(panel.size()),
                    Tr::tr("Leave one out, or review twice."));
    }
    return panel;
}

} // namespace stet

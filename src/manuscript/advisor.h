#pragma once

#include "base/names.h"
#include "base/result.h"

#include <QList>

namespace stet {

/// How an advisor's marks are drawn, so that colour is never the only sign.
enum class Underline { Solid, Dashed, Dotted, DashDot, Thick, LongDash };
inline constexpr auto underlineNames =
    enumNames<Underline>("solid", "dashed", "dotted", "dash-dot", "thick", "long-dash");

/// One voice of the panel. docs/advisors.md describes its file.
struct Advisor {
    QString id;
    QString name;
    QString badge;  ///< An initial or two, or an emoji.
    QString colour; ///< As `#rrggbb`.
    Underline underline = Underline::Solid;
    QString summary; ///< One line, for menus and for prompts with little room.
    QString instructions;
    bool reportsEverything = false; ///< Otherwise only what matters most, up to an allowance.

    friend bool operator==(const Advisor &, const Advisor &) = default;
};

using Advisors = QList<Advisor>;

inline constexpr qsizetype largestPanel = 6;
inline constexpr QLatin1StringView theProofreader("proofreader");
inline constexpr QLatin1StringView theContinuityEditor("continuity_editor");
inline constexpr QLatin1StringView theDevelopmentalEditor("developmental_editor");

[[nodiscard]] Result<Advisor> parseAdvisor(const QString &id, QStringView file);

/// The file that parseAdvisor() reads back.
[[nodiscard]] QString writeAdvisor(const Advisor &advisor);

/// An id, which is also a file's name: letters and digits in lower case, with `_` between words.
[[nodiscard]] QString advisorIdFor(const QString &name);

/// The advisors that come with Stet, in the order in which they are offered.
[[nodiscard]] const Advisors &builtinAdvisors();

[[nodiscard]] const Advisor *findAdvisor(const Advisors &advisors, QStringView id);
[[nodiscard]] QStringList advisorIds(const Advisors &advisors);

/// Tells a model who they are. If `isTerse`, a summary stands in for an advisor's instructions.
[[nodiscard]] QString advisorBriefs(const Advisors &advisors, bool isTerse);

/// The advisors with these ids, each once. Fails for an unknown id, for none and for too many.
[[nodiscard]] Result<Advisors> choosePanel(const Advisors &available, QStringList ids);

} // namespace stet

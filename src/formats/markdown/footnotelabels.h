#pragma once

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace stet {

/// The `[^label]:` that opens a footnote's text. The label is its first group.
[[nodiscard]] inline QRegularExpressionMatch matchFootnoteLabel(QStringView block)
{
    static const QRegularExpression label(R"(^\[\^([^\s\[\]]{1,100})\]:)");
    return label.match(block.left(104).toString());
}

/// Which footnote a mark means, where chapters number their own: the nearest after it, or else the last.
class FootnoteLabels {
public:
    void define(const QString &label, qsizetype position) { m_definitions[label].append(position); }

    /// A label that no other footnote has, or none if nothing defines it.
    [[nodiscard]] QString at(const QString &label, qsizetype position) const
    {
        const QList<qsizetype> all = m_definitions.value(label);
        if (all.isEmpty())
            return {};
        const qsizetype index =
            std::min<qsizetype>(std::ranges::lower_bound(all, position) - all.begin(), all.size() - 1);
        return index == 0 ? label : label + u':' + QString::number(index + 1);
    }

private:
    QHash<QString, QList<qsizetype>> m_definitions;
};

} // namespace stet

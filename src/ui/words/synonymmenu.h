#pragma once

#include "checks/thesaurus.h"
#include "ui/window/windowparts.h"

namespace stet {

/// Offers other words for the one at the caret, or under the mouse.
class SynonymMenu final : public QObject {
    Q_OBJECT

public:
    explicit SynonymMenu(const WindowParts &parts);

private:
    /// The selection if `position` is in it, or else the word there.
    [[nodiscard]] Range wordsAt(qsizetype position) const;
    void popUp();
    void lookUp(QMenu &menu, Range words);
    void fill(QMenu &menu, const QList<Sense> &senses, Range words);
    void replace(Range words, QString synonym);

    const WindowParts &m_parts;
};

} // namespace stet

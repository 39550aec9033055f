#pragma once

#include "ui/editor/proseview.h"
#include "workspace/analysis/livespelling.h"

namespace stet {

/// Draws a wavy line under each misspelling on screen, except the word that is still being typed.
class Squiggles final : public QObject, private Decoration {
public:
    /// The view must outlive this.
    Squiggles(ProseView &view, const Document &document, LiveSpelling &spelling);
    ~Squiggles() override;

private:
    void paint(QPainter &painter, const ProseView &view, Range visible) const override;
    void leaveTypedWord();

    ProseView &m_view;
    LiveSpelling &m_spelling;
    std::optional<qsizetype> m_typedTo;
};

} // namespace stet

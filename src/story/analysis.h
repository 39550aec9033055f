#pragma once

#include "base/once.h"
#include "checks/pacing.h"
#include "manuscript/cast.h"
#include "manuscript/chapterlist.h"

#include <memory>

namespace stet {

/// All that code alone can tell about one version of a text. Each part is worked out once, by whoever first
/// asks for it, and never changes. That takes long in a book, so ask from a BackgroundJob first.
class Analysis {
public:
    /// `name` serves as the title if the text has none.
    explicit Analysis(QString text, Syntax syntax = Syntax::Markdown, QString name = {}, CastEdits edits = {},
                      Comments comments = Comments::Withheld)
        : m_text(std::move(text)),
          m_syntax(syntax),
          m_name(std::move(name)),
          m_castEdits(std::move(edits)),
          m_comments(comments)
    {
    }

    /// These cost nothing.
    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const CastEdits &castEdits() const { return m_castEdits; }
    [[nodiscard]] Comments comments() const { return m_comments; }

    [[nodiscard]] const Manuscript &manuscript() const;
    [[nodiscard]] const ChapterList &chapters() const;
    [[nodiscard]] const Cast &cast() const;
    [[nodiscard]] const QList<Pace> &paces() const;

private:
    QString m_text;
    Syntax m_syntax;
    QString m_name;
    CastEdits m_castEdits;
    Comments m_comments;
    mutable Once<Manuscript> m_manuscript;
    mutable Once<ChapterList> m_chapters;
    mutable Once<Cast> m_cast;
    mutable Once<QList<Pace>> m_paces;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace stet

#pragma once

#include "ui/widgets/columnchart.h"
#include "workspace/analysis/liveoverview.h"

namespace stet {

/// A chart with a column for each chapter. All such charts of one width have their columns in line.
class ChapterChart : public ColumnChart {
    Q_OBJECT

public:
    [[nodiscard]] QRectF columnOf(qsizetype chapter) const override;

protected:
    explicit ChapterChart(const LiveOverview &overview);

    [[nodiscard]] qsizetype count() const override { return m_overview.chapters().size(); }
    [[nodiscard]] qsizetype indexAt(QPointF point) const override;
    [[nodiscard]] const LiveOverview &overview() const { return m_overview; }
    [[nodiscard]] QRect plot() const;

    /// A chapter's column between two heights, with its edges on whole pixels and a gap if there is room.
    [[nodiscard]] QRectF barOf(qsizetype chapter, qreal top, qreal bottom) const;

private:
    const LiveOverview &m_overview;
};

/// A bar for each chapter, as tall as it has words, and filled as far as they are dialogue.
class PacingChart final : public ChapterChart {
    Q_OBJECT

public:
    explicit PacingChart(const LiveOverview &overview);

    [[nodiscard]] QSize sizeHint() const override { return {280, 170}; }

protected:
    void paintPlot(QPainter &painter) const override;
};

/// A row for each of the cast, with a mark in their chapters that is taller the more they are in evidence.
class PresenceChart final : public ChapterChart {
    Q_OBJECT

public:
    static constexpr qsizetype mostRows = 40;

    explicit PresenceChart(const LiveOverview &overview);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintPlot(QPainter &painter) const override;
};

} // namespace stet

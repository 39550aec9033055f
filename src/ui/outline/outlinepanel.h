#pragma once

#include "document/notes/cardmodel.h"
#include "ui/widgets/surface.h"
#include "workspace/analysis/liveoverview.h"

#include <QAbstractListModel>
#include <QListView>

namespace stet {

/// The outline's entries, each with its words and its open notes.
class OutlineModel final : public QAbstractListModel {
    Q_OBJECT

public:
    OutlineModel(const LiveAnalysis &analysis, const CardModel &cardModel);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    [[nodiscard]] qsizetype startOf(const QModelIndex &index) const;

    /// The innermost entry that holds the position.
    [[nodiscard]] QModelIndex indexAt(qsizetype position) const;

private:
    void reload();
    [[nodiscard]] const OutlineEntry &entryAt(int row) const { return m_analysis.outline()[row + m_skipped]; }

    const LiveAnalysis &m_analysis;
    const CardModel &m_cardModel;
    QStringList m_numbers; ///< For each entry.
    int m_rows = 0;
    int m_skipped = 0; ///< A lone title holds everything, and would only push the rest to the right.
};

class OutlinePanel final : public Surface {
    Q_OBJECT

public:
    OutlinePanel(const LiveAnalysis &analysis, const CardModel &cardModel, LiveOverview &overview);

    void followCaret(qsizetype position);

signals:
    void chosen(qsizetype position);

private:
    [[nodiscard]] QWidget *makeCastSection(LiveOverview &overview);

    OutlineModel m_model;
    QListView *m_list;
    qsizetype m_caret = 0;
};

} // namespace stet

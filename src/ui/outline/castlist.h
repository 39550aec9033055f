#pragma once

#include "workspace/analysis/liveoverview.h"

#include <QAbstractListModel>
#include <QListView>

class QMenu;

namespace stet {

/// The cast, each with the number of their chapters. Setting a name renames, or merges with whoever has it.
class CastModel final : public QAbstractListModel {
    Q_OBJECT

public:
    explicit CastModel(LiveOverview &overview);

    [[nodiscard]] const Cast &cast() const { return m_cast; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    void reload();

    LiveOverview &m_overview;
    Cast m_cast;
};

/// The cast in the outline, where the writer can correct it.
class CastList final : public QListView {
    Q_OBJECT

public:
    explicit CastList(LiveOverview &overview);

    /// The commands for the current member, if there is one, and for the whole cast.
    void fillMenu(QMenu &menu);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

signals:
    void chosen(const stet::CastMember &member);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void askForName();

    LiveOverview &m_overview;
    CastModel m_model;
};

} // namespace stet

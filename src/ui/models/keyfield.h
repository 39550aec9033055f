#pragma once

#include "workspace/models/modelservice.h"

#include <QWidget>

namespace Ui {
class KeyField;
}

namespace stet {

/// Takes a server's API key, tests it, and saves it. A saved key is never shown again.
class KeyField final : public QWidget {
    Q_OBJECT

public:
    explicit KeyField(ModelService &models);
    ~KeyField() override;

    /// A key typed for another server is dropped.
    void setServer(const ModelChoice &server, bool needsKey);

    [[nodiscard]] bool hasUnsavedKey() const;
    void testAndSave();

signals:
    void keyChanged();

private:
    void save(const QString &key);
    void remove();
    void showPlace();
    void showProblem(const Error &error);

    std::unique_ptr<Ui::KeyField> m_ui;
    ModelService &m_models;
    ModelChoice m_server;
    bool m_needsKey = false;
    JobPtr<QList<ListedModel>> m_test;
    JobPtr<void> m_storing;
};

} // namespace stet

#pragma once

#include "llm/endpoint.h"

namespace stet {

/// Gathers every page of a provider's list, and asks about each model whose kind the list leaves open.
class ListJob final : public Job<QList<ListedModel>> {
public:
    ListJob(std::shared_ptr<Endpoint> endpoint, Catalogue catalogue, ModelKind kind);

private:
    void fetchPage(const QString &page);
    void takePage(const Result<QJsonObject> &body);
    void describeNext();

    std::shared_ptr<Endpoint> m_endpoint;
    Catalogue m_catalogue;
    ModelKind m_kind;
    QStringList m_pages;
    QList<ModelPage::Entry> m_undecided;
    QList<ListedModel> m_models;
    JobPtr<QJsonObject> m_fetch;
};

} // namespace stet

#include "llm/listjob.h"

namespace stet {

ListJob::ListJob(std::shared_ptr<Endpoint> endpoint, Catalogue catalogue, ModelKind kind)
    : m_endpoint(std::move(endpoint)), m_catalogue(std::move(catalogue)), m_kind(kind)
{
    fetchPage({});
}

void ListJob::fetchPage(const QString &page)
{
    m_pages.append(page);
    m_fetch = m_endpoint->fetch(m_endpoint->adapter->listRequest(page));
    m_fetch->onFinished(this, [this](const Result<QJsonObject> &body) { takePage(body); });
}

void ListJob::takePage(const Result<QJsonObject> &body)
{
    constexpr qsizetype mostPages = 100;
    if (!body) {
        finish(fail(body.error()));
        return;
    }
    const auto page = m_endpoint->adapter->readList(*body);
    if (!page) {
        finish(fail(strangeServerError(m_endpoint->choice, 200)));
        return;
    }
    m_undecided += page->entries;
    if (page->next.isEmpty() || m_pages.contains(page->next) || m_pages.size() == mostPages)
        describeNext();
    else
        fetchPage(page->next);
}

void ListJob::describeNext()
{
    for (; !m_undecided.isEmpty(); m_undecided.removeFirst()) {
        const auto &[model, kind] = m_undecided.constFirst();
        const auto question = m_endpoint->adapter->describeRequest(model.name);
        if (!kind && question && !model.isForwarded) {
            m_fetch = m_endpoint->fetch(*question);
            m_fetch->onFinished(this, [this](const Result<QJsonObject> &body) {
                const Description said = m_endpoint->adapter->readDescription(body.value_or(QJsonObject()));
                m_undecided.first().kind = said.kind.value_or(ModelKind::Chat);
                m_undecided.first().model.isForwarded = said.isForwarded;
                describeNext();
            });
            return;
        }
        const bool isUsable =
            m_kind != ModelKind::Chat || m_catalogue.isChatModel(m_endpoint->choice.provider, model.name);
        if (kind.value_or(ModelKind::Chat) == m_kind && isUsable && !model.name.isEmpty())
            m_models.append(model);
    }
    finish(m_models);
}

} // namespace stet

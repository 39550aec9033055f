#include "rewrite/deliberationjob.h"

#include "llm/json/jsonvalues.h"

namespace stet::rewrite {

DeliberationJob::DeliberationJob(Caller call, const Requests &requests, Proposal draft)
    : m_call(std::move(call)), m_requests(requests), m_draft(std::move(draft))
{
    ask(requests.critic(m_draft), tr("The critic was not heard. %1"), &DeliberationJob::readCritic);
    ask(requests.simulator(m_draft), tr("The simulated reader was not heard. %1"),
        &DeliberationJob::readSimulator);
    ask(requests.perspectives(m_draft), tr("The panel was not heard. %1"),
        &DeliberationJob::readPerspectives);
}

void DeliberationJob::ask(const ChatRequest &request, const QString &failure, Reader read)
{
    // Each warning has its place, so that the result does not depend on which call ends first.
    const qsizetype place = m_findings.warnings.size();
    m_findings.warnings.emplaceBack();
    m_calls.push_back(m_call(request));
    m_calls.back()->onFinished(this, [this, failure, read, place](const Result<QJsonObject> &reply) {
        if (reply)
            (this->*read)(*reply);
        else
            m_findings.warnings[place] = failure.arg(reply.error().message);
        if (++m_answered == m_calls.size())
            proceed();
    });
}

void DeliberationJob::proceed()
{
    if (std::exchange(m_isWeighing, true)) {
        m_findings.warnings.removeAll(QString());
        finish(m_findings);
        return;
    }
    emit weighing();
    ask(m_requests.hindsight(m_draft, m_findings),
        tr("The findings were not weighed, so this is the first draft. %1"), &DeliberationJob::readHindsight);
}

void DeliberationJob::readCritic(const QJsonObject &reply)
{
    m_findings.faults = readTexts(reply[u"faults"]);
}

void DeliberationJob::readSimulator(const QJsonObject &reply)
{
    m_findings.readerView = {readText(reply[u"takeaway"]), readTexts(reply[u"misreadings"])};
}

void DeliberationJob::readPerspectives(const QJsonObject &reply)
{
    const QList<QJsonValue> views = valuesOf(reply[u"views"]);
    QStringList silent;
    for (const Advisor &advisor : m_requests.panel()) {
        const auto view = std::ranges::find_if(views, [&](const QJsonValue &each) {
            const QString speaker = each[u"advisor"].toString().toLower();
            return (speaker == advisor.id || speaker == advisor.name.toLower())
                   && !readText(each[u"view"]).isEmpty();
        });
        if (view != views.end())
            m_findings.views.append({advisor.name, readText((*view)[u"view"])});
        else
            silent.append(advisor.name);
    }
    if (!silent.isEmpty())
        m_findings.warnings.append(tr("The model gave no view for %1.").arg(silent.join(", ")));
}

void DeliberationJob::readHindsight(const QJsonObject &reply)
{
    const bool revises = reply[u"verdict"].toString().toLower() == u"revise";
    m_findings.hindsight = {revises, readText(reply[u"reason"]),
                            revises ? readTexts(reply[u"orders"]) : QStringList()};
}

} // namespace stet::rewrite

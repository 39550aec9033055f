#include "ask/askjob.h"
#include "base/chainedjob.h"
#include "text/words.h"

namespace stet::ask {
namespace {

class PreviewJob final : public Job<SendPreview> {
public:
    PreviewJob(const Inquiry &inquiry, const Study &study, const ModelInfo &model)
        : m_requests(inquiry, study, model),
          m_toolbox({study.analysis, inquiry.notes, {.index = inquiry.services.index}}, false),
          m_preview(SendPreview::to(inquiry.services.client->choice(), model))
    {
        if (study.question->doubt() || !m_requests.check()) { // Then nothing would be sent.
            finish(m_preview);
            return;
        }
        const memory::Turns turns = inquiry.conversation.turns();
        m_recalling = memory::recall(turns, inquiry.conversation.summary, m_requests.memoryBudget(),
                                     *memory::makeSummarizer({}));
        m_recalling->onFinished(this, [this, study, turns](const Result<memory::Recollection> &recollection) {
            m_requests.remember(*recollection, turns);
            m_gathering = std::make_unique<GatherJob>(study, m_requests, m_toolbox, nullptr);
            m_gathering->onFinished(this, [this](const Result<Evidence> &evidence) { conclude(*evidence); });
        });
    }

private:
    void conclude(const Evidence &evidence)
    {
        constexpr qint64 usualAnswer = 400;
        const Prompt answering = m_requests.answering(evidence).prompt;
        if (m_requests.usesTools()) {
            // There is usually a second round, with the results.
            const ChatRequest gathering = m_requests.gathering();
            const qint64 size = m_requests.limit() - m_requests.roomAfter(gathering);
            m_preview.add(gathering.prompt,
                          {.input = 2 * size + estimateTokens(evidence.text()), .output = usualAnswer / 2},
                          m_requests.model());
        }
        m_preview.add(answering, {.input = answering.estimatedTokens(), .output = usualAnswer},
                      m_requests.model());
        m_preview.words = countWords(evidence.text());
        finish(m_preview);
    }

    Requests m_requests;
    Toolbox m_toolbox;
    SendPreview m_preview;
    JobPtr<memory::Recollection> m_recalling;
    JobPtr<Evidence> m_gathering;
};

} // namespace

JobPtr<SendPreview> previewAsking(const Inquiry &inquiry)
{
    return chain<Study, SendPreview>(study(inquiry), [inquiry](const Study &studied) {
        return chain<ModelInfo, SendPreview>(inquiry.services.client->describe(),
                                             [inquiry, studied](const ModelInfo &model) {
                                                 return std::make_unique<PreviewJob>(inquiry, studied, model);
                                             });
    });
}

} // namespace stet::ask

#include "story/embeddings.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"

#include <QtEndian>

#include <cmath>
#include <numeric>

namespace stet {
namespace {

QByteArray packVector(const QList<float> &vector)
{
    QByteArray bytes(vector.size() * qsizetype(sizeof(float)), Qt::Uninitialized);
    qToLittleEndian<float>(vector.constData(), vector.size(), bytes.data());
    return bytes;
}

QList<float> unpackVector(const QByteArray &bytes)
{
    QList<float> vector(bytes.size() / qsizetype(sizeof(float)));
    qFromLittleEndian<float>(bytes.constData(), vector.size(), vector.data());
    return vector;
}

class NearnessJob final : public Job<Nearness> {
public:
    NearnessJob(ModelContext context, QStringList texts, const QString &query)
        : m_work(std::move(context)),
          m_texts(std::move(texts)),
          m_kind("embedding/" + m_work.client->choice().model)
    {
        // An alias may stand for a model elsewhere, to which the writer has not agreed to send a book.
        m_embedding =
            chain<ModelInfo, Embeddings>(m_work.client->describe(), [this, query](const ModelInfo &model) {
                m_kind += model.passagePrefix; // Vectors made without it are not alike.
                if (!model.isForwarded)
                    return embed({query}, EmbedRequest::Role::Query);
                return ready<Embeddings>(
                    fail(ErrorCode::Forbidden, Tr::tr("The embedding model does not run on this server.")));
            });
        m_embedding->onFinished(this, [this](const Result<Embeddings> &vectors) {
            if (vectors)
                load(vectors->first());
            else
                finish(fail(vectors.error()));
        });
    }

private:
    [[nodiscard]] JobPtr<Embeddings> embed(const QStringList &texts, EmbedRequest::Role role) const
    {
        return m_work.client->embed({m_work.runId, texts, Priority::Foreground, role});
    }

    void load(const QList<float> &query)
    {
        m_query = query;
        m_kind += u'/' + QString::number(query.size());
        m_loading = chain<ResultCache::Entries, QByteArrayList>(
            m_work.cache->load(m_kind), [this](const ResultCache::Entries &entries) {
                return inBackground<QByteArrayList>([entries, texts = m_texts] {
                    const QHash<QByteArray, QByteArray> stored(entries.begin(), entries.end());
                    QByteArrayList vectors;
                    for (const QString &text : texts)
                        vectors.append(stored.value(fingerprint({text})));
                    return vectors;
                });
            });
        m_loading->onFinished(this, [this](const Result<QByteArrayList> &vectors) {
            constexpr qsizetype mostAtOnce = 512;
            m_vectors = vectors.value_or(QByteArrayList(m_texts.size()));
            for (qsizetype i = 0; i < m_texts.size() && m_wanted.size() < mostAtOnce; ++i) {
                if (m_vectors[i].isEmpty())
                    m_wanted.append(i);
            }
            embedFrom(0);
        });
    }

    void embedFrom(qsizetype done)
    {
        constexpr qsizetype batchSize = 32;
        QStringList texts;
        for (const qsizetype index : m_wanted.mid(done, batchSize))
            texts.append(m_texts[index]);
        if (texts.isEmpty()) {
            rank();
            return;
        }
        m_work.report(Tr::tr("Indexing passage %L1 of %L2").arg(done + 1).arg(m_wanted.size()));
        m_embedding = embed(texts, EmbedRequest::Role::Passage);
        m_embedding->onFinished(this, [this, texts, done](const Result<Embeddings> &vectors) {
            if (!vectors) {
                finish(fail(vectors.error()));
                return;
            }
            ResultCache::Entries entries;
            for (qsizetype i = 0; i < texts.size(); ++i)
                entries.append(
                    {fingerprint({texts[i]}), m_vectors[m_wanted[done + i]] = packVector(vectors->at(i))});
            m_work.cache->save(m_kind, entries);
            embedFrom(done + texts.size());
        });
    }

    void rank()
    {
        m_ranking = inBackground<Nearness>([vectors = m_vectors, query = m_query] {
            Nearness nearness;
            QList<double> cosines(vectors.size());
            for (qsizetype i = 0; i < vectors.size(); ++i) {
                if (vectors[i].size() == query.size() * qsizetype(sizeof(float)))
                    cosines[nearness.order.emplace_back(i)] = cosineOf(query, unpackVector(vectors[i]));
            }
            std::ranges::stable_sort(nearness.order, std::greater(), [&](qsizetype i) { return cosines[i]; });
            nearness.missing = vectors.size() - nearness.order.size();
            return nearness;
        });
        m_ranking->onFinished(this, [this](Result<Nearness> nearness) { finish(std::move(nearness)); });
    }

    ModelContext m_work;
    QStringList m_texts;
    QString m_kind;
    QList<float> m_query;
    QByteArrayList m_vectors; ///< For each text; empty while it has none.
    QList<qsizetype> m_wanted;
    JobPtr<Embeddings> m_embedding;
    JobPtr<QByteArrayList> m_loading;
    JobPtr<Nearness> m_ranking;
};

} // namespace

double cosineOf(const QList<float> &a, const QList<float> &b)
{
    const auto dot = [](const QList<float> &x, const QList<float> &y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const double cosine = dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
    return std::isfinite(cosine) ? cosine : 0;
}

JobPtr<Nearness> rankByMeaning(const ModelContext &context, const QStringList &texts, const QString &query)
{
    return std::make_unique<NearnessJob>(context, texts, query);
}

} // namespace stet

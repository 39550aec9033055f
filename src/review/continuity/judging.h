#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"
#include "manuscript/advisor.h"
#include "manuscript/note.h"

#include <QJsonObject>

namespace stet {

/// Two passages, as a model is asked to judge them. It sees the text itself, and not what was recorded of it.
struct ContinuityCase {
    struct Side {
        Range range;
        QString words; ///< Without what is withheld.
        QString context;
        QString chapter;
        QString remark; ///< From when it holds, or the writer's correction.
    };

    QString subject;
    QString writersNote;
    Side earlier;
    Side later;

    /// Of all that bears on the ruling, so that it outlasts an edit anywhere else.
    [[nodiscard]] QByteArray key() const;
    [[nodiscard]] QString text(qsizetype number) const;
};
using ContinuityCases = QList<ContinuityCase>;

struct Ruling {
    bool isContradiction = false;
    QString reason;
    QString noteId = newId();

    [[nodiscard]] QByteArray pack() const;
    [[nodiscard]] static std::optional<Ruling> unpack(const QByteArray &bytes);
};

inline constexpr qint64 usualRulingTokens = 80;

/// How many of the cases, from the first, go into one request. At least one.
[[nodiscard]] qsizetype batchSizeOf(const ContinuityCases &cases, const Advisor &editor,
                                    const ModelInfo &model);
[[nodiscard]] ChatRequest judgingRequest(const ContinuityCases &cases, const Advisor &editor,
                                         const ModelInfo &model);
/// By the index of their case. One that the model passed over is absent.
[[nodiscard]] QMap<qsizetype, Ruling> readRulings(const QJsonObject &reply, qsizetype cases);

} // namespace stet

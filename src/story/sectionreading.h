#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"
#include "story/analysis.h"
#include "story/fact.h"
#include "story/sections.h"

#include <QJsonObject>

namespace stet {

/// What a model has recorded of one section. The ranges of its facts count from the section's start. As
/// it is stored, their words lack what the model was not shown.
struct SectionReading {
    struct Naming {
        QString name;
        QStringList otherNames;
        SubjectKind kind = SubjectKind::Person;
    };

    QString summary;
    QString when;
    QStringList threads;
    QList<Naming> namings;
    QList<Fact> facts;
    int dropped = 0; ///< Facts whose quotation could not be placed.
    QString model;
    QList<qint64> paragraphs; ///< A hash of each, by which the section is found again after an edit.

    /// Takes in the reading of a further part of the same section.
    void append(const SectionReading &next);

    [[nodiscard]] QByteArray pack() const;
    [[nodiscard]] static std::optional<SectionReading> unpack(const QByteArray &bytes);
};

/// The same for every model, so that what one has read serves all. Each is stored under its section's text.
/// What was read with private comments is kept apart, since any word of it may have come from one.
[[nodiscard]] QString storyCacheKind(Comments comments);

/// The names and threads of earlier sections, for the model to keep to.
struct KnownNames {
    QStringList subjects;
    QStringList threads;
};

/// The most text that one request to this model can carry.
[[nodiscard]] qint64 readingRoomOf(const ModelInfo &model);
[[nodiscard]] qint64 usualReadingTokens(const Section &part);
[[nodiscard]] ChatRequest readingRequest(const Analysis &analysis, const Section &part,
                                         const KnownNames &known, const ModelInfo &model);

/// `reply` is about `part` of the `section`, and may lack any field. A fact is dropped unless its quotation
/// stands in one place there, word for word, and another name unless the text uses it.
[[nodiscard]] SectionReading readingFrom(const QJsonObject &reply, const Manuscript &manuscript, Range part,
                                         Range section);

} // namespace stet

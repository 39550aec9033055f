#pragma once

#include "ask/conversation.h"
#include "manuscript/brief.h"
#include "memory/recall.h"

namespace stet::ask {

/// A question, with everything that its answer may draw on.
struct Inquiry {
    QString runId = newId();
    QString question;
    Conversation conversation;

    AnalysisPtr analysis;
    QList<Note> notes;
    Brief brief;
    qsizetype caret = -1;

    /// For each whole request: instructions, tools, conversation and evidence. 0 tokens follows the model's
    /// context.
    memory::Budget budget;
    memory::SummarizerSetup summarizer;
    bool isSequential = false;
    Services services;
};

/// The manuscript and the question, read.
struct Study {
    AnalysisPtr analysis;
    std::shared_ptr<const Question> question;
};

/// Reads on another thread. A reply such as "Book Two" to Stet's own question is taken as the question
/// before. Fails if either is empty.
[[nodiscard]] JobPtr<Study> study(const Inquiry &inquiry);

} // namespace stet::ask

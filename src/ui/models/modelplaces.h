#pragma once

#include "llm/catalogue.h"
#include "llm/listedmodel.h"

namespace stet {

/// A page of the model dialog: one place where a model can run.
struct ModelPlace {
    Provider provider;
    ModelKind kind;
    QString title;
    QString intro;
    QString address; ///< A preset's. Otherwise it is the provider's own, if that has one.
    bool needsKey = false;

    /// `typed`, or the usual address if nothing is.
    [[nodiscard]] Result<QUrl> resolve(const QString &typed) const
    {
        return resolveBaseUrl(provider, typed.trimmed().isEmpty() ? address : typed);
    }
};

/// In the dialog's order. The last of the compatible servers is any other.
[[nodiscard]] QList<ModelPlace> modelPlaces(const Catalogue &catalogue);

} // namespace stet

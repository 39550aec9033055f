#pragma once

#include <QString>

namespace stet {

enum class ModelKind { Chat, Embedding };

/// An entry of a provider's own list of models.
struct ListedModel {
    QString name;
    QString title;            ///< The provider's name for people, if it has one.
    qint64 bytes = 0;         ///< Its size on the server's disk, if the server says.
    bool isForwarded = false; ///< The server passes its requests on to another computer.

    friend bool operator==(const ListedModel &, const ListedModel &) = default;
};

} // namespace stet

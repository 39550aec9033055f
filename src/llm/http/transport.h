#pragma once

#include "llm/access.h"
#include "llm/http/httpjob.h"

#include <QNetworkAccessManager>
#include <QUrlQuery>

namespace stet {

using HttpHeaders = QList<std::pair<QByteArray, QByteArray>>;

struct HttpRequest {
    QString path;    ///< Under the server's base address, with a leading slash.
    QByteArray body; ///< JSON to post. Without it the request is a GET.
    QUrlQuery query;
    std::chrono::seconds patience{20};
    bool isFromRoot = false; ///< The path takes the place of that of the base address.
};

/// Stet's only door to the network. It opens on one server, and only as far as checkAccess() allows.
class Transport {
public:
    /// `headers` go with every request.
    Transport(Clock &clock, ModelChoice choice, Access access, HttpHeaders headers);

    [[nodiscard]] std::unique_ptr<HttpJob> send(const HttpRequest &request, HttpJob::Sink sink = {});

    /// Whether send() would send.
    [[nodiscard]] Result<void> permission() const;

    /// Ends every request under way, and refuses all later ones.
    void shut(const Error &why);

    /// Servers echo keys in their errors.
    [[nodiscard]] QString withoutKey(QString text) const;

private:
    Clock &m_clock;
    ModelChoice m_choice;
    Access m_access;
    HttpHeaders m_headers;
    std::optional<Error> m_shutBy;
    QList<QPointer<HttpJob>> m_underWay;
    QNetworkAccessManager m_network;
};

} // namespace stet

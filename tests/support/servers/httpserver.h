#pragma once

#include <QHash>
#include <QTcpServer>
#include <QTimer>
#include <QUrl>

class QTcpSocket;

namespace stet::test {

using Headers = QHash<QByteArray, QByteArray>;

struct Request {
    QByteArray method;
    QUrl url;
    Headers headers; ///< Names are in lower case.
    QByteArray body;
};

/// One request and its answer. It deletes itself when its connection closes.
class Exchange final : public QObject {
    Q_OBJECT

public:
    Exchange(QTcpSocket *socket, QObject *parent);

    [[nodiscard]] const Request &request() const { return m_request; }

    void respond(int status, const QByteArray &body, Headers headers = {});

    void beginStream(const QByteArray &contentType);
    void stream(const QByteArray &bytes);
    void streamForever(const QByteArray &bytes);
    void endStream();

    /// Closes the connection with the stream unfinished.
    void cut();

    /// Sends what is streamed one byte at a time, each on a turn of the event loop of its own.
    void splitEveryByte() { m_splits = true; }

signals:
    void requestRead();

private:
    void read();
    void writeHead(int status, const Headers &headers);
    void pump();
    void closeAfter(const QByteArray &bytes);

    QTcpSocket *m_socket;
    QByteArray m_input;
    Request m_request;
    bool m_isRead = false;

    QTimer m_pump;
    QByteArray m_unsent;
    QByteArray m_refrain;
    std::optional<QByteArray> m_lastBytes; ///< Set once the connection is to close.
    bool m_splits = false;
};

/// An HTTP/1.1 server on a loopback port of its own.
class HttpServer final : public QObject {
public:
    explicit HttpServer(std::function<void(Exchange &)> handler);

    [[nodiscard]] QUrl url() const { return m_url; }
    [[nodiscard]] const QList<Request> &requests() const { return m_requests; }
    [[nodiscard]] qsizetype openConnections() const { return findChildren<Exchange *>().size(); }

    /// Nothing answers at url() after this.
    void stop() { m_server.close(); }

private:
    QTcpServer m_server;
    QUrl m_url;
    QList<Request> m_requests;
};

} // namespace stet::test

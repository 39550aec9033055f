#include "support/servers/httpserver.h"

#include <QTcpSocket>

namespace stet::test {

Exchange::Exchange(QTcpSocket *socket, QObject *parent) : QObject(parent), m_socket(socket)
{
    m_socket->setParent(this);
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(m_socket, &QTcpSocket::readyRead, this, &Exchange::read);
    connect(m_socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    m_pump.callOnTimeout(this, &Exchange::pump);
}

void Exchange::respond(int status, const QByteArray &body, Headers headers)
{
    if (!headers.contains("content-type"))
        headers.insert("content-type", "application/json");
    headers.insert("content-length", QByteArray::number(body.size()));
    writeHead(status, headers);
    closeAfter(body);
}

void Exchange::beginStream(const QByteArray &contentType)
{
    writeHead(200, {{"content-type", contentType}, {"transfer-encoding", "chunked"}});
}

void Exchange::stream(const QByteArray &bytes)
{
    m_unsent += bytes;
    m_pump.start();
}

void Exchange::streamForever(const QByteArray &bytes)
{
    m_refrain = bytes;
    m_pump.start();
}

void Exchange::endStream()
{
    m_lastBytes = "0\r\n\r\n";
    m_pump.start();
}

void Exchange::cut()
{
    m_lastBytes = "";
    m_pump.start();
}

void Exchange::read()
{
    m_input += m_socket->readAll();
    const qsizetype headEnd = m_input.indexOf("\r\n\r\n");
    if (m_isRead || headEnd < 0)
        return;
    QByteArrayList lines = m_input.first(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    m_request = {.method = start.value(0), .url = QUrl::fromEncoded(start.value(1))};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        m_request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    m_request.body = m_input.sliced(headEnd + 4);
    m_isRead = m_request.body.size() >= m_request.headers.value("content-length").toLongLong();
    if (m_isRead)
        emit requestRead();
}

void Exchange::writeHead(int status, const Headers &headers)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\nconnection: close\r\n";
    for (const auto &[name, value] : headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    m_socket->write(head + "\r\n");
}

void Exchange::pump()
{
    if (m_socket->state() != QAbstractSocket::ConnectedState) {
        m_pump.stop();
        return;
    }
    if (m_socket->bytesToWrite() > 0)
        return;
    if (m_unsent.isEmpty())
        m_unsent = m_refrain;
    if (!m_unsent.isEmpty()) {
        const QByteArray piece = m_unsent.first(m_splits ? 1 : m_unsent.size());
        m_unsent.remove(0, piece.size());
        m_socket->write(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
        m_socket->flush();
        return;
    }
    m_pump.stop();
    if (m_lastBytes)
        closeAfter(*m_lastBytes);
}

void Exchange::closeAfter(const QByteArray &bytes)
{
    m_socket->write(bytes);
    m_socket->flush(); // Under Wine, a connection that the client has reset never becomes writable.
    m_socket->disconnectFromHost();
}

HttpServer::HttpServer(std::function<void(Exchange &)> handler)
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("No loopback port is free: %s", qUtf8Printable(m_server.errorString()));
    m_url = QUrl(QString("http://127.0.0.1:%1").arg(m_server.serverPort()));
    connect(&m_server, &QTcpServer::newConnection, this, [this, handler = std::move(handler)] {
        while (QTcpSocket *socket = m_server.nextPendingConnection()) {
            auto *exchange = new Exchange(socket, this);
            connect(exchange, &Exchange::requestRead, this, [this, exchange, handler] {
                m_requests.append(exchange->request());
                handler(*exchange);
            });
        }
    });
}

} // namespace stet::test

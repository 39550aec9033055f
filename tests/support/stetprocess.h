#pragma once

#include "support/scratch.h"
#include "support/servers/modelserver.h"

#include <QJsonDocument>
#include <QProcess>

namespace stet::test {

struct Outcome {
    int exitCode = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the real program with no display, in a temporary home, with a scripted server in Ollama's place.
class StetProcess {
public:
    explicit StetProcess(Provider provider = Provider::Ollama);

    [[nodiscard]] Outcome run(const QStringList &arguments, const QByteArray &input = {});

    /// For a test that watches the program while it runs.
    void start(QProcess &process, const QStringList &arguments) const;
    /// The options that point a command at the server.
    [[nodiscard]] QStringList serverOptions() const;

    Scratch scratch;
    ModelServer server;
    QProcessEnvironment environment;
};

} // namespace stet::test

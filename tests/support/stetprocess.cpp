#include "support/stetprocess.h"

#include "support/await.h"

namespace stet::test {

StetProcess::StetProcess(Provider provider) : server(provider)
{
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("DICPATH", qEnvironmentVariable("DICPATH"));
    environment.insert("STET_HOME", scratch.path("home"));
    environment.insert("OLLAMA_HOST", server.choice().baseUrl.toString());
    for (const char *name : {"ANTHROPIC_API_KEY", "OPENAI_API_KEY"})
        environment.insert(QString::fromLatin1(name), server.setup().key);
}

Outcome StetProcess::run(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    start(process, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = waitUntil([&] { return process.state() == QProcess::NotRunning; });
    if (!hasEnded || process.exitStatus() != QProcess::NormalExit) {
        qFatal("stet %s %s, with code %#x: %s", qUtf8Printable(arguments.join(u' ')),
               hasEnded ? "crashed" : "hung", process.exitCode(), process.readAllStandardError().constData());
    }
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

void StetProcess::start(QProcess &process, const QStringList &arguments) const
{
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(STET_PROGRAM, arguments);
}

QStringList StetProcess::serverOptions() const
{
    const ModelChoice choice = server.choice();
    return {"--provider", providerNames[choice.provider], "--model", choice.model,
            "--base-url", choice.baseUrl.toString()};
}

} // namespace stet::test

#include "rewrite/proposal.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

using namespace stet;

namespace {

struct Score {
    int pairs = 0;
    int flagged = 0;
};

/// What the card would say of the pair, a line for each finding.
QStringList findingsOn(const QJsonDocument &pair, const CheckOptions &checks)
{
    const QString original = pair["original"].toString();
    const rewrite::Examiner examiner({.text = original,
                                      .selection = wholeOf(original),
                                      .protection = {.terms = pair["protected"].toVariant().toStringList()},
                                      .checks = checks});
    const Result<rewrite::Proposal> proposal = examiner.examine(pair["rewrite"].toString());
    if (!proposal)
        return {proposal.error().message};
    QStringList findings;
    for (const rewrite::Drift &drift : proposal->drifts)
        findings.append(drift.text());
    return findings;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QFile file(QCoreApplication::arguments().value(1));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The pairs cannot be read: %s", qUtf8Printable(file.errorString()));

    const CheckOptions checks;
    QMap<QString, Score> scores;
    while (!file.atEnd()) {
        const QJsonDocument pair = QJsonDocument::fromJson(file.readLine());
        const QString fault = pair["fault"].toString();
        const QStringList findings = findingsOn(pair, checks);
        Score &score = scores[fault.isEmpty() ? QString("(faithful)") : fault];
        ++score.pairs;
        score.flagged += !findings.isEmpty();
        if (fault.isEmpty() != findings.isEmpty()) {
            std::printf("%-11s %s\n            %s %s\n", fault.isEmpty() ? "false alarm" : "missed",
                        qUtf8Printable(pair["original"].toString()),
                        qUtf8Printable(pair["rewrite"].toString()),
                        findings.isEmpty() ? "" : qUtf8Printable(u'[' + findings.join("; ") + u']'));
        }
    }
    std::printf("\n%-16s %5s %7s\n", "model's label", "pairs", "flagged");
    for (const auto [fault, score] : scores.asKeyValueRange())
        std::printf("%-16s %5d %7d\n", qPrintable(fault), score.pairs, score.flagged);
    return 0;
}

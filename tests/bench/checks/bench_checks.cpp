// bench_checks run FILE    runs every check, without looking up replacements, and counts the notes
// bench_checks plant FILE  plants misspellings in an English text, and counts those that are caught

#include "checks/checks.h"
#include "manuscript/advisor.h"
#include "planting.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>

using namespace stet;

namespace {

Result<QString> runAll(const QString &text)
{
    const CheckReport report = checkManuscript(Manuscript(text), wholeOf(text), advisorIds(builtinAdvisors()),
                                               {.findsReplacements = false});
    if (!report.warnings.isEmpty())
        return fail(ErrorCode::BadInput, report.warnings.first());
    return QString("%1 notes").arg(report.notes.size());
}

Result<QString> plant(const QString &text)
{
    return test::scorePlantedMisspellings(text).map([](const test::PlantingScore &score) {
        const auto share = [&](int count) { return QString::number(100.0 * count / score.planted, 'f', 1); };
        return QString("%1 planted, %2% caught, %3% given their own word back")
            .arg(QString::number(score.planted), share(score.caught), share(score.mended));
    });
}

Result<QString> runCommand(const QString &command, const QString &path)
{
    QFile file(path);
    if (command != u"run" && command != u"plant")
        return fail(ErrorCode::BadInput, "Usage: bench_checks run|plant FILE");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return fail(ErrorCode::BadInput, path + ": " + file.errorString());
    const QString text = QString::fromUtf8(file.readAll());
    return command == u"run" ? runAll(text) : plant(text);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Result<QString> result = runCommand(arguments.value(1), arguments.value(2));
    QTextStream(result ? stdout : stderr) << (result ? *result : result.error().fullText()) << '\n';
    return result ? 0 : 1;
}

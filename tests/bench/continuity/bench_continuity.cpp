#include "planting.h"
#include "review/scriptedreview.h"
#include "support/keptresults.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>

using namespace stet;
using namespace stet::test;

namespace {

QString contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

struct Trial {
    Trial(const PlantedBook &planted, Syntax itsSyntax, qint64 context) : book(planted), syntax(itsSyntax)
    {
        scripted.server.setup().models.first().contextTokens = context;
        scripted.server.setResponder([this](const Chat &chat) { return book.answer(chat); });
    }

    ReviewResult review(const QString &text)
    {
        ReviewPlan plan = planFor(text, {"continuity_editor"});
        plan.analysis = std::make_shared<Analysis>(text, syntax);
        plan.cache = &cache;
        const Result<ReviewResult> result = scripted.start(plan).finish([] {}, std::chrono::minutes(30));
        if (!result || !result->isComplete || !scripted.server.rejections().isEmpty())
            qFatal("A review fell short: %s",
                   qPrintable(result ? result->warnings.join(u' ') : result.error().fullText()));
        return *result;
    }

    const PlantedBook &book;
    Syntax syntax;
    ScriptedReview scripted{Provider::Compatible};
    KeptResults cache;
};

struct Tally {
    int planted = 0;
    int reached = 0;
    double worstEdit = 0;
};

/// The largest share of `tokens` that is sent again after one of five edits: four anywhere, and one to a
/// plant.
double worstEditOf(Trial &trial, qint64 tokens)
{
    QRandomGenerator random(7);
    QString text = trial.book.text;
    qint64 most = 0;
    for (int i = 0; i < 5; ++i) {
        const qsizetype place = i == 0 ? text.indexOf(trial.book.plants.first().first.quote)
                                       : text.lastIndexOf(" the ", 5000 + random.bounded(text.size() - 5000));
        text.insert(place, i == 0 ? QString("It rained. ") : QString(" all"));
        most = std::max(most, trial.review(text).usage.tokens.input);
    }
    return double(most) / double(tokens);
}

void measure(const QString &name, const PlantedBook &book, Syntax syntax, qint64 context, Tally &tally,
             bool edits)
{
    Trial trial(book, syntax, context);
    const ReviewResult result = trial.review(book.text);
    QSet<const Plant *> asked;
    qsizetype pairs = 0;
    for (const Chat &chat : trial.scripted.server.chats()) {
        for (const AskedPair &pair : pairsIn(chat)) {
            asked.insert(book.plantOf(pair.first, pair.second));
            ++pairs;
        }
    }
    std::array<int, 2> planted{};
    std::array<int, 2> reached{};
    std::array<int, 2> noted{};
    for (const Plant &plant : book.plants) {
        const size_t kind = plant.explanation.isEmpty() ? 0 : 1;
        ++planted.at(kind);
        reached.at(kind) += asked.contains(&plant);
        noted.at(kind) += std::ranges::any_of(result.notes, [&](const Note &note) {
            return note.words == plant.second.quote
                   && std::ranges::count(note.related, plant.first.quote, &RelatedPassage::words) > 0;
        });
        if (!asked.contains(&plant) && qEnvironmentVariableIsSet("STET_BENCH_MISSES"))
            std::printf("  missed: %s / %s\n", qUtf8Printable(plant.first.quote),
                        qUtf8Printable(plant.second.quote));
    }
    const qint64 tokens = result.usage.tokens.input;
    std::printf("%-26s %7lld %7lld %4d/%d %5d %5d/%d %6d %6lld %8d %9.1f %8lld", qUtf8Printable(name),
                qint64(result.coverage.words), context, reached[0], planted[0], noted[0], reached[1],
                planted[1], noted[1], qint64(pairs), result.usage.calls,
                1e4 * result.usage.calls / double(result.coverage.words), tokens);
    tally.planted += planted[0];
    tally.reached += reached[0];
    if (edits) {
        const double share = worstEditOf(trial, tokens);
        tally.worstEdit = std::max(tally.worstEdit, share);
        std::printf(" %5.1f%%", 100 * share);
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QStringList list = contentsOf(arguments.value(1)).split(u'\n', Qt::SkipEmptyParts);
    list.removeIf([](const QString &line) { return line.startsWith(u'#'); });

    std::printf("%-26s %7s %7s %7s %5s %8s %6s %6s %8s %9s %8s %6s\n", "", "words", "context", "reached",
                "noted", "controls", "alarms", "pairs", "requests", "in 10,000", "tokens", "edit");
    Tally tally;
    quint32 seed = quint32(qEnvironmentVariableIntValue("STET_BENCH_SEED"));
    for (const QString &path : arguments.mid(2)) {
        const QString original = contentsOf(path);
        const QString name = QFileInfo(path).baseName();
        const Syntax syntax = syntaxOfFile(path);
        for (const qint64 context : {8000, 1'000'000})
            measure(name, PlantedBook(original, syntax, list, ++seed), syntax, context, tally, true);
        for (const int parts : {2, 4})
            measure(QString("  first 1/%1").arg(parts),
                    PlantedBook(original.left(original.size() / parts), syntax, list, ++seed), syntax, 8000,
                    tally, false);
    }
    const double share = 100.0 * tally.reached / std::max(1, tally.planted);
    std::printf("\n%d of %d contradictions reached one request: %.1f%% (at least 95%%)\n", tally.reached,
                tally.planted, share);
    std::printf("An edit sent at most %.1f%% of the first run's input again (at most 5%%)\n",
                100 * tally.worstEdit);
    return share >= 95 && tally.worstEdit <= 0.05 ? 0 : 1;
}

#include "base/resource.h"
#include "review/scriptedreview.h"

using namespace stet;
using namespace stet::test;

namespace {

const QStringList sixAdvisors{"general",     "line_editor", "creative_writer",
                              "proofreader", "skeptic",     "first_reader"};

/// The sample's paragraphs over and over, numbered so that a quote can tell them apart.
QString chapterOf(qsizetype words)
{
    QStringList paragraphs = resourceText("samples/salt-house.md").split("\n\n");
    paragraphs.removeIf([](const QString &paragraph) { return paragraph.startsWith(u'#'); });
    QString text;
    for (qsizetype i = 0; Manuscript(text).words() < words; ++i)
        text += QString("Day %1 was long. ").arg(i + 1) + paragraphs[i % paragraphs.size()] + "\n\n";
    return text;
}

/// Five notes an advisor, each on a passage that one other advisor chooses too: as many threads as there can
/// be.
Answer busiestAnswer(const Chat &chat)
{
    if (chat.threads() > 0)
        return discussionAnswer({});
    QList<ScriptedAdvisor> advisors;
    for (const QString &id : chat.advisors()) {
        const qsizetype pair = advisors.size() / 2;
        const QString verb = advisors.size() % 2 ? "dragged" : "crawled"; // One edit needs no discussion.
        ScriptedAdvisor &advisor = advisors.emplace_back(ScriptedAdvisor{id});
        for (qsizetype day = 5 * pair + 1; day <= 5 * pair + 5; ++day) {
            advisor.notes.append(
                {QString("Day %1 was long.").arg(day), QString("Day %1 %2.").arg(day).arg(verb),
                 "The reader is told that the day was long, and is given nothing to feel it by."});
        }
    }
    return panelAnswer(advisors);
}

class Account {
public:
    Account() { m_test.server.setResponder(busiestAnswer); }

    /// The calls that the review made.
    QList<CallRecord> review(const ReviewPlan &plan)
    {
        if (!m_test.review(plan).value().isComplete)
            qFatal("A review was not complete");
        return m_test.run->calls;
    }

    [[nodiscard]] Price price() const { return *Catalogue().lookUp(m_test.server.choice(), 0).price; }

private:
    ScriptedReview m_test{Provider::Anthropic};
};

double inputCost(const QList<CallRecord> &calls, const Price &price)
{
    double cost = 0;
    for (const CallRecord &call : calls) {
        TokenCounts tokens = *call.tokens;
        tokens.output = 0;
        cost += *price.of(tokens);
    }
    return cost;
}

void printRow(const QString &name, const QList<CallRecord> &calls, const Price &price)
{
    TokenCounts sum;
    for (const CallRecord &call : calls)
        sum += *call.tokens;
    std::printf("%-40s %5lld %8lld %8lld %8lld  $%.4f\n", qPrintable(name), qint64(calls.size()), sum.input,
                sum.cacheWrite, sum.cached, inputCost(calls, price));
}

bool printCheck(const QString &claim, bool holds)
{
    std::printf("%s  %s\n", holds ? "ok    " : "MISSED", qPrintable(claim));
    return holds;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString chapter = chapterOf(5000);

    QList<CallRecord> separate;
    for (const QString &id : sixAdvisors)
        separate += Account().review(planFor(chapter, {id}));
    Account account;
    const Price price = account.price();
    const QList<CallRecord> panel = account.review(planFor(chapter, sixAdvisors));
    const QList<CallRecord> second = account.review(planFor(chapter, {"academic", "technical_writer"}));
    ReviewPlan silent = planFor(chapter, sixAdvisors);
    silent.discuss = false;
    const QList<CallRecord> undiscussed = Account().review(silent);

    std::printf(
        "A simulation: a loopback server applies Anthropic's documented cache rules, and counts a token\n"
        "for every four bytes. %lld words, at the prices of %s: a cache write costs %.2f times\n"
        "the input price, and a read %.2f times.\n\n",
        qint64(Manuscript(chapter).words()), qPrintable(Catalogue().defaultModel(Provider::Anthropic)),
        *price.cacheWrite / price.input, *price.cacheRead / price.input);
    std::printf("%-40s %5s %8s %8s %8s  %s\n", "", "calls", "input", "written", "read", "input cost");
    printRow("Six separate requests, no discussion", separate, price);
    printRow("One panel of six, with 15 threads", panel, price);
    printRow("  of which the discussion", panel.sliced(1), price);
    printRow("Then two other advisors, with 5 threads", second, price);
    printRow("One panel of six, --no-discussion", undiscussed, price);
    std::printf("\n");

    const double ratio = inputCost(panel, price) / inputCost(separate, price);
    const auto readsWholeText = [&](const CallRecord &call) {
        return call.tokens->cached >= countTokens(chapter) && call.tokens->cacheWrite == 0;
    };
    const auto writesNothing = [](const CallRecord &call) { return call.tokens->cacheWrite == 0; };
    const std::array checks{
        printCheck(QString("The panel costs %1 of separate requests (at most 0.333)").arg(ratio, 0, 'f', 3),
                   ratio <= 1.0 / 3),
        printCheck("Every later request reads the whole manuscript from the cache",
                   panel.size() == 2 && std::ranges::all_of(panel.sliced(1) + second, readsWholeText)),
        printCheck("No write is paid for where nothing will read it",
                   std::ranges::all_of(separate + undiscussed, writesNothing))};
    return std::ranges::count(checks, false) == 0 ? 0 : 1;
}

// Prepares the typing benchmark, in the home that STET_HOME names.
//
//   bench_typing unwrap BOOK OUT   writes the book as Markdown, a paragraph a line
//   bench_typing plant FILE        stores 5,000 open notes, spread evenly over the file
//   bench_typing count FILE        prints how many stored notes stand on their words in the file

#include "text/words.h"
#include "workspace/workspace.h"

#include <QCoreApplication>

#include <cstdio>

using namespace stet;

namespace {

QByteArray unwrapped(const Manuscript &book)
{
    QString markdown;
    for (const Block &block : book.blocks()) {
        // The probe wants plain prose at the top, and a title is set in another size.
        if (markdown.isEmpty() && (block.kind != Block::Kind::Prose || block.range.length() < 200))
            continue;
        if (block.kind == Block::Kind::Heading)
            markdown += QString(block.level - 1, u'#') + u' ';
        markdown += block.range.of(book.text()).toString().simplified() + "\n\n";
    }
    return markdown.toUtf8();
}

QList<Note> plantedNotes(const QString &text)
{
    constexpr size_t count = 5000;
    const std::vector<Range> words = findWords(text);
    QList<Note> notes;
    for (size_t i = 0; i < count; ++i) {
        const size_t first = 8 + i * ((words.size() - 12) / count);
        Note &note = notes.emplaceBack(
            Note{.author = builtinAdvisors()[qsizetype(i) % largestPanel].id,
                 .reason = "The sentence arrives sooner without this word, and loses nothing."});
        note.pin(text, words[first].united(words[first + 3]), {{words[first + 1], "other"}});
    }
    return notes;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    SystemClock clock;
    Workspace workspace(clock, Home::fromEnvironment());
    const auto opened = workspace.open(arguments.value(2));
    if (!opened)
        qFatal("%s", qUtf8Printable(opened.error().fullText()));
    Book &open = **opened;
    if (arguments[1] == u"unwrap")
        return writeFileSafely(arguments.value(3), unwrapped(open.analysis().current()->manuscript())) ? 0
                                                                                                       : 1;

    QObject::connect(&open.notePersistence(), &NotePersistence::loaded, &open, [&] {
        if (arguments[1] == u"plant")
            open.document().notes().put(plantedNotes(open.document().text()));
        std::printf("%td\n", std::ranges::count_if(open.document().notes().all(), &TrackedNote::isLive));
        QCoreApplication::quit();
    });
    open.beginEditing();
    return QCoreApplication::exec();
}

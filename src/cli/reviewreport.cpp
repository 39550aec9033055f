#include "cli/reviewreport.h"

#include "base/tr.h"
#include "manuscript/markdown.h"
#include "workspace/controllers/reviewwording.h"

namespace stet::cli {
namespace {

/// Writes the same report as plain text or as Markdown.
class ReviewProse {
public:
    ReviewProse(const ReviewReport &report, Format format)
        : m_report(report), m_isMarkdown(format == Format::Markdown)
    {
    }

    [[nodiscard]] QString write()
    {
        const ReviewResult &result = m_report.result;
        addHeading(1, m_report.plan.analysis->manuscript().title());
        if (const ModelChoice &model = m_report.model; model.provider != Provider::Builtin)
            m_lines.append(plain(Tr::tr("%1 at %2.").arg(model.model, providerTitle(model.provider))));
        m_lines.append(plain(wording::coverage(result) + u'.'));
        for (const QString &caveat : wording::caveats(result, m_report.plan.advisors))
            m_lines << QString() << plain(caveat);

        addLetter();

        QHash<QString, const Thread *> threadOfNote;
        for (const Thread &thread : result.threads) {
            for (const QString &id : thread.noteIds)
                threadOfNote.insert(id, &thread);
        }
        for (qsizetype i = 0; i < result.notes.size(); ++i) {
            const Thread *thread = threadOfNote.value(result.notes[i].id);
            addNote(result.notes[i]);
            if (thread
                && (i + 1 == result.notes.size() || threadOfNote.value(result.notes[i + 1].id) != thread))
                addDiscussion(*thread);
        }
        addSilentAdvisors();
        if (const QString used = wording::allowanceUsed(result, m_report.plan.advisors); !used.isEmpty())
            m_lines << QString() << plain(used + u' ' + Tr::tr("Give --more for new points."));
        return m_lines.join(u'\n');
    }

private:
    [[nodiscard]] QString plain(const QString &text) const
    {
        return m_isMarkdown ? escapeMarkdown(text) : text.simplified();
    }
    [[nodiscard]] QString strong(const QString &text) const
    {
        return m_isMarkdown ? "**" + plain(text) + "**" : plain(text);
    }
    [[nodiscard]] QString nameOf(const QString &author) const
    {
        return wording::authorName(m_report.plan.advisors, author);
    }

    void addHeading(int level, const QString &text)
    {
        if (!m_lines.isEmpty())
            m_lines.append(QString());
        m_lines.append(m_isMarkdown ? QString(level, u'#') + u' ' + plain(text) + u'\n' : plain(text));
    }

    void addItem(const QString &head, const QStringList &details)
    {
        m_lines.append((m_isMarkdown ? QString("- ") : QString("  ")) + head);
        for (const QString &detail : details)
            m_lines.append((m_isMarkdown ? QString("  - ") : QString("    ")) + plain(detail));
    }

    void addLetter()
    {
        std::optional<Letter::Part> part;
        for (const Letter::Point &point : m_report.result.letter.points) {
            if (std::exchange(part, point.part) != point.part)
                addHeading(2, Letter::titleOf(point.part));
            QStringList places;
            for (const Letter::Passage &passage : point.passages) {
                places.append((passage.chapter.isEmpty() ? QString() : passage.chapter + " · ")
                              + Tr::tr("%1: “%2”").arg(lineAt(passage.range.start), passage.words));
            }
            addItem(plain(point.text), places);
        }
        if (part)
            m_lines << QString() << plain(m_report.result.letter.provenance());
    }

    /// Notes come in the order of the text, so their lines are counted only once.
    QString lineAt(qsizetype position)
    {
        const FileSpan &file = m_files[indexOfFileAt(m_files, position)];
        if (position < m_counted || m_counted < file.text.start) {
            m_counted = std::min(position, file.text.start);
            m_line = 1;
        }
        m_line += Range{std::exchange(m_counted, position), position}
                      .of(m_report.plan.analysis->text())
                      .count(u'\n');
        return file.entry.path.isEmpty()
                   ? Tr::tr("Line %1").arg(m_line)
                   : Tr::tr("%1, line %2").arg(file.entry.path, QString::number(m_line));
    }

    void addPlace(const Note &note)
    {
        const QString place = note.isPlaced() ? lineAt(note.mark().start) : Tr::tr("Not located");
        if (std::exchange(m_place, place) != place)
            addHeading(2, place);
    }

    void addNote(const Note &note)
    {
        addPlace(note);
        QStringList tags;
        if (note.source == Source::Builtin)
            tags.append(Tr::tr("built-in"));
        if (note.severity == Severity::Major)
            tags.append(Tr::tr("major"));
        if (note.extent != Extent::Words)
            tags.append(wording::extentName(note.extent));

        const QString words = note.words.simplified();
        QStringList details{Tr::tr("“%1”").arg(words)};
        if (const auto replacement = note.replacement())
            details = {replacement->trimmed().isEmpty()
                           ? Tr::tr("Cut “%1”").arg(words)
                           : Tr::tr("“%1” → “%2”").arg(words, replacement->simplified())};
        if (!note.proposal.isEmpty())
            details.append(Tr::tr("Suggested: “%1”").arg(note.proposal));
        for (const RelatedPassage &passage : note.related)
            details.append(Tr::tr("See also “%1”").arg(passage.words.simplified()));
        if (!note.isPlaced())
            details.append(wording::whyUnplaced(note.match));
        addItem(strong(nameOf(note.author)) + (tags.isEmpty() ? QString() : " (" + tags.join(u", ") + u')')
                    + ": " + plain(note.reason),
                details);
    }

    void addDiscussion(const Thread &thread)
    {
        QStringList replies;
        for (const Reply &reply : thread.replies) {
            const QString stance = reply.stance ? wording::stanceName(*reply.stance) : QString();
            replies.append(
                Tr::tr("%1 to %2, %3: %4").arg(nameOf(reply.from), nameOf(reply.to), stance, reply.text));
        }
        if (!replies.isEmpty())
            addItem(strong(Tr::tr("Discussion"))
                        + (thread.replies.first().source == Source::Builtin ? " (" + Tr::tr("built-in") + u')'
                                                                            : QString()),
                    replies);
    }

    void addSilentAdvisors()
    {
        QStringList names;
        for (const QString &id : m_report.result.statuses.keys(AdvisorStatus::Done)) {
            if (std::ranges::count(m_report.result.notes, id, &Note::author) == 0)
                names.append(nameOf(id));
        }
        if (!names.isEmpty())
            m_lines << QString() << plain(Tr::tr("Nothing to add: %1.").arg(names.join(u", ")));
    }

    const ReviewReport &m_report;
    bool m_isMarkdown;
    FileSpans m_files = findFiles(m_report.plan.analysis->text());
    QStringList m_lines;
    QString m_place;
    qsizetype m_counted = 0;
    qsizetype m_line = 1;
};

} // namespace

QString reviewAsProse(const ReviewReport &report, Format format)
{
    return ReviewProse(report, format).write();
}

} // namespace stet::cli

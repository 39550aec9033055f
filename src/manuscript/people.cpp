#include "manuscript/people.h"

#include "base/resource.h"
#include "text/contentwords.h"
#include "text/words.h"

#include <QSet>

#include <map>

namespace stet {
namespace {

/// The kinds of words in lists/names.txt.
struct NameLists {
    QSet<QString> titles, shortTitles, surnameTitles, particles, speech, deeds, beforeThings, nobody;

    static const NameLists &get()
    {
        static const NameLists lists = [] {
            QHash<QString, QSet<QString>> kinds;
            const QString speech = "speech " + resourceLines("lists/speech-verbs.txt").join(u' ');
            for (const QString &line : resourceLines("lists/names.txt") + QStringList(speech)) {
                const QStringList words = line.split(u' ');
                kinds[words.first()] += QSet<QString>(words.cbegin() + 1, words.cend());
            }
            return NameLists{kinds["title"],  kinds["short"], kinds["surname-title"], kinds["particle"],
                             kinds["speech"], kinds["deed"],  kinds["before-thing"],  kinds["nobody"]};
        }();
        return lists;
    }
};

/// One way of naming someone or something, with what the words around it say.
struct Form {
    CastMember member;
    QString title;     ///< In lower case.
    QStringList words; ///< After the title.
    qsizetype personSigns = 0;
    qsizetype thingSigns = 0;
    bool onlyOpens = false; ///< It has its capital only where any word would.

    [[nodiscard]] bool isPerson() const
    {
        constexpr qsizetype mentionsPerSign = 40;
        if (member.count < 2 && member.speeches == 0)
            return false;
        if (title.isEmpty() && onlyOpens && member.speeches == 0 && personSigns < 2)
            return false;
        return !title.isEmpty()
               || (personSigns > thingSigns && personSigns * mentionsPerSign >= member.count);
    }
};

bool isCapitalisedWord(QStringView word)
{
    return word.front().isUpper() && std::ranges::any_of(word, [](QChar c) { return c.isLower(); });
}

/// The words of a paragraph, and what lies between them.
class WordRow {
public:
    explicit WordRow(QStringView text) : m_text(text), m_words(findWords(text)) {}

    [[nodiscard]] qsizetype size() const { return std::ssize(m_words); }
    [[nodiscard]] QStringView whole(qsizetype index) const { return m_words[index].of(m_text); }

    /// Without the ending of a possessive or a contraction.
    [[nodiscard]] QStringView stem(qsizetype index) const
    {
        const QStringView word = whole(index);
        const qsizetype mark = std::max(word.lastIndexOf(u'\''), word.lastIndexOf(u'’'));
        return mark > 0 && word.size() - mark <= 3 ? word.first(mark) : word;
    }

    [[nodiscard]] QString key(qsizetype index) const { return stem(index).toString().toLower(); }

    /// Whether only space parts this word from the one before.
    [[nodiscard]] bool follows(qsizetype index) const
    {
        return index > 0 && index < size() && gapBefore(index).isEmpty();
    }

    /// The same, or a full stop as well if the one before is an abbreviation.
    [[nodiscard]] bool followsTitle(qsizetype index) const
    {
        return follows(index)
               || (index < size() && gapBefore(index) == u"."
                   && NameLists::get().shortTitles.contains(key(index - 1)));
    }

private:
    [[nodiscard]] QStringView gapBefore(qsizetype index) const
    {
        return Range{m_words[index - 1].end, m_words[index].start}.of(m_text).trimmed();
    }

    QStringView m_text;
    std::vector<Range> m_words;
};

class NameCollector {
public:
    explicit NameCollector(const Manuscript &manuscript) : m_text(manuscript.sendableText())
    {
        const QList<OutlineEntry> chapters = manuscript.chapters();
        const auto readProse = [&](const auto &read) {
            for (const Block &block : manuscript.blocks()) {
                if (block.kind == Block::Kind::Prose)
                    read(WordRow(block.range.of(m_text)), chapterAt(chapters, block.range.start));
            }
        };
        readProse([this](const WordRow &row, qsizetype) { countCases(row); });
        readProse([this](const WordRow &row, qsizetype chapter) {
            for (qsizetype i = 0; i < row.size();)
                i = isCapitalisedWord(row.whole(i)) ? readName(row, i, chapter) : i + 1;
        });
    }

    std::map<QString, Form> forms;

private:
    QString m_text; ///< Without private comments. The tables below point into it.

    void countCases(const WordRow &row)
    {
        for (qsizetype i = 0; i < row.size(); ++i) {
            if (row.whole(i).front().isLower() || row.follows(i))
                ++m_uses[row.stem(i)];
        }
    }

    /// Not if it is more often in lower case than capitalised inside a sentence.
    bool mayBeName(const WordRow &row, qsizetype index)
    {
        const QStringView word = row.stem(index);
        if (!isCapitalisedWord(word))
            return false;
        auto known = m_verdicts.find(word);
        if (known == m_verdicts.end()) {
            const QString key = row.key(index);
            known = m_verdicts.insert(word,
                                      m_uses.value(key) <= m_uses.value(word) && !m_lists.nobody.contains(key)
                                          && !m_lists.titles.contains(key) && !contentWords(word).isEmpty());
        }
        return *known;
    }

    /// Returns the index of the word after the name that begins at `start`, if one does.
    qsizetype readName(const WordRow &row, qsizetype start, qsizetype chapter)
    {
        const bool hasTitle = m_lists.titles.contains(row.key(start)) && row.stem(start) == row.whole(start)
                              && row.followsTitle(start + 1);
        const qsizetype first = hasTitle ? start + 1 : start;
        // After a title even a common word is a name: Mrs. Long, Mr. Hill.
        const bool isSurname = hasTitle && isCapitalisedWord(row.stem(first))
                               && row.follows(first) == (row.whole(start).size() > 3)
                               && !m_lists.titles.contains(row.key(first))
                               && !contentWords(row.stem(first)).isEmpty();
        const bool opensWithParticle = hasTitle && row.follows(first + 1)
                                       && m_lists.particles.contains(row.key(first))
                                       && mayBeName(row, first + 1);
        if (!isSurname && !opensWithParticle && !mayBeName(row, first))
            return start + 1;
        qsizetype end = first + (opensWithParticle ? 2 : 1);
        while (row.follows(end) && row.stem(end - 1) == row.whole(end - 1)) {
            const bool isParticle = row.follows(end + 1) && m_lists.particles.contains(row.key(end));
            if (!mayBeName(row, end + (isParticle ? 1 : 0)))
                break;
            end += isParticle ? 2 : 1;
        }

        QStringList words;
        for (qsizetype i = first; i < end; ++i)
            words.append(row.stem(i).toString());
        QString name = words.join(u' ');
        if (hasTitle)
            name.prepend(row.whole(start).toString() + (row.follows(first) ? QString(" ") : QString(". ")));
        Form &form = forms[name];
        if (form.words.isEmpty())
            form = {{.name = name, .forms = {name}}, hasTitle ? row.key(start) : QString(), words};
        form.onlyOpens = words.size() == 1 && !m_uses.contains(row.stem(first));
        ++form.member.count;
        if (chapter >= 0)
            ++form.member.chapters[chapter];
        weigh(form, row, {start, end});
        return end;
    }

    void weigh(Form &form, const WordRow &row, Range name) const
    {
        const bool owns = row.stem(name.end - 1) != row.whole(name.end - 1);
        const QString before = row.follows(name.start) ? row.key(name.start - 1) : QString();
        const QString after = row.follows(name.end) && !owns ? row.key(name.end) : QString();
        const bool speaks = !owns && (m_lists.speech.contains(before) || m_lists.speech.contains(after));
        form.member.speeches += speaks;
        if (!owns && m_lists.beforeThings.contains(before) && before != u"that")
            ++form.thingSigns;
        else if (speaks || owns || m_lists.deeds.contains(after))
            ++form.personSigns;
    }

    const NameLists &m_lists = NameLists::get();
    QHash<QStringView, qsizetype> m_uses; ///< As written, but not where any word might have a capital.
    QHash<QStringView, bool> m_verdicts;
};

/// The one among rivals for a shorter name that is nearly always meant, if any is.
Form *dominantAmong(const QList<Form *> &rivals)
{
    qsizetype total = 0;
    for (const Form *rival : rivals)
        total += rival->member.count;
    Form *commonest = std::ranges::max(rivals, {}, [](const Form *form) { return form->member.count; });
    return commonest->member.count * 4 >= total * 3 ? commonest : nullptr;
}

/// Joins to each shorter name that occurs the longer form that stands for the same person.
void joinForms(std::map<QString, Form> &forms, const std::function<QString(const Form &)> &shorterName)
{
    std::map<QString, QList<Form *>> claims;
    for (auto &[name, form] : forms) {
        if (const QString shorter = shorterName(form); !shorter.isEmpty() && forms.contains(shorter))
            claims[shorter].append(&form);
    }
    for (const auto &[shorter, rivals] : claims) {
        const auto mister = std::ranges::find_if(
            rivals, [](const Form *form) { return NameLists::get().surnameTitles.contains(form->title); });
        Form *longer = mister != rivals.end() ? *mister : dominantAmong(rivals);
        Form &target = forms.at(shorter);
        if (!longer || target.thingSigns > target.personSigns + longer->member.count)
            continue;
        target.personSigns += longer->title.isEmpty() ? longer->personSigns : longer->member.count;
        target.thingSigns += longer->thingSigns;
        if (longer->member.count > target.member.count)
            std::swap(target.member, longer->member);
        absorb(target.member, std::exchange(longer->member, {}));
    }
    std::erase_if(forms, [](const auto &entry) { return entry.second.member.count == 0; });
}

} // namespace

Cast findPeople(const Manuscript &manuscript)
{
    std::map<QString, Form> forms = NameCollector(manuscript).forms;
    joinForms(forms, [](const Form &form) {
        const bool isTitledInFull = !form.title.isEmpty() && form.words.size() > 1;
        return isTitledInFull ? form.member.name.section(u' ', 0, 1) : QString();
    });
    joinForms(forms,
              [](const Form &form) { return form.title.isEmpty() ? QString() : form.words.join(u' '); });
    joinForms(forms, [](const Form &form) { return form.words.size() > 1 ? form.words.first() : QString(); });
    // A surname may be a family's, so it is joined only to a full name without a title.
    joinForms(forms, [&](const Form &form) {
        const bool isFullName =
            form.words.size() > 1 && form.title.isEmpty() && !forms.contains(form.words.first());
        return isFullName ? form.words.last() : QString();
    });
    Cast cast;
    for (const auto &[name, form] : forms) {
        if (form.isPerson())
            cast.append(form.member);
    }
    return cast;
}

} // namespace stet

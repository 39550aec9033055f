#include "store/textindex.h"

#include "text/characters.h"
#include "text/contentwords.h"
#include "text/words.h"

namespace stet {
namespace {

/// Makes each character of Chinese and its like a word. FTS5's trigrams would miss words of one or two.
QString withCharactersApart(QStringView text)
{
    QString spaced;
    for (qsizetype i = 0; i < text.size();) {
        const char32_t c = codePointAt(text, i);
        if (isUnspaced(c))
            spaced.append(u' ').append(text.sliced(i, unitCount(c))).append(u' ');
        else
            spaced.append(text.sliced(i, unitCount(c)));
        i += unitCount(c);
    }
    return spaced;
}

/// Any of the telling words, and all of them in a row for a better rank. Quoted, nothing is an operator.
QString matchExpression(const QString &query)
{
    QStringList terms{query};
    for (const Range range : findWords(query)) {
        const QStringView word = range.of(query);
        const ContentWords telling = contentWords(word);
        if (!isUnspaced(codePointAt(word, 0)) && !telling.isEmpty())
            terms.append(word.endsWith(u"’s") || word.endsWith(u"'s") ? word.chopped(2).toString()
                                                                      : word.toString());
    }
    for (const QString &pair : contentWords(query)) {
        if (isUnspaced(codePointAt(pair, 0)))
            terms.append(pair);
    }
    for (QString &term : terms)
        term = u'"' + withCharactersApart(term).replace(u'"', u' ').replace(QChar(0), u' ') + u'"';
    terms.sort();
    terms.removeDuplicates();
    return terms.join(" OR ");
}

} // namespace

TextIndex::~TextIndex()
{
    m_worker.post([this] { m_database.reset(); });
}

JobPtr<QList<qsizetype>> TextIndex::find(const QStringList &passages, const QString &query)
{
    return m_worker.run<QList<qsizetype>>([this, passages, query] {
        if (!m_database || !m_database->status() || passages != m_passages)
            fill(passages);
        QList<qsizetype> found;
        for (QSqlQuery rows =
                 m_database->exec("SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY rank, rowid",
                                  {matchExpression(query)});
             rows.next();)
            found.append(rows.value(0).toLongLong());
        return m_database->status().map([&] { return found; });
    });
}

void TextIndex::fill(const QStringList &passages)
{
    m_passages = passages;
    m_database = std::make_unique<Database>(":memory:");
    std::ignore = m_database->transact([&] { // The database keeps its failure for find() to report.
        m_database->exec("CREATE VIRTUAL TABLE passages USING fts5 "
                         "(words, content = '', tokenize = 'porter unicode61 remove_diacritics 2')");
        for (qsizetype i = 0; i < passages.size(); ++i)
            m_database->exec("INSERT INTO passages (rowid, words) VALUES (?, ?)",
                             {i, withCharactersApart(passages[i])});
    });
}

} // namespace stet

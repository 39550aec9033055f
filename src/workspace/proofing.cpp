#include "workspace/proofing.h"

#include "manuscript/cast.h"

namespace stet {
namespace {

constexpr QLatin1StringView castKey("cast");
constexpr QLatin1StringView languageKey("language");
constexpr QLatin1StringView wordsKey("words");

} // namespace

Proofing::Proofing(Settings &settings, BookRecord &record,
                   std::shared_ptr<const DictionaryShelf> dictionaries)
    : m_settings(settings), m_record(record), m_dictionaries(std::move(dictionaries))
{
    connect(&record, &BookRecord::loaded, this, &Proofing::changed);
    connect(&settings, &Settings::changed, this, [this](const QString &key) {
        if (key == disabledRulesSetting.key || key == personalWordsSetting.key)
            emit changed();
    });
}

CheckOptions Proofing::options() const
{
    return {.language = language(),
            .disabledRules = m_settings.get(disabledRulesSetting),
            .acceptedWords = words(WordList::Personal) + words(WordList::Document) + m_protectedTerms
                             + castEdits().givenNames(),
            .dictionaries = m_dictionaries};
}

QString Proofing::language() const
{
    return m_record.value(languageKey);
}

void Proofing::setLanguage(const QString &language)
{
    store(languageKey, language);
}

QStringList Proofing::words(WordList list) const
{
    if (list == WordList::Personal)
        return m_settings.get(personalWordsSetting);
    return m_record.value(wordsKey).split(u'\n', Qt::SkipEmptyParts);
}

void Proofing::setWords(WordList list, QStringList words)
{
    words.removeDuplicates();
    words.sort(Qt::CaseInsensitive);
    if (list == WordList::Personal)
        m_settings.set(personalWordsSetting, words);
    else
        store(wordsKey, words.join(u'\n'));
}

void Proofing::setProtectedTerms(const QStringList &terms)
{
    if (std::exchange(m_protectedTerms, terms) != terms)
        emit changed();
}

CastEdits Proofing::castEdits() const
{
    return CastEdits::fromJson(m_record.value(castKey));
}

void Proofing::setCastEdits(const CastEdits &edits)
{
    store(castKey, edits.toJson());
}

void Proofing::store(const QString &key, const QString &value)
{
    if (m_record.value(key) == value)
        return;
    m_record.setValue(key, value);
    emit changed();
}

} // namespace stet

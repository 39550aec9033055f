#include "workspace/analysis/checksettings.h"

#include "manuscript/cast.h"

namespace stet {

CheckSettings::CheckSettings(Settings &settings, BookRecord &record,
                             std::shared_ptr<const DictionaryShelf> dictionaries)
    : m_settings(settings), m_record(record), m_dictionaries(std::move(dictionaries))
{
    connect(&record, &BookRecord::loaded, this, &CheckSettings::changed);
    connect(&settings, &Settings::changed, this, [this](const QString &key) {
        if (key == disabledRulesSetting.key || key == personalWordsSetting.key)
            emit changed();
    });
}

CheckOptions CheckSettings::options() const
{
    return {.language = language(),
            .disabledRules = m_settings.get(disabledRulesSetting),
            .acceptedWords = words(WordList::Personal) + words(WordList::Document) + m_protectedTerms
                             + castEdits().givenNames(),
            .dictionaries = m_dictionaries};
}

QString CheckSettings::language() const
{
    return m_record.value(properties::language);
}

void CheckSettings::setLanguage(const QString &language)
{
    store(properties::language, language);
}

QStringList CheckSettings::words(WordList list) const
{
    if (list == WordList::Personal)
        return m_settings.get(personalWordsSetting);
    return m_record.value(properties::words).split(u'\n', Qt::SkipEmptyParts);
}

void CheckSettings::setWords(WordList list, QStringList words)
{
    words.removeDuplicates();
    words.sort(Qt::CaseInsensitive);
    if (list == WordList::Personal)
        m_settings.set(personalWordsSetting, words);
    else
        store(properties::words, words.join(u'\n'));
}

void CheckSettings::setProtectedTerms(const QStringList &terms)
{
    if (std::exchange(m_protectedTerms, terms) != terms)
        emit changed();
}

CastEdits CheckSettings::castEdits() const
{
    return CastEdits::fromJson(m_record.value(properties::castEdits));
}

void CheckSettings::setCastEdits(const CastEdits &edits)
{
    store(properties::castEdits, edits.toJson());
}

void CheckSettings::store(const Property<QString> &property, const QString &value)
{
    if (m_record.value(property) == value)
        return;
    m_record.setValue(property, value);
    emit changed();
}

} // namespace stet

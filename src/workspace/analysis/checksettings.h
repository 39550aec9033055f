#pragma once

#include "checks/checks.h"
#include "document/bookrecord.h"
#include "manuscript/privacy.h"
#include "workspace/settings/settings.h"

namespace stet {

class CastEdits;

inline const Setting<QStringList> disabledRulesSetting{"checks/disabled"};
inline const Setting<QStringList> personalWordsSetting{"checks/words"};
inline const Setting<bool> sharedCommentsSetting{"privacy/sendComments", false};

enum class WordList {
    Personal, ///< For every document.
    Document,
};

/// The writer's choices for checking one document, gathered from the settings and from its own record.
class CheckSettings final : public QObject {
    Q_OBJECT

public:
    CheckSettings(Settings &settings, BookRecord &record,
                  std::shared_ptr<const DictionaryShelf> dictionaries);

    /// Until then the document's own language and words are missing from options().
    [[nodiscard]] bool isLoaded() const { return m_record.isLoaded(); }
    [[nodiscard]] CheckOptions options() const;
    [[nodiscard]] const DictionaryShelf &dictionaries() const { return *m_dictionaries; }

    /// Whether models may read the private comments in the text.
    [[nodiscard]] Comments comments() const
    {
        return m_settings.get(sharedCommentsSetting) ? Comments::Shared : Comments::Withheld;
    }

    /// Empty if it is to be detected.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString &language);

    /// In alphabetical order, each once.
    [[nodiscard]] QStringList words(WordList list) const;
    void setWords(WordList list, QStringList words);
    void addWord(WordList list, const QString &word) { setWords(list, words(list) << word); }

    /// Spelling accepts these, and the names that the writer has given to the cast.
    void setProtectedTerms(const QStringList &terms);
    [[nodiscard]] CastEdits castEdits() const;
    void setCastEdits(const CastEdits &edits);

signals:
    void changed();

private:
    void store(const Property<QString> &property, const QString &value);

    Settings &m_settings;
    BookRecord &m_record;
    std::shared_ptr<const DictionaryShelf> m_dictionaries;
    QStringList m_protectedTerms;
};

} // namespace stet

#pragma once

#include "checks/spelling/speller.h"
#include "workspace/analysis/liveanalysis.h"

namespace stet {

inline const Setting<bool> liveSpellingSetting{"checks/as-you-type", true};

/// The misspellings in the part of a document that is on screen. A key only shifts their ranges: the
/// dictionary, and the survey of the whole text for its language and names, are on other threads.
class LiveSpelling final : public QObject {
    Q_OBJECT

public:
    LiveSpelling(Document &document, const LiveAnalysis &analysis, CheckSettings &checkSettings,
                 Settings &settings, Clock &clock);

    /// Says what is on screen. Nothing is loaded or checked before the first call.
    void watch(Range visible);

    /// In order. Each word's mark goes as soon as the word is edited.
    [[nodiscard]] std::span<const Misspelling> misspellingsIn(Range range) const;

    /// Whether the marks are those of the text and the choices as they are now.
    [[nodiscard]] bool isSettled() const;

    /// What the text is checked as; empty until that is known.
    [[nodiscard]] const QString &language() const { return m_setup.language; }

    /// Why nothing is being checked, such as a missing dictionary.
    [[nodiscard]] const std::optional<Error> &problem() const { return m_setup.problem; }

    [[nodiscard]] JobPtr<QStringList> findReplacements(const Misspelling &misspelling) const;

    /// One undo step. Does nothing if the word is no longer there.
    void replace(const Misspelling &misspelling, const QString &word);

signals:
    void changed();
    void problemChanged();

private:
    struct SpellerSetup {
        QString language;
        std::shared_ptr<const Speller> speller;
        std::optional<Error> problem;
    };

    [[nodiscard]] static SpellerSetup setUp(const Manuscript &manuscript, const CheckOptions &options);
    [[nodiscard]] bool isOn() const;
    [[nodiscard]] QList<Block> blocksIn(Range lines) const;
    void follow(const Edits &edits);
    void restart();
    void catchUp();
    void startSetup();
    void startCheck();
    void show(std::vector<Misspelling> misspellings);

    Document &m_document;
    const LiveAnalysis &m_analysis;
    CheckSettings &m_checkSettings;
    Settings &m_settings;
    SpellerSetup m_setup;
    bool m_needsSetup = true;
    qsizetype m_editedSinceSetup = 0;
    std::optional<Range> m_visible;
    Range m_checked;
    std::vector<Misspelling> m_misspellings;
    Debounce m_pause;
    JobPtr<SpellerSetup> m_settingUp;
    JobPtr<std::vector<Misspelling>> m_checking;
};

} // namespace stet

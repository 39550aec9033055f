#pragma once

#include <QHash>
#include <QVBoxLayout>
#include <QWidget>

namespace stet {

/// A message above the manuscript, with the next steps that it offers.
struct Banner {
    enum class Tone { Info, Warning, Error };

    struct Choice {
        QString title;
        std::function<void()> run;
    };

    Tone tone = Tone::Warning;
    QString text;
    QList<Choice> choices;
    bool canBeClosed = true;
    std::function<void()> onClosed; ///< When the writer closes it.
};

/// The banners of a window. They never take the keyboard from the manuscript.
class Banners final : public QWidget {
    Q_OBJECT

public:
    Banners();

    /// A topic has one banner at a time.
    void post(const QString &topic, const Banner &banner);
    void postError(const QString &topic, const QString &text);
    void withdraw(const QString &topic);

    /// Empty if the topic has no banner.
    [[nodiscard]] QString textOf(const QString &topic) const;

private:
    QVBoxLayout *m_layout;
    QHash<QString, QWidget *> m_shown;
};

} // namespace stet

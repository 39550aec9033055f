#pragma once

#include <QMap>
#include <QStringList>

namespace stet {

/// What a conversion cannot carry over as it was.
enum class Loss {
    // Something of the text itself is missing.
    Object,
    Image,
    Symbol,
    Glyph,
    Encoding,
    CutOff,
    Unreadable,
    // It is there in another form, or was never part of the text.
    Header,
    Retracted,
    TextBox,
    Equation,
    HiddenText,
    InnerLink,
    UnsafeLink,
    TableShape,
    CodeShape,
    ListLetters,
    DeepHeading,
    Trash,
    Uncompiled,
    Snapshots,
    OwnFields,
    Placeholder,
    OwnStyle,
    ProjectInUse,
    Colour,
    Aside,
    OpenAside,
    CriticChange,
    Formula,
    Citation,
    Directive,
    Html,
    Callout,
    PageLink,
    FrontMatter,

    // The writer has yet to give it.
    NoAuthor,
    NoContact,
    NoLanguage,
    NoDescription,
    Reminder,
};

/// A tally of losses, to tell the writer of.
class Losses {
public:
    /// `words` are those that it concerns, if any.
    void add(Loss loss, const QString &words = {});

    [[nodiscard]] bool isEmpty() const { return m_tallies.isEmpty(); }
    [[nodiscard]] bool contains(Loss loss) const { return m_tallies.contains(loss); }

    /// Whether some of the content is missing, and not only some of its form.
    [[nodiscard]] bool omitsContent() const;

    /// A sentence for each kind, with the words concerned.
    [[nodiscard]] QStringList describe() const;

private:
    struct Tally {
        int count = 0;
        QStringList examples;
        bool hasMore = false;
    };

    QMap<Loss, Tally> m_tallies;
};

} // namespace stet

#include "formats/losses.h"

#include "base/tr.h"
#include "text/characters.h"

namespace stet {
namespace {

QString sentenceFor(Loss loss, int count)
{
    switch (loss) {
    case Loss::Object:
        return Tr::tr("Left out %n chart(s), shape(s) or embedded object(s)", nullptr, count);
    case Loss::Image:
        return Tr::tr("Left out %n image(s) that could not be read", nullptr, count);
    case Loss::Symbol:
        return Tr::tr("Kept %n symbol(s) that only a special font can show", nullptr, count);
    case Loss::Glyph:
        return Tr::tr("Left blanks for characters that no font on this computer can print");
    case Loss::Encoding:
        return Tr::tr("Guessed at letters in an encoding that is not known");
    case Loss::CutOff:
        return Tr::tr("Read %n text(s) only up to where the file is cut off", nullptr, count);
    case Loss::Unreadable:
        return Tr::tr("Left out %n file(s) that could not be read", nullptr, count);
    case Loss::Trash:
        return Tr::tr("Left out what is in the trash");
    case Loss::Uncompiled:
        return Tr::tr("Kept %n document(s) beside the manuscript, since the project leaves them out of it",
                      nullptr, count);
    case Loss::Snapshots:
        return Tr::tr("Left out the snapshots of earlier versions");
    case Loss::OwnFields:
        return Tr::tr("Left out keywords and custom metadata");
    case Loss::Placeholder:
        return Tr::tr("Kept placeholders as they were typed");
    case Loss::OwnStyle:
        return Tr::tr("Kept only the emphasis of styles that Markdown does not have");
    case Loss::ProjectInUse:
        return Tr::tr("The project seems to be open, so its latest changes may be missing");
    case Loss::Header:
        return Tr::tr("Left out the page headers and footers");
    case Loss::Retracted:
        return Tr::tr("Left out text that was inserted and then deleted again");
    case Loss::TextBox:
        return Tr::tr("Moved the words of each text box into the text");
    case Loss::Equation:
        return Tr::tr("Reduced %n equation(s) to plain characters", nullptr, count);
    case Loss::HiddenText:
        return Tr::tr("Left out hidden text");
    case Loss::InnerLink:
        return Tr::tr("Kept only the words of %n link(s) within the document", nullptr, count);
    case Loss::UnsafeLink:
        return Tr::tr("Kept only the words of links that lead to no web or mail address");
    case Loss::TableShape:
        return Tr::tr("Flattened merged cells and tables within tables");
    case Loss::CodeShape:
        return Tr::tr("Made ordinary paragraphs of code that has footnotes, pictures or links");
    case Loss::ListLetters:
        return Tr::tr("Numbered the lists that had letters or Roman numerals");
    case Loss::DeepHeading:
        return Tr::tr("Raised %n heading(s) to level 6, the deepest there is", nullptr, count);
    case Loss::Colour:
        return Tr::tr("Left out highlighting and the colours of text");
    case Loss::Aside:
        return Tr::tr("Left out %n hidden remark(s) in the draft", nullptr, count);
    case Loss::OpenAside:
        return Tr::tr("Could not hide remarks that are never closed");
    case Loss::CriticChange:
        return Tr::tr("Left out %n change(s) proposed in CriticMarkup, and kept the words from before",
                      nullptr, count);
    case Loss::Formula:
        return Tr::tr("Printed math and TeX as they were typed");
    case Loss::Citation:
        return Tr::tr("Printed citations and cross-references as they were typed");
    case Loss::Directive:
        return Tr::tr("Left out directives for other programs");
    case Loss::Html:
        return Tr::tr("Kept only the words within HTML tags");
    case Loss::Callout:
        return Tr::tr("Set callouts and asides as quotations");
    case Loss::PageLink:
        return Tr::tr("Kept only the words of %n link(s) to other pages", nullptr, count);
    case Loss::FrontMatter:
        return Tr::tr("Left out these fields of the front matter");
    case Loss::Reminder:
        return Tr::tr("Printed what may be reminders to yourself");
    case Loss::NoAuthor:
        return Tr::tr("Named no author, since the book’s details have none");
    case Loss::NoContact:
        return Tr::tr("Gave no way to reach the author, since the book’s details have no contact");
    case Loss::NoLanguage:
        return Tr::tr("Named no language, since the book’s details have none");
    case Loss::NoDescription:
        return Tr::tr("Found no description, for readers who cannot see, of %n picture(s)", nullptr, count);
    }
    Q_UNREACHABLE();
}

} // namespace

void Losses::add(Loss loss, const QString &words)
{
    constexpr qsizetype mostExamples = 5;
    constexpr qsizetype longestExample = 200;
    Tally &tally = m_tallies[loss];
    ++tally.count;
    const QString example = abridged(words, longestExample);
    if (example.isEmpty() || tally.examples.contains(example))
        return;
    if (tally.examples.size() < mostExamples)
        tally.examples.append(example);
    else
        tally.hasMore = true;
}

bool Losses::omitsContent() const
{
    return !isEmpty() && m_tallies.firstKey() < Loss::Header;
}

QStringList Losses::describe() const
{
    QStringList sentences;
    for (const auto &[loss, tally] : m_tallies.asKeyValueRange()) {
        QStringList quoted;
        for (const QString &example : tally.examples)
            quoted.append(Tr::tr("“%1”").arg(example));
        if (tally.hasMore)
            quoted.append(Tr::tr("and more"));
        const QString sentence = sentenceFor(loss, tally.count);
        sentences.append(quoted.isEmpty() ? Tr::tr("%1.").arg(sentence)
                                          : Tr::tr("%1: %2.").arg(sentence, quoted.join(", ")));
    }
    return sentences;
}

} // namespace stet

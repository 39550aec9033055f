#include "checks/dialogue.h"

#include "checks/wordset.h"
#include "text/characters.h"

namespace stet {
namespace {

/// The marks that can close what `opener` opens. None if it opens nothing.
QStringView closersOf(QChar opener)
{
    switch (opener.unicode()) {
    case u'"':
    case u'“':
        return u"”\"";
    case u'\'':
    case u'‘':
        return u"’'";
    case u'„':
        return u"“”\"";
    case u'«':
        return u"»";
    case u'»':
        return u"«»";
    case u'「':
        return u"」";
    case u'『':
        return u"』";
    default:
        return {};
    }
}

bool isSingle(QChar mark)
{
    return mark == u'\'' || mark == u'‘' || mark == u'’';
}

/// Whether a mark that looks the same at both ends stands where only an opening one could.
bool standsBeforeWords(QStringView text, qsizetype position)
{
    const char32_t before = codePointBefore(text, position);
    const char32_t after = codePointAt(text, position + 1);
    const bool followsDash = QChar::category(before) == QChar::Punctuation_Dash;
    if (followsDash)
        return isWordCharacter(after);
    const bool followsGap = before == 0 || QChar::isSpace(before) || before == U'(' || before == U'[';
    return followsGap && after != 0 && !QChar::isSpace(after);
}

/// The apostrophe of 'em or '90s.
bool opensClippedWord(QStringView text, qsizetype position)
{
    static const WordSet clipped = readWordSet("clipped-words");
    const QStringView rest = text.sliced(position + 1);
    const QStringView word = rest.first(
        std::ranges::find_if_not(rest, [](QChar c) { return c.isLetterOrNumber(); }) - rest.begin());
    return (word.size() >= 2 && word[0].isDigit() && (word.size() == 2 || word[2] == u's'))
           || clipped.contains(word.toString().toLower());
}

bool opensAt(QStringView text, qsizetype position)
{
    const QChar mark = text[position];
    if (isSingle(mark))
        return mark != u'’' && standsBeforeWords(text, position) && !opensClippedWord(text, position);
    if (mark == u'"' || mark == u'»')
        return standsBeforeWords(text, position) || isUnspaced(codePointAt(text, position + 1));
    return !closersOf(mark).isEmpty();
}

Speech readSpeech(QStringView text, qsizetype opener)
{
    const QChar mark = text[opener];
    const QStringView closers = closersOf(mark);
    // A single mark after a letter may be the apostrophe of boys’ or goin’, so it closes as a last resort.
    qsizetype doubtful = -1;
    qsizetype i = opener + 1;
    for (; i < text.size(); ++i) {
        if (text[i] == mark && i > opener + 1 && opensAt(text, i) && !isUnspaced(codePointAt(text, i + 1)))
            break;
        if (!closers.contains(text[i]) || (isSingle(mark) && isWordCharacter(codePointAt(text, i + 1))))
            continue;
        if (!isSingle(mark) || !text[i - 1].isLetter())
            return {{opener + 1, i}};
        doubtful = i;
    }
    return doubtful >= 0 ? Speech{{opener + 1, doubtful}} : Speech{{opener + 1, i}, false};
}

/// Speech and its tag take turns: — Come, — she said, — and sit down.
std::vector<Speech> findDashedSpeech(QStringView text, qsizetype dash)
{
    std::vector<Speech> speeches;
    const QString turn = QString(u' ') + text[dash];
    for (bool isSpeech = true; dash < text.size(); isSpeech = !isSpeech) {
        const qsizetype next = text.indexOf(turn, dash + 1);
        const qsizetype end = next < 0 ? text.size() : next + 1;
        if (isSpeech)
            speeches.push_back({trimRange(text, {dash + 1, end})});
        dash = end;
    }
    return speeches;
}

} // namespace

std::vector<Speech> findDialogue(QStringView paragraph)
{
    const Range content = trimRange(paragraph, wholeOf(paragraph));
    if (!content.isEmpty() && QStringView(u"—―").contains(paragraph[content.start]))
        return findDashedSpeech(paragraph, content.start);

    std::vector<Speech> speeches;
    for (qsizetype i = content.start; i < content.end; ++i) {
        if (closersOf(paragraph[i]).isEmpty() || !opensAt(paragraph, i))
            continue;
        const Speech speech = readSpeech(paragraph, i);
        // Left open in mid-paragraph, a single mark is more likely to stand for a dropped letter.
        if (!speech.isClosed && isSingle(paragraph[i]) && i > content.start)
            continue;
        speeches.push_back(speech);
        i = speech.isClosed ? speech.range.end : speech.range.end - 1;
    }
    return speeches;
}

} // namespace stet

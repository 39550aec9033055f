#include "ui/ask/transcript.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/askwording.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace stet {
namespace {

constexpr int transcriptMargin = 16;
constexpr QMarginsF bubblePadding(10, 7, 10, 5);

} // namespace

Transcript::Transcript(const ask::Conversation &conversation) : m_conversation(conversation)
{
    setObjectName("transcript");
    setAccessibleName(tr("Conversation"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(transcriptMargin);
    // Queued, since following a link may rewrite the document under the click.
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        if (const size_t index = url.path().toUInt(); index < m_links.size())
            QMetaObject::invokeMethod(this, std::function(m_links[index]), Qt::QueuedConnection);
    });
}

void Transcript::rewrite()
{
    const int scrolled = verticalScrollBar()->value();
    document()->clear();
    m_links.clear();
    m_lastQuestion = 0;
    m_cursor = QTextCursor(document());
    m_cursor.beginEditBlock();
    if (m_conversation.exchanges.isEmpty() && m_pendingQuestion.isEmpty())
        writeIntroduction();
    for (qsizetype i = 0; i < m_conversation.exchanges.size(); ++i) {
        writeExchange(m_conversation.exchanges[i]);
        if (i + 1 == m_conversation.summary.turns)
            writeSummary();
    }
    if (!m_pendingQuestion.isEmpty()) {
        addBlock(Style::Question, m_pendingQuestion);
        m_pendingStart = m_cursor.position();
        addBlock(Style::Answer, m_pendingAnswer);
    }
    m_cursor.endEditBlock();
    document()->documentLayout()->blockBoundingRect(document()->lastBlock()); // Lays it all out.
    verticalScrollBar()->setValue(scrolled);
}

void Transcript::setPendingQuestion(const QString &question)
{
    m_pendingQuestion = question;
    m_pendingAnswer.clear();
    rewrite();
    showLatest();
}

void Transcript::setPendingAnswer(const QString &answer)
{
    if (m_pendingQuestion.isEmpty())
        return;
    const bool isFollowing = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    m_pendingAnswer = answer;
    m_cursor.beginEditBlock();
    m_cursor.setPosition(m_pendingStart, QTextCursor::KeepAnchor);
    m_cursor.removeSelectedText();
    addBlock(Style::Answer, answer);
    m_cursor.endEditBlock();
    if (isFollowing)
        showLatest();
}

void Transcript::setExamples(const QStringList &questions)
{
    if (std::exchange(m_examples, questions) != questions && m_conversation.exchanges.isEmpty())
        rewrite();
}

void Transcript::showLatest()
{
    const QRectF question =
        document()->documentLayout()->blockBoundingRect(document()->findBlock(m_lastQuestion));
    verticalScrollBar()->setValue(m_lastQuestion == 0 ? 0 : qRound(question.top()) - transcriptMargin);
}

void Transcript::paintEvent(QPaintEvent *event)
{
    const Colours &colours = Colours::of(palette());
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int top = verticalScrollBar()->value();
    QTextBlock block = cursorForPosition({0, 0}).block();
    for (block = block.previous().isValid() ? block.previous() : block; block.isValid();
         block = block.next()) {
        const QRectF text = document()->documentLayout()->blockBoundingRect(block).translated(0, -top);
        if (text.top() > viewport()->height() + bubblePadding.top())
            break;
        const QRectF row(transcriptMargin, text.top(), viewport()->width() - 2 * transcriptMargin,
                         text.height());
        const auto style = Style(block.blockFormat().intProperty(QTextFormat::UserProperty));
        painter.setBrush(style == Style::Question  ? colours.hover
                         : style == Style::Summary ? colours.accentFill
                                                   : colours.outline);
        if (style == Style::Question || style == Style::Summary)
            painter.drawRoundedRect(row.adjusted(0, -bubblePadding.top(), 0, bubblePadding.bottom() + 2), 8,
                                    8);
        else if (style == Style::Excerpt)
            painter.drawRect(QRectF(row.topLeft(), QSizeF(2, row.height() + 4)));
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

void Transcript::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rewrite();
}

void Transcript::beginBlock(Style style)
{
    struct Look {
        int pixels;
        int spaceAbove;
        QColor Colours::*colour = &Colours::text;
        QFont::Weight weight = QFont::Normal;
    };
    static const QMap<Style, Look> looks{{Style::Question, {13, 26, &Colours::text, QFont::Medium}},
                                         {Style::Answer, {13, 8}},
                                         {Style::Small, {12, 8, &Colours::muted}},
                                         {Style::Warning, {12, 8, &Colours::warning}},
                                         {Style::Item, {12, 4}},
                                         {Style::Title, {13, 16, &Colours::text, QFont::Medium}},
                                         {Style::Facts, {12, 1, &Colours::muted}},
                                         {Style::Excerpt, {14, 4}},
                                         {Style::Summary, {12, 26}}};
    const Look look = looks[style];
    const bool isBubble = style == Style::Question || style == Style::Summary;
    const bool isExcerpt = style == Style::Excerpt;

    QTextBlockFormat block;
    block.setProperty(QTextFormat::UserProperty, int(style));
    block.setLineHeight(isExcerpt ? 100 : 120, QTextBlockFormat::ProportionalHeight);
    block.setTopMargin(look.spaceAbove);
    block.setBottomMargin(isBubble ? 15 : 0);
    block.setLeftMargin(isBubble || isExcerpt ? bubblePadding.left() : 0);
    block.setRightMargin(isBubble ? bubblePadding.right() : 0);
    m_format = {};
    m_format.setFont(isExcerpt ? fonts::prose(look.pixels) : fonts::controls(look.pixels, look.weight));
    m_format.setForeground(Colours::of(palette()).*look.colour);

    if (m_cursor.position() == 0)
        m_cursor.setBlockFormat(block);
    else
        m_cursor.insertBlock(block, m_format);
    if (style == Style::Question)
        m_lastQuestion = m_cursor.position();
}

void Transcript::addBlock(Style style, const QString &text)
{
    if (style == Style::Question) {
        beginBlock(style);
        m_cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), m_format);
        return;
    }
    for (const QString &paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
        beginBlock(style);
        m_cursor.insertText(paragraph, m_format);
    }
}

void Transcript::addLink(const QString &text, std::function<void()> follow, const QString &tip)
{
    QTextCharFormat format = m_format;
    format.setAnchor(true);
    format.setAnchorHref(QString("stet:%1").arg(m_links.size()));
    format.setForeground(Colours::of(palette()).accent);
    format.setFontUnderline(!tip.isEmpty()); // Inside a sentence, colour must not be the only sign.
    format.setToolTip(controls::plainTip(tip));
    m_cursor.insertText(text, format);
    m_links.push_back(std::move(follow));
}

bool Transcript::addFold(const QString &key, const QString &show, const QString &hide)
{
    const bool isOpen = m_openFolds.contains(key);
    addLink(isOpen ? hide : show, [this, key] {
        if (!m_openFolds.remove(key))
            m_openFolds.insert(key);
        const int caret = textCursor().selectionStart();
        const int scrolled = verticalScrollBar()->value();
        rewrite();
        QTextCursor restored(document()); // So that Tab goes on from here.
        restored.setPosition(std::min(caret, document()->characterCount() - 1));
        setTextCursor(restored);
        verticalScrollBar()->setValue(scrolled);
    });
    return isOpen;
}

void Transcript::writeIntroduction()
{
    addBlock(Style::Answer, tr("Ask about a scene, a character or the pace."));
    addBlock(Style::Small, tr("Each quotation in an answer is checked against your text, and links to it. "
                              "Nothing here changes your words."));
    for (const QString &question : std::as_const(m_examples)) {
        beginBlock(Style::Answer);
        addLink(question, [this, question] { emit questionChosen(question); });
    }
}

void Transcript::writeExchange(const ask::Exchange &exchange)
{
    addBlock(Style::Question, exchange.question);
    writeAnswer(exchange);
    for (const ask::Choice &choice : exchange.choices) {
        beginBlock(Style::Item);
        addLink(choice.title, [this, question = choice.question] { emit questionChosen(question); });
    }
    addBlock(Style::Warning, wording::remarksOn(exchange).join(u'\n'));
    if (exchange.kind == ask::Exchange::Kind::Evidence) {
        addBlock(Style::Warning, wording::evidenceOnly(exchange));
        writeEvidence(exchange);
    } else if (exchange.kind == ask::Exchange::Kind::Answer) {
        addBlock(Style::Small, exchange.evidence.cutNotice());
        addBlock(Style::Small, exchange.model + " · ");
        if (exchange.evidence.extracts.isEmpty() && exchange.evidence.omitted.isEmpty())
            m_cursor.insertText(tr("No evidence was found"), m_format);
        else if (addFold(exchange.runId, tr("Show the evidence"), tr("Hide the evidence")))
            writeEvidence(exchange);
    }
}

void Transcript::writeAnswer(const ask::Exchange &exchange)
{
    if (exchange.answer.isEmpty())
        return;
    beginBlock(Style::Answer);
    for (const auto &[text, quotation, isMark] : wording::runsOf(exchange)) {
        if (isMark) {
            QTextCharFormat mark = m_format;
            mark.setFont(fonts::controls(11, QFont::DemiBold));
            mark.setForeground(Colours::of(palette()).warning);
            mark.setToolTip(controls::plainTip(
                isPlaced(quotation->match) ? tr("The text has: “%1”").arg(quotation->words.simplified())
                                           : tr("These words are not in your text.")));
            m_cursor.insertText(text, mark);
        } else if (quotation && isPlaced(quotation->match)) {
            addLink(
                text,
                [this, words = quotation->words, start = quotation->range.start] {
                    emit quotationChosen(words, start);
                },
                quotation->chapter.isEmpty() ? tr("Go to these words") : quotation->chapter);
        } else {
            const QStringList paragraphs = text.split(u'\n');
            for (qsizetype i = 0; i < paragraphs.size(); ++i) {
                if (i > 0 && !m_cursor.atBlockStart())
                    beginBlock(Style::Answer);
                m_cursor.insertText(paragraphs[i], m_format);
            }
        }
    }
}

void Transcript::writeEvidence(const ask::Exchange &exchange)
{
    const bool showsText = exchange.kind == ask::Exchange::Kind::Evidence;
    for (const ask::Extract &extract : wording::evidenceToShow(exchange)) {
        beginBlock(showsText ? Style::Title : Style::Item);
        const QString title =
            extract.isCut && !showsText ? tr("%1 (key lines)").arg(extract.title) : extract.title;
        if (extract.position < 0)
            m_cursor.insertText(title, m_format);
        else
            addLink(title, [this, opening = extract.opening, position = extract.position] {
                emit evidenceChosen(opening, position);
            });
        if (showsText) {
            addBlock(Style::Facts, extract.facts);
            addBlock(Style::Excerpt, extract.text);
        }
    }
    addBlock(Style::Small, wording::omitted(exchange.evidence));
}

void Transcript::writeSummary()
{
    const memory::Summary &summary = m_conversation.summary;
    const QString how = summary.method == memory::Method::Model
                            ? tr("The model now gets its own summary in place of the %n question(s) above.",
                                 nullptr, int(summary.turns))
                            : tr("The model now gets only key sentences from the %n question(s) above.",
                                 nullptr, int(summary.turns));
    addBlock(Style::Summary, how + u' ');
    if (addFold(m_conversation.id, tr("Show the summary"), tr("Hide the summary"))) {
        const QString text = QStringList{summary.text, summary.caveat}.join(u'\n').trimmed();
        m_cursor.insertText(QString("\n\n" + text).replace(u'\n', QChar::LineSeparator), m_format);
    }
}

} // namespace stet

#include "ui/widgets/textfield.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace stet {

namespace {

bool isEnter(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

TextField::TextField(QWidget *parent) : QPlainTextEdit(parent)
{
    setProperty("role", QString("field"));
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);

    // A plain text layout gives its height in lines.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) {
                constexpr int mostLines = 8;
                if (const int lines = std::clamp(int(size.height()), 1, mostLines);
                    std::exchange(m_lines, lines) != lines) {
                    updateGeometry();
                    emit heightChanged();
                }
            });
}

QString TextField::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextField::setText(const QString &text)
{
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

QSize TextField::sizeHint() const
{
    constexpr int frame = 16;
    return {200, m_lines * qCeil(QFontMetricsF(font()).lineSpacing()) + frame};
}

QSize TextField::minimumSizeHint() const
{
    return {40, sizeHint().height()};
}

bool TextField::event(QEvent *event)
{
    // Ctrl+Enter would otherwise accept a note while the writer is typing here.
    if (event->type() == QEvent::ShortcutOverride && isEnter(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel)) {
        emit cancelled();
        event->ignore();
    } else if (!isEnter(*event)) {
        QPlainTextEdit::keyPressEvent(event);
        event->accept(); // An arrow key that moves nothing here must not move a list around the field.
    } else if (m_submitsOnEnter && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit submitted();
    } else {
        insertPlainText("\n");
        ensureCursorVisible();
    }
}

} // namespace stet

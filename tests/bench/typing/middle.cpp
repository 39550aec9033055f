// The probe types wherever Ctrl+Home leads. Preloaded into any editor that is a QPlainTextEdit, this has it
// lead to the paragraph in the middle of the book.

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace {

class HomeInTheMiddle final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress
            || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::MoveToStartOfDocument))
            return false;
        auto *editor = qobject_cast<QPlainTextEdit *>(watched);
        if (!editor)
            return false;
        QTextBlock block = editor->document()->findBlock(editor->document()->characterCount() / 2);
        while (block.length() < 200 && block.next().isValid())
            block = block.next();
        editor->setTextCursor(QTextCursor(block));
        editor->centerCursor();
        deleteLater(); // It sees every event, and the keys that are timed must not pay for that.
        return true;
    }
};

void install()
{
    qApp->installEventFilter(new HomeInTheMiddle(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(install)

#pragma once

#include <QPlainTextEdit>

namespace stet {

/// A field for a line or a few, which grows with its text. Enter submits, and Shift+Enter breaks the line.
class TextField final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextField(QWidget *parent = nullptr);

    /// Unlike toPlainText(), this keeps no-break spaces.
    [[nodiscard]] QString text() const;

    /// With the caret at its end.
    void setText(const QString &text);

    /// For a field that is part of a form, where Enter is only a line break.
    void setSubmitsOnEnter(bool submits) { m_submitsOnEnter = submits; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void submitted();

    /// Escape was pressed. The key then goes on to the field's parent.
    void cancelled();

    void heightChanged();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int m_lines = 1;
    bool m_submitsOnEnter = true;
};

} // namespace stet

#include "ui/book/sidefile.h"

#include "ui/editor/editor.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "workspace/workspace.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace stet {

SideFile::SideFile(Workspace &workspace, const QString &path, const DiskFile &file)
    : Surface(&Colours::side),
      m_book(workspace, path, file),
      m_banners(new Banners),
      m_saveBanners(m_book.source(), *m_banners, {.tryAgain = [this] { m_book.source().save(); }}),
      m_editor(new Editor(m_book.document(), m_book.analysis(), workspace.settings()))
{
    setObjectName("sideFile");
    m_editor->setAccessibleName(m_book.name());
    m_editor->setPlaceholderText({});
    m_editor->setHasGutter(false);
    m_editor->installEventFilter(this);
    setFocusProxy(m_editor);

    QPushButton *close = controls::button({}, "quiet");
    close->setIcon(icon("x-lg"));
    close->setAccessibleName(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QObject::deleteLater);
    QLabel *title = controls::label(m_book.name(), "muted");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *head = new QHBoxLayout;
    head->setContentsMargins(16, 4, 6, 4);
    head->addWidget(title, 1);
    head->addWidget(close);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(controls::rule());
    column->addWidget(m_banners);
    column->addWidget(m_editor, 1);
    m_book.beginEditing();
}

SideFile::~SideFile()
{
    delete m_editor;
    // The save is finished before the book is gone. Should it fail, the journal has the text for the next
    // start.
    if (m_book.source().isModified())
        m_book.source().save();
    else
        m_book.close();
}

/// The window's commands are the manuscript's, so these keys are taken here.
bool SideFile::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const std::array<std::pair<QKeySequence::StandardKey, std::function<void()>>, 4> commands{
        {{QKeySequence::Undo, [this] { m_editor->undoChange(); }},
         {QKeySequence::Redo, [this] { m_editor->redoChange(); }},
         {QKeySequence::Save, [this] { m_book.source().save(); }},
         {QKeySequence::Close, [this] { deleteLater(); }}}};
    const auto *key = static_cast<QKeyEvent *>(event);
    const auto command =
        std::ranges::find_if(commands, [=](const auto &each) { return key->matches(each.first); });
    if (command == commands.end())
        return false;
    if (event->type() == QEvent::KeyPress)
        command->second();
    event->accept();
    return true;
}

} // namespace stet

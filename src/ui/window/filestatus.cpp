#include "ui/window/filestatus.h"

#include "files/encodings.h"
#include "formats/notes/criticmarkup.h"
#include "ui/widgets/controls.h"
#include "ui/window/filemenu.h"

namespace stet {

FileStatus::FileStatus(const WindowParts &parts, FileMenu &commands)
    : m_parts(parts),
      m_commands(commands),
      m_file(parts.book.source()),
      m_saveBanners(m_file, parts.banners, {[this] { tryAgain(); }, [&commands] { commands.saveAs(); }}),
      m_state(controls::label({}, "muted")),
      m_encoding(controls::button({}, "quiet"))
{
    QMenu *encodings = parts.menus.addMenu(MenuGroup::FileSave, tr("&Encoding"));
    connect(encodings, &QMenu::aboutToShow, this, [this, encodings] { fillEncodingMenu(*encodings); });
    m_encoding->setMenu(encodings);
    m_encoding->setAccessibleDescription(tr("The file’s encoding"));
    m_state->setObjectName("saveState");
    parts.status.addLeft(m_state);
    parts.status.addRight(m_encoding);

    connect(&m_file, &BookSource::stateChanged, this, &FileStatus::showState);
    encodings->menuAction()->setVisible(parts.book.loneFile() != nullptr);
    if (parts.book.loneFile())
        connect(parts.book.loneFile(), &SourceFile::pathChanged, this, &FileStatus::showName);
    connect(&m_file, &BookSource::reloaded, this, [this] {
        m_parts.status.announce(tr("Another program changed the file, so it was read again."));
    });
    connect(&parts.book.document(), &Document::formatChanged, this, &FileStatus::showEncoding);
    connect(&parts.book.analysis(), &LiveAnalysis::changed, this, &FileStatus::warnOfHugeParagraph);
    connect(&parts.book.analysis(), &LiveAnalysis::changed, this, &FileStatus::offerCriticNotes);
    connect(&parts.book, &Book::recovered, this, &FileStatus::showRecovery);
    showName();
    showState();
    showEncoding();
    if (parts.book.wasRecovered())
        showRecovery();
}

void FileStatus::showState()
{
    const bool isHeldUp = m_file.isHeldUp();
    if (isHeldUp || (m_file.isUntitled() && m_file.isModified()))
        m_state->setText(tr("Not saved"));
    else if (m_file.isModified())
        m_state->setText(tr("Edited"));
    else
        m_state->setText(m_file.existsOnDisk() ? tr("Saved") : tr("New"));
    controls::restyle(*m_state, "role", isHeldUp ? QString("error") : QString("muted"));
    if (m_parts.window.isWindowModified() != m_file.isModified()) // Qt would set the title again at each key.
        m_parts.window.setWindowModified(m_file.isModified());
}

void FileStatus::showName()
{
    // A placeholder in the file's own name is written twice.
    m_parts.window.setWindowTitle(m_parts.book.name().replace("[*]", "[*][*]") + "[*]");
}

void FileStatus::tryAgain()
{
    SourceFile *file = m_parts.book.loneFile();
    const QString target = file ? file->failedTarget() : QString();
    if (target.isEmpty())
        m_commands.save();
    else if (m_parts.workspace.findOpen(target)) // Another window has opened it since.
        m_commands.saveAs();
    else
        file->saveAs(target);
}

void FileStatus::showRecovery()
{
    const QString text =
        m_file.isUntitled()
            ? tr("Stet did not close properly, and has recovered this text. It is not in a file yet.")
            : tr("Stet did not close properly, and has recovered your unsaved changes to “%1”.")
                  .arg(m_parts.book.name());
    m_parts.banners.post("recovery", {.tone = Banner::Tone::Info, .text = text});
}

void FileStatus::showEncoding()
{
    // Plain UTF-8 goes without saying. Anything else may be a guess, so it is in sight.
    const QByteArray &encoding = m_parts.book.document().file().format.encoding;
    m_encoding->setText(QString::fromLatin1(encoding));
    m_encoding->setHidden(encoding == utf8);
}

void FileStatus::warnOfHugeParagraph()
{
    if (!m_parts.book.analysis().hasHugeLine() || std::exchange(m_hasWarnedOfParagraph, true))
        return;
    const auto split = [this] {
        m_parts.banners.withdraw("paragraph");
        m_parts.book.changeInBulk(tr("Split Paragraphs"), formatting::splitHugeLines(m_parts.book.text()));
    };
    m_parts.banners.post(
        "paragraph",
        {.text =
             tr("A paragraph of more than %L1 characters makes typing in it slow.").arg(formatting::hugeLine),
         .choices = {{tr("Split It"), split}}});
}

void FileStatus::offerCriticNotes()
{
    const bool hasMarkup = m_parts.book.analysis().hasCriticMarkup();
    if (std::exchange(m_hasCriticMarkup, hasMarkup) == hasMarkup)
        return;
    if (!hasMarkup) {
        m_parts.banners.withdraw("criticMarkup");
        return;
    }
    const auto convert = [this] {
        const CriticNotes read = readCriticMarkup(m_parts.book.text());
        m_parts.book.history().take(Snapshot::Kind::BeforeBulkEdit);
        // A step only changes notes that are there, so they begin in the state that undo brings back.
        QList<Note> hidden = read.notes;
        for (Note &note : hidden)
            note.state = NoteState::Superseded;
        m_parts.book.notes().put(hidden);
        m_parts.book.document().change(tr("Turn CriticMarkup into Notes"), read.edits, read.notes);
        m_parts.banners.withdraw("criticMarkup");
    };
    m_parts.banners.post("criticMarkup", {.tone = Banner::Tone::Info,
                                          .text = tr("This text has changes or comments in CriticMarkup."),
                                          .choices = {{tr("Turn Them into Notes"), convert}}});
}

void FileStatus::fillEncodingMenu(QMenu &menu)
{
    const TextFormat &format = m_parts.book.document().file().format;
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const QString now =
        format.hasByteOrderMark ? tr("%1 with a byte order mark, %2 line ends") : tr("%1, %2 line ends");
    menu.addAction(now.arg(QString::fromLatin1(format.encoding), lineEndNames[format.lineEnd]))
        ->setEnabled(false);
    QMenu *reread = menu.addMenu(tr("&Read Again As"));
    QMenu *convert = menu.addMenu(tr("&Save As"));
    reread->setEnabled(m_file.existsOnDisk());
    for (const QByteArray &encoding : availableEncodings()) {
        convert->addAction(QString::fromLatin1(encoding), this,
                           [this, encoding] { m_file.convertTo(encoding); });
        reread->addAction(QString::fromLatin1(encoding), this, [this, encoding] {
            if (const auto done = m_parts.book.loneFile()->reinterpretAs(encoding); !done)
                m_parts.banners.post("encoding", {.text = done.error().fullText()});
        });
    }
}

} // namespace stet

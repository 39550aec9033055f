#include "ui/window/savebanners.h"

#include "document/sourcefile.h"
#include "files/encodings.h"
#include "ui/history/comparedialog.h"

namespace stet {

SaveBanners::SaveBanners(BookSource &source, Banners &banners, Commands commands)
    : m_source(source), m_banners(banners), m_commands(std::move(commands))
{
    for (const auto show : {&SaveBanners::showProblem, &SaveBanners::showConflict}) {
        connect(&source, &BookSource::stateChanged, this, show);
        (this->*show)();
    }
}

void SaveBanners::showProblem()
{
    const std::optional<Error> problem = m_source.problem();
    if (!problem) {
        m_banners.withdraw("save");
        return;
    }
    QList<Banner::Choice> choices;
    if (problem->code == ErrorCode::Unencodable)
        choices.append({tr("Save as UTF-8"), [this] { m_source.convertTo(utf8.toByteArray()); }});
    else if (problem->code == ErrorCode::Storage)
        choices.append({tr("Try Again"), m_commands.tryAgain});
    else if (problem->code != ErrorCode::Conflict)
        choices.append(
            {tr("Save"), [this] { m_source.isUntitled() ? m_commands.saveAs() : m_source.save(); }});
    if (m_commands.saveAs)
        choices.append({tr("Save As…"), m_commands.saveAs});
    auto *file = qobject_cast<SourceFile *>(&m_source);
    m_banners.post("save", {.tone = Banner::Tone::Error,
                            .text = problem->fullText(),
                            .choices = choices,
                            .canBeClosed = file && !file->failedTarget().isEmpty(),
                            .onClosed = [file] { file->giveUpSaveAs(); }});
}

void SaveBanners::showConflict()
{
    if (!m_source.hasConflict()) {
        m_banners.withdraw("conflict");
        return;
    }
    const QString file = m_source.conflict()->file;
    const QString text = file.isEmpty() ? tr("Another program changed this file while you had unsaved "
                                             "work. Saving is paused, and both versions are in History.")
                                        : tr("Another program changed “%1” while you had unsaved work in it. "
                                             "Saving is paused, and both versions are in History.")
                                              .arg(file);
    m_banners.post("conflict", {.text = text,
                                .choices = {{tr("Compare"), [this] { compareWithTheirs(); }},
                                            {tr("Keep Mine"), [this] { m_source.keepMine(); }},
                                            {tr("Use Theirs"), [this] { m_source.takeTheirs(); }}},
                                .canBeClosed = false});
}

void SaveBanners::compareWithTheirs()
{
    const BookSource::Conflict conflict = m_source.conflict().value_or(BookSource::Conflict());
    auto *dialog =
        new CompareDialog(tr("Your Version and Theirs"),
                          tr("Struck words are only in your version. Underlined words are only in the file."),
                          conflict.mine, conflict.theirs, m_banners.window());
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->addChoice(tr("Keep Mine"), [this] { m_source.keepMine(); });
    dialog->addChoice(tr("Use Theirs"), [this] { m_source.takeTheirs(); });
    dialog->show();
}

} // namespace stet

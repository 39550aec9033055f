#pragma once

#include "ui/window/savebanners.h"
#include "ui/window/windowparts.h"

class QLabel;
class QPushButton;

namespace stet {

class FileMenu;

/// Tells the writer how the text stands with its file: in the title, the status line and banners.
class FileStatus final : public QObject {
    Q_OBJECT

public:
    FileStatus(const WindowParts &parts, FileMenu &commands);

private:
    void showState();
    void showName();
    void tryAgain();
    void showRecovery();
    void showEncoding();
    void warnOfHugeParagraph();
    void offerCriticNotes();
    void fillEncodingMenu(QMenu &menu);

    const WindowParts &m_parts;
    FileMenu &m_commands;
    BookSource &m_file;
    SaveBanners m_saveBanners;
    QLabel *m_state;
    QPushButton *m_encoding;
    bool m_hasWarnedOfParagraph = false;
    bool m_hasCriticMarkup = false;
};

} // namespace stet

#pragma once

#include "document/booksource.h"
#include "ui/widgets/banners.h"

namespace stet {

/// Tells of whatever keeps a text from being saved, and offers the ways on.
class SaveBanners final : public QObject {
    Q_OBJECT
public:
    struct Commands {
        std::function<void()> tryAgain;
        std::function<void()> saveAs; ///< May be empty.
    };

    SaveBanners(BookSource &source, Banners &banners, Commands commands);

private:
    void showProblem();
    void showConflict();
    void compareWithTheirs();

    BookSource &m_source;
    Banners &m_banners;
    Commands m_commands;
};

} // namespace stet

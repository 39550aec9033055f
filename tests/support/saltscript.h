#pragma once

#include <QString>

namespace stet::test {

/// A screenplay in two acts, whose scene N alone has the words "token N". `filler` speeches lengthen each.
[[nodiscard]] inline QString saltScript(int scenes = 8, int filler = 0)
{
    QString text = "Title: The Salt House\n\n";
    for (int scene = 1; scene <= scenes; ++scene) {
        if (scene == 1 || scene == scenes / 2 + 1)
            text += scene == 1 ? QString("# Act One\n\n") : QString("# Act Two\n\n");
        text +=
            QString("INT. ROOM %1 - NIGHT\n\nRain on the roof.\n\nINES\nI hid token %1 under the stairs.\n\n")
                .arg(scene);
        for (int i = 0; i < filler; ++i) {
            text +=
                QString("INES\nThe tide stood at %1 feet, and nobody on the island trusted it.\n\n").arg(i);
            if (scene == 5 && i == filler / 2)
                text += "INES\nThe harmonium was my mother's.\n\n";
        }
        if (scene == 3 || scene == 7)
            text += scene == 3 ? QString("PILOT\nThe ledger does not add up.\n\n")
                               : QString("PILOT\nThe ferry has sailed.\n\n");
    }
    return text;
}

} // namespace stet::test

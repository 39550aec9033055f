#pragma once

#include "formats/zip/package.h"
#include "support/scratch.h"

/// Small projects in the formats of Scrivener 3 and novelWriter.
namespace stet::test::sample {

using ProjectParts = QList<docx::Part>;

inline QByteArray rtf(const QByteArray &body)
{
    return R"({\rtf1\ansi\ansicpg1252{\fonttbl\f0\fnil\fcharset0 Palatino;}\pard\f0 )" + body + '}';
}

inline QByteArray binderItem(const QByteArray &id, const QByteArray &type, const QByteArray &title,
                             const QByteArray &children = {},
                             const QByteArray &meta = "<IncludeInCompile>Yes</IncludeInCompile>")
{
    return "<BinderItem UUID='" + id + "' Type='" + type + "'><Title>" + title + "</Title><MetaData>" + meta
           + "</MetaData><Children>" + children + "</Children></BinderItem>";
}

inline docx::Part scrivenerIndex(const QByteArray &binder)
{
    return {"Salt.scrivx", "<ScrivenerProject Version='2.0'><Binder>" + binder
                               + "</Binder><StatusSettings><StatusItems><Status ID='3'>Revised Draft</Status>"
                                 "</StatusItems></StatusSettings></ScrivenerProject>"};
}

inline ProjectParts scrivener()
{
    const QByteArray scenes = binderItem("A", "Text", "The Ferry", {},
                                         "<IncludeInCompile>Yes</IncludeInCompile><StatusID>3</StatusID>")
                              + binderItem("B", "Text", "The Ferry")
                              + binderItem("C", "Text", "Cut scene", {}, {});
    return {
        scrivenerIndex(
            binderItem("D", "DraftFolder", "Novel",
                       binderItem("P", "Folder", "Part [One]", scenes) + binderItem("E", "Text", "Summary"))
            + binderItem("R", "ResearchFolder", "Research",
                         binderItem("I", "Text", "Ines")
                             + binderItem("M", "Image", "Map", {}, "<FileExtension>png</FileExtension>"))
            + binderItem("T", "TrashFolder", "Trash", binderItem("X", "Text", "Old start"))),
        {"Files/Salt.scrivx", "<Stale/>"},
        {"Files/Data/A/content.rtf", rtf("The {\\i Mary} left {\\field{\\*\\fldinst{HYPERLINK "
                                         "\"scrivcmt://1\"}}{\\fldrslt at dusk}}.\\par Ines waved.")},
        {"Files/Data/A/content.comments",
         "<Comments><Comment ID='1' Author='Tom'><![CDATA[" + rtf("Or dawn?") + "]]></Comment></Comments>"},
        {"Files/Data/A/synopsis.txt", "She leaves: for good."},
        {"Files/Data/A/notes.rtf", rtf("Check the tides.")},
        {"Files/Data/B/content.rtf", rtf(R"(It came back.\par\{$SCRImageLink[w:2;h:2]=$PROJECT://M.png\})")},
        {"Files/Data/C/content.rtf", rtf("It sank.")},
        {"Files/Data/I/content.rtf", rtf("Forty, a pilot.")},
        {"Files/Data/M/content.png", "PNG"},
        {"Files/Data/X/content.rtf", rtf("It was dark.")}};
}

/// Returns the folder's path.
inline QString unpacked(const Scratch &scratch, const QString &folder, const ProjectParts &files)
{
    for (const docx::Part &file : files)
        scratch.write(folder + u'/' + file.name, file.bytes);
    return scratch.path(folder);
}

} // namespace stet::test::sample

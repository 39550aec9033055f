stet_add_module(Ui
    SOURCES
        activity/activitymenu.cpp activity/activitymenu.h
        activity/activitywindow.cpp activity/activitywindow.h
        activity/timeline.cpp activity/timeline.h
        advisors/advisordialog.cpp advisors/advisordialog.h
        brief/briefpanel.cpp brief/briefpanel.h
        brief/brieftab.cpp brief/brieftab.h
        brief/coveragegrid.cpp brief/coveragegrid.h
        brief/interviewcard.cpp brief/interviewcard.h
        brief/protectedlist.cpp brief/protectedlist.h
        editor/editor.cpp editor/editor.h
        editor/highlighter.cpp editor/highlighter.h
        editor/marks.cpp editor/marks.h
        editor/proseview.cpp editor/proseview.h
        editor/richpaste.cpp editor/richpaste.h
        editor/scriptstyle.cpp editor/scriptstyle.h
        editor/spacedlayout.cpp editor/spacedlayout.h
        editor/textmirror.cpp editor/textmirror.h
        exchange/errand.cpp exchange/errand.h
        exchange/exportdialog.cpp exchange/exportdialog.h
        exchange/exportmenu.cpp exchange/exportmenu.h
        exchange/importmenu.cpp exchange/importmenu.h
        find/findbar.cpp find/findbar.h
        help/helpmenu.cpp help/helpmenu.h
        help/manualdialog.cpp help/manualdialog.h
        help/pagestyle.cpp help/pagestyle.h
        history/comparedialog.cpp history/comparedialog.h
        history/historypanel.cpp history/historypanel.h
        models/downloadpanel.cpp models/downloadpanel.h
        models/keyfield.cpp models/keyfield.h
        models/modeldialog.cpp models/modeldialog.h
        models/modelstatus.cpp models/modelstatus.h
        models/previewdialog.cpp models/previewdialog.h
        models/sendgate.cpp models/sendgate.h
        notes/cardlist.cpp notes/cardlist.h
        notes/cardparts.cpp notes/cardparts.h
        notes/compactcard.cpp notes/compactcard.h
        notes/excerpt.cpp notes/excerpt.h
        notes/letterpage.cpp notes/letterpage.h
        notes/notedesk.cpp notes/notedesk.h
        notes/notemenu.cpp notes/notemenu.h
        notes/notespanel.cpp notes/notespanel.h
        notes/opencard.cpp notes/opencard.h
        notes/reviewprogressbar.cpp notes/reviewprogressbar.h
        outline/outlinepanel.cpp outline/outlinepanel.h
        preferences/preferencesdialog.cpp preferences/preferencesdialog.h
        rewrite/proposalcard.cpp rewrite/proposalcard.h
        rewrite/rewriteform.cpp rewrite/rewriteform.h
        rewrite/rewritemenu.cpp rewrite/rewritemenu.h
        rewrite/rewritepage.cpp rewrite/rewritepage.h
        spelling/checksdialog.cpp spelling/checksdialog.h
        spelling/spellingmenus.cpp spelling/spellingmenus.h
        spelling/spellingtools.cpp spelling/spellingtools.h
        spelling/squiggles.cpp spelling/squiggles.h
        statistics/sentencechart.cpp statistics/sentencechart.h
        statistics/statisticspanel.cpp statistics/statisticspanel.h
        statistics/statisticstab.cpp statistics/statisticstab.h
        theme/colours.cpp theme/colours.h
        theme/fonts.cpp theme/fonts.h
        theme/icons.cpp theme/icons.h
        theme/systemscheme.cpp theme/systemscheme.h
        theme/theme.cpp theme/theme.h
        widgets/banners.cpp widgets/banners.h
        widgets/controls.cpp widgets/controls.h
        widgets/difftext.cpp widgets/difftext.h
        widgets/sidepage.cpp widgets/sidepage.h
        widgets/surface.h
        widgets/textfield.cpp widgets/textfield.h
        widgets/waitline.cpp widgets/waitline.h
        window/bookmark.cpp window/bookmark.h
        window/editmenu.cpp window/editmenu.h
        window/filedialogs.cpp window/filedialogs.h
        window/filemenu.cpp window/filemenu.h
        window/filestatus.cpp window/filestatus.h
        window/launch.cpp window/launch.h
        window/mainwindow.cpp window/mainwindow.h
        window/panelbar.cpp window/panelbar.h
        window/panes.cpp window/panes.h
        window/platform.cpp window/platform.h
        window/reviewmenu.cpp window/reviewmenu.h
        window/sidepanel.cpp window/sidepanel.h
        window/statusline.cpp window/statusline.h
        window/viewmenu.cpp window/viewmenu.h
        window/windowparts.h
        window/windowset.cpp window/windowset.h
        window/wordcount.cpp window/wordcount.h
    PUBLIC Stet::Workspace Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
    PRIVATE Qt6::PrintSupport Qt6::Svg
    PCH widgets
)
set_target_properties(stet_ui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")
stet_add_icons(stet_ui)

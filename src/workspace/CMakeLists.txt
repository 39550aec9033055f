stet_add_module(Workspace
    SOURCES
        book.cpp book.h
        launchrequest.h
        storedbrief.cpp storedbrief.h
        workspace.cpp workspace.h
        activity/activitylog.cpp activity/activitylog.h
        activity/activityreport.cpp activity/activityreport.h
        activity/activitytotals.cpp activity/activitytotals.h
        analysis/checksettings.cpp analysis/checksettings.h
        analysis/liveanalysis.cpp analysis/liveanalysis.h
        analysis/liveoverview.cpp analysis/liveoverview.h
        analysis/livespelling.cpp analysis/livespelling.h
        analysis/livestatistics.cpp analysis/livestatistics.h
        analysis/wordlist.cpp analysis/wordlist.h
        controllers/askcontroller.cpp controllers/askcontroller.h
        controllers/askwording.cpp controllers/askwording.h
        controllers/interviewcontroller.cpp controllers/interviewcontroller.h
        controllers/memorysettings.cpp controllers/memorysettings.h
        controllers/replycontroller.cpp controllers/replycontroller.h
        controllers/reviewcontroller.cpp controllers/reviewcontroller.h
        controllers/reviewwording.cpp controllers/reviewwording.h
        controllers/rewritecontroller.cpp controllers/rewritecontroller.h
        controllers/rewritewording.cpp controllers/rewritewording.h
        exchange/authors.cpp exchange/authors.h
        exchange/exchangewording.cpp exchange/exchangewording.h
        exchange/exports.cpp exchange/exports.h
        exchange/imports.cpp exchange/imports.h
        models/consent.cpp models/consent.h
        models/keychain.cpp models/keychain.h
        models/keys.cpp models/keys.h
        models/modelservice.cpp models/modelservice.h
        settings/advisorlibrary.cpp settings/advisorlibrary.h
        settings/settings.cpp settings/settings.h
        settings/translation.cpp settings/translation.h
    PUBLIC Stet::Ask Stet::Document Stet::Formats Stet::Interview Stet::Memory Stet::Review Stet::Rewrite 
    PRIVATE Qt6Keychain::Qt6Keychain stet_translations
    PCH core
)

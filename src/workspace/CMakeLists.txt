stet_add_module(Workspace
    SOURCES
        activitylog.cpp activitylog.h
        activityreport.cpp activityreport.h
        activitytotals.cpp activitytotals.h
        advisorlibrary.cpp advisorlibrary.h
        asker.cpp asker.h
        askwording.cpp askwording.h
        book.cpp book.h
        briefing.cpp briefing.h
        consent.cpp consent.h
        interviewer.cpp interviewer.h
        interviewsettings.h
        keychain.cpp keychain.h
        keys.cpp keys.h
        launchrequest.h
        livespelling.cpp livespelling.h
        loading.cpp loading.h
        measurer.cpp measurer.h
        memorysettings.cpp memorysettings.h
        modelservice.cpp modelservice.h
        proofing.cpp proofing.h
        replier.cpp replier.h
        reviewer.cpp reviewer.h
        reviewwording.cpp reviewwording.h
        rewriter.cpp rewriter.h
        rewritesettings.h
        rewritewording.cpp rewritewording.h
        settinglist.h
        settings.cpp settings.h
        structure.cpp structure.h
        survey.cpp survey.h
        translation.cpp translation.h
        wordlist.cpp wordlist.h
        workspace.cpp workspace.h
        exchange/authors.cpp exchange/authors.h
        exchange/exchangewording.cpp exchange/exchangewording.h
        exchange/exports.cpp exchange/exports.h
        exchange/imports.cpp exchange/imports.h
    PUBLIC Stet::Ask Stet::Document Stet::Formats Stet::Interview Stet::Memory Stet::Review Stet::Rewrite 
    PRIVATE Qt6Keychain::Qt6Keychain stet_translations
    PCH core
)

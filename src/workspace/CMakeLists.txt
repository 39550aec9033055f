stet_add_module(Workspace
    SOURCES
        activitylog.cpp activitylog.h
        activityreport.cpp activityreport.h
        activitytotals.cpp activitytotals.h
        advisorlibrary.cpp advisorlibrary.h
        asker.cpp asker.h
        askwording.cpp askwording.h
        briefing.cpp briefing.h
        consent.cpp consent.h
        decisions.cpp decisions.h
        document.cpp document.h
        documentfile.cpp documentfile.h
        documentrecord.cpp documentrecord.h
        edittrail.cpp edittrail.h
        filewatch.cpp filewatch.h
        history.cpp history.h
        interviewer.cpp interviewer.h
        interviewsettings.h
        journal.cpp journal.h
        keychain.cpp keychain.h
        keys.cpp keys.h
        launchrequest.h
        livespelling.cpp livespelling.h
        loading.cpp loading.h
        measurer.cpp measurer.h
        memorysettings.cpp memorysettings.h
        modelservice.cpp modelservice.h
        noteboard.cpp noteboard.h
        notebook.cpp notebook.h
        notekeeper.cpp notekeeper.h
        opendocument.cpp opendocument.h
        proofing.cpp proofing.h
        replier.cpp replier.h
        reviewer.cpp reviewer.h
        reviewwording.cpp reviewwording.h
        rewriter.cpp rewriter.h
        rewritesettings.h
        rewritewording.cpp rewritewording.h
        settinglist.h
        settings.cpp settings.h
        storedresults.cpp storedresults.h
        structure.cpp structure.h
        survey.cpp survey.h
        translation.cpp translation.h
        triage.cpp triage.h
        wordlist.cpp wordlist.h
        workspace.cpp workspace.h
        exchange/authors.cpp exchange/authors.h
        exchange/exchangewording.cpp exchange/exchangewording.h
        exchange/exports.cpp exchange/exports.h
        exchange/imports.cpp exchange/imports.h
    PUBLIC Stet::Ask Stet::Formats Stet::Interview Stet::Memory Stet::Review Stet::Rewrite Stet::Store Qt6::Gui
    PRIVATE Qt6Keychain::Qt6Keychain stet_translations
    PCH core
)

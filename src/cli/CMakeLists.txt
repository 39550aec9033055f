stet_add_module(Cli
    SOURCES
        activitycommand.cpp
        advisorscommand.cpp
        anchorcommand.cpp
        askcommand.cpp
        checkflags.cpp checkflags.h
        cli.cpp cli.h
        command.cpp command.h
        console.cpp console.h
        exportcommand.cpp
        importcommand.cpp
        interviewcommand.cpp
        json.h
        modelscommand.cpp
        modelwork.cpp modelwork.h
        outlinecommand.cpp
        reviewcommand.cpp
        reviewjson.cpp
        reviewreport.cpp reviewreport.h
        rewritecommand.cpp
        transfer.cpp transfer.h
    PUBLIC Stet::Workspace
    PCH json
)

stet_add_module(Cli
    SOURCES
        advisorscommand.cpp
        anchorcommand.cpp
        checkflags.cpp checkflags.h
        cli.cpp cli.h
        command.cpp command.h
        console.cpp console.h
        json.h
        outlinecommand.cpp
        reviewcommand.cpp
        reviewjson.cpp
        reviewreport.cpp reviewreport.h
    PUBLIC Stet::Workspace
    PRIVATE nlohmann_json::nlohmann_json
    PCH json
)

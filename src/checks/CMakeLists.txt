stet_add_module(Checks
    SOURCES
        checks.cpp checks.h
        dialogue.cpp dialogue.h
        language.cpp language.h
        phrases.cpp phrases.h
        prose.cpp prose.h
        rewording.cpp rewording.h
        rule.cpp rule.h
        wordset.cpp wordset.h
        rules/articles.cpp
        rules/cliches.cpp
        rules/confusedwords.cpp
        rules/doubledwords.cpp
        rules/filterwords.cpp
        rules/hedges.cpp
        rules/intensifiers.cpp
        rules/namedfeelings.cpp
        rules/redundancy.cpp
        rules/rules.cpp rules/rules.h
        rules/unsupportedclaims.cpp
        rules/wordiness.cpp
    PUBLIC Stet::Manuscript
    PRIVATE PkgConfig::hunspell
    PCH core
)

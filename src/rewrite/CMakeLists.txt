stet_add_module(Rewrite
    SOURCES
        changes.cpp changes.h
        deliberationjob.cpp deliberationjob.h
        details.cpp details.h
        findings.h
        guard.cpp guard.h
        names.cpp names.h
        numbers.cpp
        plan.cpp plan.h
        proposal.cpp proposal.h
        requests.cpp requests.h
        rewritejob.cpp rewritejob.h
    PUBLIC Stet::Checks Stet::Llm Stet::Manuscript
    PCH core
)

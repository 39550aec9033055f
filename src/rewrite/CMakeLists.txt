stet_add_module(Rewrite
    SOURCES
        changes.cpp changes.h
        deliberationjob.cpp deliberationjob.h
        findings.h
        guard.cpp guard.h
        plan.cpp plan.h
        proposal.cpp proposal.h
        requests.cpp requests.h
        rewritejob.cpp rewritejob.h
    PUBLIC Stet::Story
    PCH json
)

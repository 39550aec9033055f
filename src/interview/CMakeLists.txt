stet_add_module(Interview
    SOURCES
        briefwriter.cpp briefwriter.h
        prompt.cpp prompt.h
        questions.cpp questions.h
        statements.cpp statements.h
        stepjob.cpp stepjob.h
        transcript.cpp transcript.h
    PUBLIC Stet::Memory Stet::Story
    PCH json
)

stet_add_module(Interview
    PUBLIC Stet::Memory Stet::Story
    PCH json
)

stet_add_module(Ask
    PUBLIC Stet::Story Stet::Memory
    PCH core
)

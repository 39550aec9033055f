stet_add_module(Memory
    PUBLIC Stet::Llm Stet::Text
    PCH core
)

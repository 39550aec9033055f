stet_add_module(Story
    PUBLIC Stet::Checks Stet::Llm
    PCH core
)

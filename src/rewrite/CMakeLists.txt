stet_add_module(Rewrite
    PUBLIC Stet::Story
    PCH json
)

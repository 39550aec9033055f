stet_add_module(Cli
    PUBLIC Stet::Workspace
    PCH json
)

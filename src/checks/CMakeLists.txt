stet_add_module(Checks
    PUBLIC Stet::Manuscript
    PRIVATE PkgConfig::hunspell
    PCH core
)

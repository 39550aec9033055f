stet_add_module(Files
    PUBLIC Stet::Manuscript
    PRIVATE PkgConfig::uchardet
    PCH core
)

stet_add_module(Formats
    PUBLIC Stet::Files
    PRIVATE Stet::Checks Qt6::Gui PkgConfig::libzip PkgConfig::md4c PkgConfig::yaml stet_translations
    PCH core
)

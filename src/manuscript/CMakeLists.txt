stet_add_module(Manuscript
    PUBLIC Stet::Text
    PRIVATE PkgConfig::md4c PkgConfig::yaml tomlplusplus::tomlplusplus
    PCH core
)

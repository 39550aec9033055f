stet_add_module(Files
    SOURCES
        encodings.cpp encodings.h
        filebytes.cpp filebytes.h
        filetraits.cpp filetraits.h
        textfile.cpp textfile.h
    PUBLIC Stet::Manuscript
    PRIVATE PkgConfig::uchardet
    PCH core
)

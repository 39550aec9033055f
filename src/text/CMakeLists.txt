stet_add_module(Text
    PUBLIC Stet::Base
    PRIVATE dtl::dtl edlib::edlib stemmer::stemmer PkgConfig::icu
    PCH core
)

stet_add_module(Workspace
    PUBLIC Stet::Ask Stet::Document Stet::Formats Stet::Interview Stet::Memory Stet::Review Stet::Rewrite
    PRIVATE $<IF:$<PLATFORM_ID:Windows>,advapi32,Qt6Keychain::Qt6Keychain> stet_translations
    PCH core
)

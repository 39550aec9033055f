stet_add_module(Document
    PUBLIC Stet::Files Stet::Store Qt6::Gui
    PCH core
)

stet_add_module(Ui
    PUBLIC Stet::Workspace Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
    PRIVATE Qt6::PrintSupport
    PCH widgets
)
set_target_properties(stet_ui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")
stet_add_icons(stet_ui)

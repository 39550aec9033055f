stet_add_module(Base
    PUBLIC Qt6::Core Qt6::Concurrent tl::expected nlohmann_json::nlohmann_json
    PRIVATE stet_resources
    PCH core
)
target_compile_definitions(stet_base PUBLIC STET_VERSION="${PROJECT_VERSION}")
if(WIN32)
    # Nothing calls it, so the linker would leave it out.
    target_link_options(stet_base INTERFACE LINKER:--require-defined=stet_order_thread_keys)
endif()

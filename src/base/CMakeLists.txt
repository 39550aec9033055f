stet_add_module(Base
    PUBLIC Qt6::Core Qt6::Concurrent tl::expected nlohmann_json::nlohmann_json
    PRIVATE stet_resources
    PCH core
)
target_compile_definitions(stet_base PUBLIC STET_VERSION="${PROJECT_VERSION}")

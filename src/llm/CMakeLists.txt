stet_add_module(Llm
    PUBLIC Stet::Base
    PRIVATE Stet::Text Qt6::Network valijson::valijson
    PCH json
)

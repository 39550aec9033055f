stet_add_module(Store
    PUBLIC Stet::Llm Stet::Manuscript Qt6::Sql
    PCH json
)

stet_add_module(Review
    PUBLIC Stet::Document Stet::Story
    PCH json
)

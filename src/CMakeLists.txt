# From the lowest row of docs/architecture.md to the highest.
add_subdirectory(base)
add_subdirectory(text)
add_subdirectory(llm)
add_subdirectory(manuscript)
add_subdirectory(checks)
add_subdirectory(review)

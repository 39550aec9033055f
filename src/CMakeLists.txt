# From the lowest row of docs/architecture.md to the highest.
foreach(module base text llm manuscript checks files memory store document formats story ask interview review rewrite workspace cli ui)
    add_subdirectory(${module})
endforeach()

qt_add_executable(stet main.cpp)
target_link_libraries(stet PRIVATE Stet::Cli Stet::Ui)

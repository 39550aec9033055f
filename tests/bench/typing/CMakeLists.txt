stet_add_benchmark(typing SOURCES bench_typing.cpp LINK Stet::Workspace)

# The floor links nothing that it does not need.
add_executable(bench_typing_floor EXCLUDE_FROM_ALL floor.cpp)
target_link_libraries(bench_typing_floor PRIVATE Qt6::Widgets)

add_library(bench_typing_middle MODULE EXCLUDE_FROM_ALL middle.cpp)
target_link_libraries(bench_typing_middle PRIVATE Qt6::Widgets)
set_target_properties(bench_typing_middle PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(bench_typing bench_typing_floor bench_typing_middle)

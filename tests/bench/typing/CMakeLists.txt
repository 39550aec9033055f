stet_add_benchmark(typing SOURCES bench_typing.cpp LINK Stet::Workspace)

# The floor links nothing that it does not need.
add_executable(bench_typing_floor EXCLUDE_FROM_ALL floor.cpp)
target_link_libraries(bench_typing_floor PRIVATE Qt6::Widgets)
add_dependencies(bench_typing bench_typing_floor)

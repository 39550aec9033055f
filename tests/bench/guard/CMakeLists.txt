stet_add_benchmark(guard SOURCES bench_guard.cpp LINK Stet::Rewrite)

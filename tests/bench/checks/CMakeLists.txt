stet_add_benchmark(checks SOURCES bench_checks.cpp planting.cpp planting.h LINK Stet::Checks)

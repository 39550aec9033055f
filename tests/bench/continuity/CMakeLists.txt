stet_add_benchmark(continuity SOURCES bench_continuity.cpp planting.cpp LINK Stet::Review Stet::TestServers)

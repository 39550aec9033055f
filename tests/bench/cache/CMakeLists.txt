stet_add_benchmark(cache SOURCES bench_cache.cpp LINK Stet::Review Stet::TestServers)

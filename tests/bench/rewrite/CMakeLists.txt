stet_add_benchmark(rewrite SOURCES bench_rewrite.cpp LINK Stet::Rewrite Stet::TestServers)

stet_add_benchmark(ask SOURCES bench_ask.cpp LINK Stet::Ask Stet::Store Stet::TestServers)

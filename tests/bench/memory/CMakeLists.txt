stet_add_benchmark(memory SOURCES bench_memory.cpp LINK Stet::Memory Stet::TestServers)

stet_add_benchmark(proofreading SOURCES bench_proofreading.cpp LINK Stet::Review)

stet_add_benchmark(anchoring SOURCES bench_anchoring.cpp LINK Stet::Files edlib::edlib)

stet_add_benchmark(interview SOURCES bench_interview.cpp LINK Stet::Interview Stet::TestServers)

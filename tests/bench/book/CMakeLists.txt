stet_add_benchmark(book SOURCES bench_book.cpp LINK Stet::TestFixtures)

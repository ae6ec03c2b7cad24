gridwright_benchmark(fill gridwright::fill)

gridwright_benchmark(generate gridwright::generate)

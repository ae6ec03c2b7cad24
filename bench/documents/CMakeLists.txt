gridwright_benchmark(documents gridwright::edit gridwright::formats)

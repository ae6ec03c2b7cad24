gridwright_benchmark(words gridwright::clues)

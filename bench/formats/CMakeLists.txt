gridwright_benchmark(formats gridwright::formats)
add_dependencies(formats_bench gridwright)

#include "cli/input.hpp"
#include "cli/output.hpp"

namespace gridwright::cli {
namespace {

ExitStatus convert(const Arguments& arguments) {
  const std::vector<Output> outputs = choose_outputs(arguments);
  const Loaded loaded = load_input(*arguments.text("IN"), arguments);
  warn(loaded.warnings);
  warn(write_outputs(loaded.document, outputs, arguments));
  return ExitStatus::Done;
}

const Registration registration([] {
  return Command{"convert", "Read a puzzle and write it in other formats",
                 Options{{"IN", "", "The puzzle", false, true}} + output_options() + input_options(), convert};
});

}  // namespace
}  // namespace gridwright::cli

#include "base/files.hpp"
#include "cli/command.hpp"
#include "words/builtin.hpp"

namespace gridwright::cli {
namespace {

ExitStatus notices(const Arguments&) {
  write_standard_output(builtin_notices());
  return ExitStatus::Done;
}

const Registration registration([] {
  return Command{"notices", "Print the copyright notices of the built-in word list's sources", {}, notices};
});

}  // namespace
}  // namespace gridwright::cli

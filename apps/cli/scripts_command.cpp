#include "base/files.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "web/assets.hpp"
#include "web/script.hpp"

namespace gridwright::cli {
namespace {

ExitStatus print_script(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("NAME");
  const std::vector<std::string> names = web::builtin_script_names();
  std::string text;
  if (!name) {
    text = join(names, "\n") + "\n";
  } else if (*name == "words") {
    for (const auto& [key, word] : web::solver_words("en", {}).texts)
      text.append("words.").append(key).append("=").append(word) += '\n';
  } else if (const std::optional<web::Script> script = web::builtin_script(*name)) {
    text = script->source;
  } else {
    throw Error("there is no built-in script \"" + *name + "\"; there are " + join(names, ", "));
  }
  write_standard_output(text);
  return ExitStatus::Done;
}

const Registration registration([] {
  return Command{"scripts",
                 "List the built-in web scripts, or print one to start your own from",
                 {{"NAME", "", "A script, or `words` for the solver's own words"}},
                 print_script};
});

}  // namespace
}  // namespace gridwright::cli

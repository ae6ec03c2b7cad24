#include <fmt/core.h>

#include <filesystem>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "edit/reshape.hpp"
#include "edit/targets.hpp"
#include "formats/gw/templates.hpp"

namespace gridwright::cli {
namespace {

ExitStatus list_templates() {
  std::string text;
  for (const auto& [name, description] : built_in_templates()) text += fmt::format("{:<12}{}\n", name, description);
  write_standard_output(text);
  return ExitStatus::Done;
}

Loaded open_pattern(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("TEMPLATE");
  if (!name) {
    const GridSize size = parse_grid_size(arguments.text("--size").value_or("15x15"));
    return {blank_document(size.width, size.height)};
  }
  if (std::optional<Document> built_in = built_in_template(*name)) return {std::move(*built_in)};
  if (std::error_code unreadable; name != "-" && !std::filesystem::exists(*name, unreadable)) {
    throw Error({*name}, "there is no such file or template; `gridwright new --list` names the templates");
  }
  return open_input(*name, arguments);
}

ExitStatus start(const Arguments& arguments) {
  if (arguments.has("--list")) return list_templates();
  const std::vector<Output> outputs = choose_outputs(arguments);
  Loaded loaded = open_pattern(arguments);
  Document& document = loaded.document = start_from(std::move(loaded.document));
  if (const std::optional<std::string> text = arguments.text("--size")) {
    const GridSize size = parse_grid_size(*text);
    resize_grid(document, size.width, size.height);
  }
  apply_settings(document, arguments);
  warn_of_missing_links(loaded, arguments.text("TEMPLATE").value_or(""));
  warn(loaded.warnings);
  warn(write_outputs(document, outputs, arguments));
  return ExitStatus::Done;
}

const Registration registration([] {
  const Options own{{"TEMPLATE", "", "A built-in template's name, or any template or puzzle file"},
                    {"--size", "WxH", "The grid's size (default: the template's, or 15x15)"},
                    {"--list", "", "Name the built-in templates"}};
  return Command{"new", "Start a puzzle, empty or from a template", own + output_options() + input_options(), start};
});

}  // namespace
}  // namespace gridwright::cli

#include "cli/output.hpp"

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "formats/gw/gw.hpp"
#include "model/settings/change.hpp"
#include "publish/variables.hpp"
#include "publish/writers.hpp"

namespace gridwright::cli {
namespace {

/// A script writes every output but those that only another format could, such as a .pdf or a .gw.
bool is_for_script(const std::string& path) {
  try {
    return !is_gw_format(choose_writer(path).name) && web::target_for(path);
  } catch (const Error&) {
    return true;
  }
}

/// Those of --set, then those of --var.
Variables variables_for_run(const Arguments& arguments) {
  Document scratch;
  for (const std::string& assignment : arguments.all("--set")) {
    if (trim(assignment).starts_with("web.variables")) change_setting(scratch, assignment);
  }
  Variables variables = given_variables(arguments);
  variables.merge(scratch.settings.web.variables);
  return variables;
}

}  // namespace

Option variable_option() {
  return {"--var", "NAME=VALUE", "Give a value to a variable of web pages and scripts; can be repeated", true};
}

std::map<std::string, std::string> given_variables(const Arguments& arguments) {
  std::map<std::string, std::string> variables;
  for (const std::string& pair : arguments.all("--var")) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos) throw Error("--var takes NAME=VALUE, not \"" + pair + "\"");
    variables[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  return variables;
}

void check_variables_are_read(const Arguments& arguments, std::span<const web::Script> scripts) {
  for (const auto& [name, value] : variables_for_run(arguments)) check_variable_is_read(name, scripts);
}

Options output_options() {
  return {{"-o,--output", "FILE", "Write here, in the format that its extension names; can be repeated", true},
          {"--to", "FORMAT", "Write this format, whatever the extension"},
          {"--strict", "", "Fail rather than write a format that can't hold everything"},
          {"--script", "FILE", "Write with this Mustache template of your own", false, false, {"--to"}},
          variable_option()};
}

std::vector<Output> choose_outputs(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.all("--output");
  if (paths.empty()) paths.emplace_back("-");
  const std::optional<std::string> script = arguments.text("--script");
  std::vector<Output> outputs;
  outputs.reserve(paths.size());
  for (const std::string& path : paths) {
    Output& output = outputs.emplace_back(Output{.path = path, .variables = given_variables(arguments)});
    if (script && is_for_script(path)) output.script = web::load_script(*script, path);
    output.format =
        &choose_writer(path, output.script ? "html" : arguments.text("--to").value_or(path == "-" ? "text" : ""));
  }
  if (script && std::ranges::none_of(outputs, [](const Output& output) { return output.script.has_value(); })) {
    throw Error("--script has nothing to write; add an output such as -o page.html");
  }
  std::vector<web::Script> scripts;
  for (const Output& output : outputs) {
    if (is_gw_format(output.format->name)) return outputs;  // it saves them, for later runs to read
    if (auto own = output.script ? output.script : web::builtin_script(output.format->name)) scripts.push_back(*own);
  }
  check_variables_are_read(arguments, scripts);
  // A grid that is only shown is for the setter, whatever the puzzle has saved for its exports.
  if (!script && !arguments.has("--output") && !arguments.has("--to") &&
      !variables_for_run(arguments).contains("answers")) {
    outputs[0].variables["answers"] = "yes";
  }
  return outputs;
}

void refuse_losses(const Diagnostics& losses) {
  if (losses.empty()) return;
  std::string message = "nothing was written, because --strict allows no losses:";
  for (const Diagnostic& loss : losses) message.append("\n  ").append(to_string(loss));
  throw Error(message);
}

Prepared prepare_outputs(const Document& document, const std::vector<Output>& outputs, bool strict) {
  std::vector<Bytes> contents;
  Changes changes;
  for (const Output& output : outputs) {
    const std::string name = output.path == "-" ? "standard output" : output.path;
    try {
      Written written = write_for(output.path, document, *output.format, output.script, output.variables);
      for (const Diagnostic& loss : written.losses) changes.losses.push_back({{name}, loss.message});
      for (const Diagnostic& note : written.notes) changes.notes.push_back({{name}, note.message});
      contents.push_back(std::move(written.bytes));
    } catch (const Error& error) {
      throw error.in_file(name);
    }
  }
  if (strict) refuse_losses(changes.losses);
  return {std::move(contents), std::move(changes)};
}

void make_folders(const std::vector<Output>& outputs) {
  for (const Output& output : outputs) {
    // If this fails, so does the writing, with a better message.
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(output.path).parent_path(), ignored);
  }
}

void store_outputs(const Prepared& prepared, const std::vector<Output>& outputs) {
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if (outputs[i].path == "-") {
      write_standard_output(prepared.contents[i]);
    } else {
      replace_file(outputs[i].path, prepared.contents[i]);
    }
  }
}

Diagnostics write_outputs(const Document& document, const std::vector<Output>& outputs, const Arguments& arguments) {
  Prepared prepared = prepare_outputs(document, outputs, arguments.has("--strict"));
  store_outputs(prepared, outputs);
  Changes& changes = prepared.changes;
  if (!arguments.has("--output") && !arguments.has("--to")) return {};
  changes.losses.insert(changes.losses.end(), changes.notes.begin(), changes.notes.end());
  return std::move(changes.losses);
}

}  // namespace gridwright::cli

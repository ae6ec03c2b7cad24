#include "cli/output.hpp"

#include "model/links.hpp"
#include "publish/writers.hpp"

namespace gridwright::cli {

Options output_options() {
  return {{"-o,--output", "FILE", "Write here, in the format that its extension names; can be repeated", true},
          {"--to", "FORMAT", "Write this format, whatever the extension"},
          {"--strict", "", "Fail rather than write a format that can't hold everything"}};
}

std::vector<Output> choose_outputs(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.all("--output");
  if (paths.empty()) paths.emplace_back("-");
  std::vector<Output> outputs;
  outputs.reserve(paths.size());
  for (const std::string& path : paths) {
    outputs.push_back({path, &choose_writer(path, arguments.text("--to").value_or(path == "-" ? "text" : ""))});
  }
  return outputs;
}

Prepared prepare_outputs(const Document& document, const std::vector<Output>& outputs, bool strict) {
  std::vector<Bytes> contents;
  Changes changes;
  for (const Output& output : outputs) {
    const std::string name = output.path == "-" ? "standard output" : output.path;
    try {
      const auto write = output.format->write;
      Written written = has_links(document) ? write(saved_as(document, output.path)) : write(document);
      for (const Diagnostic& loss : written.losses) changes.losses.push_back({{name}, loss.message});
      for (const Diagnostic& note : written.notes) changes.notes.push_back({{name}, note.message});
      contents.push_back(std::move(written.bytes));
    } catch (const Error& error) {
      throw error.in_file(name);
    }
  }
  if (strict && !changes.losses.empty()) {
    std::string message = "nothing was written, because --strict allows no losses:";
    for (const Diagnostic& loss : changes.losses) message.append("\n  ").append(to_string(loss));
    throw Error(message);
  }
  return {std::move(contents), std::move(changes)};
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

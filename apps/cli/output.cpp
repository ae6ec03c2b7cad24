#include "cli/output.hpp"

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

Diagnostics write_outputs(const Document& document, const std::vector<Output>& outputs, const Arguments& arguments) {
  std::vector<Bytes> contents;
  Diagnostics losses;
  for (const Output& output : outputs) {
    const std::string name = output.path == "-" ? "standard output" : output.path;
    try {
      Written written = output.format->write(document);
      for (const Diagnostic& loss : written.losses) losses.push_back({{name}, loss.message});
      contents.push_back(std::move(written.bytes));
    } catch (const Error& error) {
      throw error.in_file(name);
    }
  }
  if (arguments.has("--strict") && !losses.empty()) {
    warn(losses);
    throw Error("nothing was written, because --strict allows no losses");
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if (outputs[i].path == "-") {
      write_standard_output(contents[i]);
    } else {
      replace_file(outputs[i].path, contents[i]);
    }
  }
  return losses;
}

}  // namespace gridwright::cli

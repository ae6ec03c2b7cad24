#include <filesystem>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "formats/cwd/cwd.hpp"
#include "publish/pages.hpp"
#include "web/assets.hpp"

namespace gridwright::cli {
namespace {

Diagnostics named(Diagnostics diagnostics, const std::string& name) {
  for (Diagnostic& diagnostic : diagnostics) diagnostic.location.file = name;
  return diagnostics;
}

void put(const std::string& path, std::string_view bytes) {
  if (path == "-") return write_standard_output(bytes);
  replace_file(path, bytes);
}

/// The way from the page to the folder. A page on standard output is taken to be in the working directory.
std::string assets_url(const std::string& folder, const std::string& page) {
  namespace fs = std::filesystem;
  fs::path way = fs::path(folder).lexically_normal();
  if (page != "-") way = fs::absolute(way).lexically_relative(fs::absolute(page).lexically_normal().parent_path());
  std::string url;
  for (const fs::path& part : way) {
    if (part == "/") url += "/";
    if (part != "/" && part != "." && !part.empty()) url += web::url_segment(part.string()) + "/";
  }
  return url;
}

void write_assets(const std::string& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw Error({folder}, "cannot make this folder: " + failure.message());
  for (const auto& [name, bytes] : web::site_files())
    replace_file((std::filesystem::path(folder) / name).string(), bytes);
}

ExitStatus mend_file(const Bytes& bytes, const std::string& name, const Arguments& arguments) {
  check_variables_are_read(arguments, {});
  const cwd::Mended mended = cwd::mend(bytes, read_options(arguments));
  put(arguments.text("--output").value_or("-"), mended.bytes);
  for (const Diagnostic& fault : mended.faults) report_error(Error({name, fault.location.line}, fault.message));
  warn(named(mended.notes, name));
  return mended.faults.empty() ? ExitStatus::Done : ExitStatus::No;
}

ExitStatus make_page(const Bytes& bytes, const std::string& name, const Arguments& arguments) {
  Loaded loaded = cwd::read(bytes, read_options(arguments));
  apply_settings(loaded.document, arguments);
  for (const auto& [key, value] : given_variables(arguments)) loaded.document.settings.web.variables[key] = value;
  const std::string output = arguments.text("--output").value_or("-");
  const std::optional<std::string> folder = arguments.text("--assets");
  web::PageOptions options{arguments.text("--assets-url")};
  if (folder && !options.assets) options.assets = assets_url(*folder, output);
  const web::Script script = web::builtin_script(arguments.has("--solution") ? "html-solution" : "html").value();
  check_variables_are_read(arguments, {&script, 1});
  const Written page = write_page(loaded.document, script, options);
  if (folder) write_assets(*folder);
  put(output, page.bytes);
  for (const Diagnostics& found : {loaded.warnings, page.losses, page.notes}) warn(named(found, name));
  return ExitStatus::Done;
}

ExitStatus run_filter(const Arguments& arguments) {
  const std::string path = arguments.text("FILE").value_or("-"), name = display_name(path);
  const Bytes bytes = read_file(path);
  try {
    return arguments.has("--fix") ? mend_file(bytes, name, arguments) : make_page(bytes, name, arguments);
  } catch (const Error& error) {
    throw error.in_file(name);
  }
}

const Registration registration([] {
  const Options own{
      {"FILE", "", "A definition file (default: standard input)"},
      {"-f,--fix", "", "Write the file back, with ! before each faulty line and a line for each word that has none"},
      {"-s,--solution", "", "Write the solution's page", false, false, {"--fix"}},
      {"-o,--output", "FILE", "Write here, and not to standard output"},
      {"--assets", "DIR", "Write the script and style sheets here, and link them", false, false, {"--fix"}},
      {"--assets-url", "URL", "Where the page finds them, if not at DIR", false, false, {"--fix"}},
      variable_option()};
  return Command{"cwd", "Turn a cwd.pl definition file into a web page", own + input_options(), run_filter};
});

}  // namespace
}  // namespace gridwright::cli

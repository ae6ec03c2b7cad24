// The cwd.pl filter, and the built-in web scripts.
#include "formats/cwd/cwd.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/strings.hpp"
#include "jobs/inputs.hpp"
#include "jobs/outputs.hpp"
#include "jobs/table.hpp"
#include "publish/pages.hpp"
#include "web/assets.hpp"

namespace gridwright::jobs {
namespace {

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

Status mend_file(const Call& call, const Bytes& bytes, const std::string& name, const Destination& output) {
  check_variables_are_read(call, {});
  const cwd::Mended mended = cwd::mend(bytes, read_options(call));
  save(call, output, mended.bytes);
  for (const Diagnostic& fault : mended.faults) call.fail({name, fault.location.line}, fault.message);
  call.warn(mended.notes, name);
  return done_if(mended.faults.empty());
}

Status make_page(const Call& call, const Bytes& bytes, const std::string& name, const Destination& output) {
  Loaded loaded = cwd::read(bytes, read_options(call));
  apply_settings(call, loaded.document);
  apply_variables(call, loaded.document);
  const std::optional<std::string> folder = call.text("assets");
  web::PageOptions options{call.text("assets-url")};
  if (folder && !options.assets) options.assets = assets_url(*folder, output.path);
  const web::Script script = web::builtin_script(call.has("solution") ? "html-solution" : "html").value();
  check_variables_are_read(call, {&script, 1});
  const Written page = write_page(loaded.document, script, options);
  if (folder) {
    for (const auto& [file, content] : web::site_files()) {
      save(call, {.path = (std::filesystem::path(*folder) / file).string(), .makes_folders = true}, content);
    }
  }
  save(call, output, page.bytes);
  for (const Diagnostics& found : {loaded.warnings, page.losses, page.notes}) call.warn(found, name);
  return Status::Done;
}

Status run_filter(const Call& call) {
  const std::string path = call.text("file").value_or("-"), name = display_name(path);
  Destination output{call.text("output").value_or("-")};
  if (call.has("fix") && is_same_file(path, output.path)) output.original = std::make_shared<Original>(call, path);
  check_destination(call, output);
  const Bytes bytes = output.original ? output.original->bytes : read_file(path);
  return in_file(name, [&] { return (call.has("fix") ? mend_file : make_page)(call, bytes, name, output); });
}

Status print_script(const Call& call) {
  const std::optional<std::string> name = call.text("name");
  const std::vector<std::string> names = web::builtin_script_names();
  if (!name) {
    call.print(join(names, "\n") + "\n");
  } else if (*name == "words") {
    for (const auto& [key, word] : web::solver_words("en", {}).texts)
      call.print(fmt::format("words.{}={}\n", key, word));
  } else if (const std::optional<web::Script> script = web::builtin_script(*name)) {
    call.print(script->source);
  } else {
    throw Error("there is no built-in script \"" + *name + "\"; there are " + join(names, ", "));
  }
  return Status::Done;
}

}  // namespace

Job cwd_job() {
  const Parameters own{
      input("file", "FILE", "A definition file (default: standard input)").optional_positional(),
      flag("fix", "Write the file back, with ! before each faulty line and a line for each word that has none")
          .or_letter('f'),
      flag("solution", "Write the solution's page").or_letter('s').not_with("fix"),
      output("output", "FILE", "Write here, and not to standard output").or_letter('o'),
      Parameter{"assets", Parameter::Type::Folder, "DIR", "Write the script and style sheets here, and link them"}
          .not_with("fix"),
      text("assets-url", "URL", "Where the page finds them, if not at DIR").not_with("fix"),
      kVariable,
      kForce};
  return {"cwd", "Turn a cwd.pl definition file into a web page", own + input_parameters(), run_filter};
}

Job scripts_job() {
  return {"scripts",
          "List the built-in web scripts, or print one to start your own from",
          {text("name", "NAME", "A script, or `words` for the solver's own words").optional_positional()},
          print_script};
}

}  // namespace gridwright::jobs

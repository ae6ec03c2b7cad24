#include "cli/save_back.hpp"

#include "formats/gw/gw.hpp"
#include "publish/writers.hpp"

namespace gridwright::cli {

bool asks_for_output(const Arguments& arguments) {
  return arguments.has("--output") || arguments.has("--to") || arguments.has("--script");
}

bool saves_back(const Arguments& arguments) { return !asks_for_output(arguments) && arguments.text("IN") != "-"; }

void save_result(const Document& document, const Loaded& opened, const Arguments& arguments) {
  if (!saves_back(arguments)) return warn(write_outputs(document, choose_outputs(arguments), arguments));
  if (document == opened.document) return;
  const std::string path = *arguments.text("IN");
  if (!is_gw_format(opened.format)) {
    throw Error({path}, "only a .gw file is changed in place; say where to write with -o");
  }
  warn(write_outputs(document, {{path, &choose_writer(path, opened.format)}}, arguments));
}

}  // namespace gridwright::cli

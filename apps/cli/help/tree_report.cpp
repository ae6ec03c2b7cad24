#include "cli/help/tree_report.hpp"

#include "cli/json_report.hpp"
#include "cli/sources.hpp"
#include "help/shelf.hpp"

namespace gridwright::cli {

ExitStatus describe_tree(const std::string& path, const Arguments& arguments) {
  const help::Handbook handbook = help::Handbook::open(path);
  warn(handbook.warnings());
  const help::Tree& tree = handbook.tree();
  const std::size_t topics = help::all_topics(tree).size();
  if (arguments.has("--json")) {
    print_json(Report::Object{{"kind", "help tree"}, {"title", tree.title}, {"topics", topics}});
  } else {
    write_standard_output(info_line("Title", tree.title) + info_line("Kind", "help tree") +
                          info_line("Topics", std::to_string(topics)));
  }
  return ExitStatus::Done;
}

}  // namespace gridwright::cli

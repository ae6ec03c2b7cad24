#include <fmt/core.h>

#include "base/desktop.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/help/references.hpp"
#include "help/search.hpp"
#include "help/shelf.hpp"

namespace gridwright::cli {
namespace {

std::vector<help::Handbook> chosen_handbooks(const Arguments& arguments) {
  if (const std::optional<std::string> path = arguments.text("--tree")) {
    help::Handbook handbook = help::Handbook::open(*path);
    warn(handbook.warnings());
    return {std::move(handbook)};
  }
  help::Shelf shelf = help::open_shelf();
  warn(shelf.failures);
  return std::move(shelf.handbooks);
}

ExitStatus print(std::string_view text) {
  write_standard_output(help::without_controls(text));
  return ExitStatus::Done;
}

std::size_t text_width() {
  constexpr int kWidest = 120;
  return static_cast<std::size_t>(std::min(terminal_width().value_or(100), kWidest));
}

ExitStatus search(const std::string& query, std::span<const help::Handbook> handbooks) {
  constexpr std::size_t kMostHits = 12;
  std::string text;
  for (const help::Hit& hit : help::SearchIndex(handbooks).find(query, kMostHits)) {
    text += fmt::format("{}: {}{}{}\n", hit.topic, hit.title, hit.heading.empty() ? "" : " > ", hit.heading);
    if (!hit.excerpt.empty()) text += fmt::format("    {}\n", hit.excerpt);
  }
  if (!text.empty()) return print(text);
  report_error(Error(fmt::format("no topic mentions \"{}\"", query)));
  return ExitStatus::No;
}

ExitStatus show(const help::Handbook& handbook, const help::Placed& placed, const Arguments& arguments) {
  const help::Topic& topic = *placed.topic;
  const bool markdown = arguments.has("--markdown");
  if (placed.file.empty()) return print(topic_list(help::title_of(topic), topic.topics, markdown));
  const help::PageType type = help::page_type(placed.file);
  if (type == help::PageType::Other || arguments.has("--open")) {
    open_on_desktop(handbook.path_to_open(placed.file));
    return ExitStatus::Done;
  }
  const std::string text = handbook.text(placed.file);
  if (markdown) return print(text);
  return print((type == help::PageType::Markdown ? help::for_terminal(text, text_width()) : text) +
               (topic.topics.empty() ? "" : "\n" + topic_list("Topics under this one", topic.topics, false)));
}

ExitStatus give_help(const Arguments& arguments) {
  const std::string typed = join(arguments.all("TOPIC"), " "), topic = ascii_lower(typed);
  if (arguments.has("--json")) {
    print_json(reference_report(topic));
    return ExitStatus::Done;
  }
  const bool markdown = arguments.has("--markdown");
  const bool wants_page = arguments.has("--page") || arguments.has("--tree") || arguments.has("--open");
  if (const std::string text = wants_page || arguments.has("--search") ? "" : reference(topic, markdown);
      !text.empty()) {
    // The other references are their own pages.
    const bool has_page = !markdown && text.starts_with("gridwright ") &&
                          help::find_topic(help::Handbook::manual().tree(), topic).has_value();
    return print(has_page ? fmt::format("{}\nThe manual says more: gridwright help --page {}\n", text, topic) : text);
  }
  const std::vector<help::Handbook> handbooks = chosen_handbooks(arguments);
  if (arguments.has("--search")) {
    if (typed.empty()) throw Error("say what to search for, as `gridwright help --search rebus`");
    return search(typed, handbooks);
  }
  if (typed.empty() && !arguments.has("--tree")) return print(overview(handbooks, markdown));
  if (typed.empty()) return print(topic_list(handbooks[0].title(), handbooks[0].tree().topics, markdown));
  if (const std::optional<help::Found> found = help::look_up(handbooks, typed)) {
    return show(handbooks[found->handbook], found->placed, arguments);
  }
  throw Error({arguments.text("--tree").value_or("")},
              fmt::format("there is no topic \"{}\"; `gridwright help` lists them, and --search looks inside", typed));
}

const Registration registration([] {
  return Command{"help",
                 "Read or search the manual, or describe a command",
                 {{"TOPIC", "", "A command, a page of the manual or a topic of your own", true},
                  {"--search", "", "List the sections that have these words"},
                  {"--page", "", "Show the page, where a command has the same name"},
                  {"--tree", "FILE", "Look only in this help tree"},
                  {"--open", "", "Open your own topic's file in the program registered for its type"},
                  {"--markdown", "", "Write Markdown"},
                  {"--json", "", "Write the table of settings or of commands, for programs"}},
                 give_help};
});

}  // namespace
}  // namespace gridwright::cli

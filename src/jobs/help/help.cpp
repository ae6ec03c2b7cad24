#include <fmt/core.h>

#include <algorithm>

#include "base/desktop.hpp"
#include "base/strings.hpp"
#include "help/search.hpp"
#include "help/shelf.hpp"
#include "jobs/help/references.hpp"
#include "jobs/table.hpp"

namespace gridwright::jobs {
namespace {

std::vector<help::Handbook> chosen_handbooks(const Call& call) {
  if (const std::optional<std::string> path = call.text("tree")) {
    help::Handbook handbook = help::Handbook::open(*path);
    call.warn(handbook.warnings());
    return {std::move(handbook)};
  }
  help::Shelf shelf = help::open_shelf();
  call.warn(shelf.failures);
  return std::move(shelf.handbooks);
}

Status print(const Call& call, std::string_view text) {
  call.print(text);
  return Status::Done;
}

Status search(const Call& call, const std::string& query, std::span<const help::Handbook> handbooks) {
  constexpr std::size_t kMostHits = 12;
  std::string text;
  for (const help::Hit& hit : help::SearchIndex(handbooks).find(query, kMostHits)) {
    text += fmt::format("{}: {}{}{}\n", hit.topic, hit.title, hit.heading.empty() ? "" : " > ", hit.heading);
    if (!hit.excerpt.empty()) text += fmt::format("    {}\n", hit.excerpt);
  }
  if (!text.empty()) return print(call, text);
  call.fail({}, fmt::format("no topic mentions \"{}\"", query));
  return Status::No;
}

Status show(const help::Handbook& handbook, const help::Placed& placed, const Call& call) {
  const help::Topic& topic = *placed.topic;
  const bool markdown = call.has("markdown");
  if (placed.file.empty()) return print(call, topic_list(help::title_of(topic), topic.topics, markdown));
  const help::PageType type = help::page_type(placed.file);
  if (type == help::PageType::Other || call.has("open")) {
    open_on_desktop(handbook.path_to_open(placed.file));
    return Status::Done;
  }
  const std::string text = handbook.text(placed.file);
  if (markdown) return print(call, text);
  return print(call, (type == help::PageType::Markdown ? help::for_terminal(text, call.host().text_width) : text) +
                         (topic.topics.empty() ? "" : "\n" + topic_list("Topics under this one", topic.topics, false)));
}

Suggestions topic_names(std::string_view) {
  Suggestions names;
  for (const Job& job : all_jobs()) {
    if (job.name.find(' ') == std::string_view::npos)
      names.push_back({std::string(job.name), std::string(job.summary)});
  }
  const help::Handbook manual = help::Handbook::manual();
  for (const help::Placed& placed : help::all_topics(manual.tree())) {
    const help::Topic& topic = *placed.topic;
    if (std::ranges::count(names, topic.name, &Suggestion::word) == 0) names.push_back({topic.name, topic.title});
  }
  return names;
}

Status give_help(const Call& call) {
  const std::string typed = join(call.all("topic"), " "), topic = ascii_lower(typed);
  const Jobs commands = all_jobs_with(call.host().own_jobs);
  if (call.wants_report()) {
    call.answer(reference_report(commands, topic));
    return Status::Done;
  }
  const bool markdown = call.has("markdown");
  const bool wants_page = call.has("page") || call.has("tree") || call.has("open");
  if (const std::string text = wants_page || call.has("search") ? "" : reference(commands, topic, markdown);
      !text.empty()) {
    // The other references are their own pages.
    const bool has_page = !markdown && text.starts_with("gridwright ") &&
                          help::find_topic(help::Handbook::manual().tree(), topic).has_value();
    return print(call,
                 has_page ? fmt::format("{}\nThe manual says more: gridwright help --page {}\n", text, topic) : text);
  }
  const std::vector<help::Handbook> handbooks = chosen_handbooks(call);
  if (call.has("search")) {
    if (typed.empty()) throw Error({}, "say what to search for", Code::MissingValue, "topic");
    return search(call, typed, handbooks);
  }
  if (typed.empty() && !call.has("tree")) return print(call, overview(commands, handbooks, markdown));
  if (typed.empty()) return print(call, topic_list(handbooks[0].title(), handbooks[0].tree().topics, markdown));
  if (const std::optional<help::Found> found = help::look_up(handbooks, typed)) {
    return show(handbooks[found->handbook], found->placed, call);
  }
  throw Error({call.text("tree").value_or("")},
              fmt::format("there is no topic \"{}\"; `gridwright help` lists them, and a search looks inside", typed),
              {}, "search");
}

}  // namespace

Job help_job() {
  return {
      "help",
      "Read or search the manual, or describe a command",
      {text("topic", "TOPIC", "A command, a page of the manual or a topic of your own")
           .optional_positional()
           .repeatable()
           .such_as(topic_names),
       flag("search", "List the sections that have these words"),
       flag("page", "Show the page, where a command has the same name"),
       input("tree", "FILE", "Look only in this help tree"),
       flag("open", "Open your own topic's file in the program registered for its type"),
       flag("markdown", "Write Markdown"), flag("json", "Write the table of settings or of commands, for programs")},
      give_help};
}

}  // namespace gridwright::jobs

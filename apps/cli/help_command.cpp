#include <fmt/core.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/json_report.hpp"
#include "edit/properties.hpp"
#include "edit/script.hpp"

namespace gridwright::cli {
namespace {

/// A page of the manual, for a terminal or as Markdown.
class Page {
 public:
  explicit Page(bool markdown) : markdown_(markdown) {}
  const std::string& text() const { return text_; }

  void heading(std::string_view title) {
    text_ += text_.empty() ? (markdown_ ? "# " : "") : (markdown_ ? "\n## " : "\n");
    text_ += fmt::format("{}\n", title);
  }
  void paragraph(std::string_view words) { text_ += fmt::format("\n{}\n", words); }

  void table(std::string_view title, const std::vector<std::string>& columns) {
    heading(title);
    if (markdown_)
      text_ += "\n" + markdown_row(columns) + markdown_row(std::vector<std::string>(columns.size(), "---"));
  }
  void row(const std::string& name, const std::string& help) {
    constexpr std::size_t kNameWidth = 26;
    const std::string gap = name.size() < kNameWidth ? "" : "\n" + std::string(kNameWidth + 2, ' ');
    text_ += markdown_ ? markdown_row({code(name), help}) : fmt::format("  {:<{}}{}{}\n", name, kNameWidth, gap, help);
  }
  void row(const Setting& setting, const std::optional<std::string>& usual = std::nullopt) {
    const std::string values = describe_values(setting) + (setting.optional ? ", or unset" : "");
    if (markdown_) {
      std::vector<std::string> cells{code(setting.key), setting.help, values};
      if (usual) cells.push_back(code(*usual));
      text_ += markdown_row(cells);
    } else {
      const std::string start = usual && !usual->empty() ? "; default " + *usual : "";
      text_ += fmt::format("  {} ({}{})\n      {}\n", setting.key, values, start, setting.help);
    }
  }

 private:
  static std::string code(const std::string& text) { return text.empty() ? "" : "`" + text + "`"; }
  static std::string markdown_row(const std::vector<std::string>& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) line += " " + replace_all(cell, "|", "\\|") + " |";
    return line + "\n";
  }

  bool markdown_;
  std::string text_;
};

/// What comes before the dot, or for a key such as "language", the key itself if others start with it.
std::string group_of(const Setting& setting) {
  std::string first = setting.key.substr(0, setting.key.find('.'));
  for (const Setting& other : all_settings()) {
    if (other.key.starts_with(first + ".")) return first;
  }
  return "puzzle";
}

void describe_settings(Page& page) {
  page.heading("Settings");
  page.paragraph(
      "`--set KEY=VALUE` changes a setting for one run, and `gridwright edit FILE --set KEY=VALUE` saves it.\n"
      "`KEY+=VALUE` adds to a list, `\\,` is a comma inside an item, and `KEY=` unsets a setting that can be unset.\n"
      "Markup is `<b>`, `<i>`, `<u>`, `<s>`, `<sub>` and `<sup>`.");
  const Document fresh;
  std::string group;
  for (const Setting& setting : all_settings()) {
    if (const std::string next = group_of(setting); next != group) {
      page.table(group = next, {"Key", "Meaning", "Takes", "Default"});
    }
    page.row(setting, to_string(setting.get(fresh)));
  }
}

struct ToReport {
  Report operator()(std::monostate) const { return {}; }
  Report operator()(const std::vector<std::string>& items) const { return Report::Array(items.begin(), items.end()); }
  Report operator()(const auto& value) const { return value; }
};

Report settings_report() {
  constexpr const char* kTypes[] = {"flag", "integer", "number", "text", "color", "choice", "list"};
  const Document fresh;
  Report::Array rows;
  for (const Setting& setting : all_settings()) {
    const bool ranged = setting.type == SettingType::Integer || setting.type == SettingType::Number;
    rows.emplace_back(Report::Object{{"key", setting.key},
                                     {"type", kTypes[static_cast<int>(setting.type)]},
                                     {"optional", setting.optional},
                                     {"min", ranged ? Report(setting.min) : Report()},
                                     {"max", ranged ? Report(setting.max) : Report()},
                                     {"choices", ToReport{}(setting.choices)},
                                     {"default", std::visit(ToReport{}, setting.get(fresh))},
                                     {"saved", setting.saving != Saving::Never},
                                     {"help", setting.help}});
  }
  return Report::Object{{"settings", std::move(rows)}};
}

void describe_edits(Page& page) {
  page.heading("Edits and properties");
  page.paragraph("`gridwright edit FILE EDIT...` runs each edit in turn, and saves only if all of them succeed.");
  page.table("Names", {"Name", "Written as"});
  page.row("SQUARE", "`r3c5`: row 3, column 5, counting from 1");
  page.row("SQUARES", "A square, a rectangle `r1c1:r3c3`, a path `r1c1-r3c3`, an entry or `all`; commas join several");
  page.row("ENTRY", "`17A`; `r3c5D`, through that square; its path; or `entry:N`. `+` joins a split answer's parts");
  page.row("CLUE", "Its entry, or `clue:N`");
  page.row("LIST", "`across`, `down`, its title, or `list:N`");
  page.table("Edits", {"Edit", "Meaning"});
  for (const EditSyntax& edit : edit_syntax()) {
    page.row(fmt::format("{} {}", edit.verb, edit.arguments), std::string(edit.help));
  }
  constexpr const char* kOwners[] = {"SQUARES", "ENTRY",        "CLUE",
                                     "LIST",    "picture:NAME", "placement:N, or picture:NAME for all its placements"};
  std::optional<Owner> owner;
  for (const Property& property : all_properties()) {
    if (property.owner != owner) {
      page.table(fmt::format("Properties of {}", kOwners[static_cast<int>(property.owner)]),
                 {"Key", "Meaning", "Takes"});
    }
    owner = property.owner;
    page.row(property.description);
  }
}

void describe_command(Page& page, const Command& command) {
  page.heading(fmt::format("gridwright {}: {}", command.name, command.summary));
  page.table("Arguments", {"Argument", "Meaning"});
  for (const Option& option : command.options) {
    page.row(std::string(trim(option.names + " " + option.value_name)), option.help);
  }
}

void list_topics(Page& page) {
  page.heading("Gridwright makes and publishes grid word puzzles. `gridwright help TOPIC` says more.");
  page.table("Commands", {"Topic", "Subject"});
  for (const Command& command : all_commands()) {
    if (command.name.find(' ') == std::string::npos) page.row(command.name, command.summary);
  }
  page.table("References", {"Topic", "Subject"});
  page.row("settings", "Everything that --set can change");
  page.row("edits", "Everything that `gridwright edit` can do");
}

ExitStatus help(const Arguments& arguments) {
  const std::string topic = ascii_lower(arguments.text("TOPIC").value_or(""));
  if (arguments.has("--json")) {
    if (topic != "settings") throw Error("only `gridwright help settings` has --json");
    print_json(settings_report());
    return ExitStatus::Done;
  }
  Page page(arguments.has("--markdown"));
  if (topic.empty()) list_topics(page);
  if (topic == "settings") describe_settings(page);
  if (topic == "edits") describe_edits(page);
  for (const Command& command : all_commands()) {
    if (command.run && (command.name == topic || command.name.starts_with(topic + " ")))
      describe_command(page, command);
  }
  if (page.text().empty()) throw Error(fmt::format("there is no topic \"{}\"; `gridwright help` lists them", topic));
  write_standard_output(page.text());
  return ExitStatus::Done;
}

const Registration registration([] {
  return Command{"help",
                 "Describe a command, the settings or the edits",
                 {{"TOPIC", "", "A command, settings or edits"},
                  {"--markdown", "", "Write Markdown"},
                  {"--json", "", "Write the table of settings, for programs"}},
                 help};
});

}  // namespace
}  // namespace gridwright::cli

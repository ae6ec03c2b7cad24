#include "cli/help/references.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/command.hpp"
#include "edit/properties.hpp"
#include "edit/script.hpp"

namespace gridwright::cli {
namespace {

bool is_positional(const Option& option) { return !option.names.starts_with('-'); }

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

  void table(std::string_view title, const std::vector<std::string>& names) {
    heading(title);
    columns(names);
  }
  void columns(const std::vector<std::string>& names) {
    if (markdown_) text_ += "\n" + markdown_row(names) + markdown_row(std::vector<std::string>(names.size(), "---"));
  }
  void topics(std::string_view title, const std::vector<help::Topic>& topics) {
    table(title, {"Topic", "Subject"});
    topic_rows(topics, "");
  }
  void row(const Option& option) { row(std::string(trim(option.names + " " + option.value_name)), option.help); }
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
  void topic_rows(const std::vector<help::Topic>& topics, const std::string& indent) {
    for (const help::Topic& topic : topics) {
      row(indent + topic.name, collapse_space(topic.title));
      topic_rows(topic.topics, markdown_ ? "" : indent + "  ");
    }
  }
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
  for (const Option& option : command.options) page.row(option);
}

bool same_option(const Option& a, const Option& b) {
  return a.names == b.names && a.value_name == b.value_name && a.help == b.help;
}

/// Those that many commands take, with one meaning.
Options shared_options(const std::vector<Command>& commands) {
  constexpr std::ptrdiff_t kMany = 5;
  Options all, shared;
  for (const Command& command : commands) all.insert(all.end(), command.options.begin(), command.options.end());
  for (const Option& option : all) {
    const auto is_it = [&](const Option& other) { return same_option(option, other); };
    const bool is_known = std::ranges::count(shared, option.names, &Option::names) > 0;
    if (!is_positional(option) && !is_known && std::ranges::count_if(all, is_it) >= kMany) shared.push_back(option);
  }
  return shared;
}

std::string usage_of(const Command& command) {
  std::string usage = "gridwright " + command.name;
  for (const Option& option : command.options) {
    const std::string name = option.names + (option.repeatable ? "..." : "");
    if (is_positional(option)) usage += option.required ? " " + name : " [" + name + "]";
  }
  return usage;
}

void describe_commands(Page& page) {
  page.heading("Commands");
  page.paragraph(
      "A result goes to standard output or to `-o FILE`, and progress and warnings to standard error. `-` is standard\n"
      "input. Input is recognised by its content. `gridwright help COMMAND` prints one command's options.");
  page.table("Exit status", {"Status", "Meaning"});
  page.row("0", "Done");
  page.row("1", "The answer is no: no fill exists, a check found errors, or words were left out");
  page.row("2", "Bad usage or bad input");
  page.row("3", "Out of time or work, with no answer");
  const std::vector<Command> commands = all_commands();
  const Options shared = shared_options(commands);
  page.table("Shared options", {"Option", "Meaning"});
  for (const Option& option : shared) page.row(option);
  for (const Command& command : commands) {
    if (!command.run) continue;
    page.heading(command.name);
    page.paragraph(fmt::format("`{}`: {}.", usage_of(command), command.summary));
    std::vector<std::string> also;
    Options own;
    for (const Option& option : command.options) {
      if (std::ranges::any_of(shared, [&](const Option& other) { return same_option(option, other); })) {
        also.push_back("`" + option.names.substr(0, option.names.find(',')) + "`");
      } else {
        own.push_back(option);
      }
    }
    if (!own.empty()) page.columns({"Argument", "Meaning"});
    for (const Option& option : own) page.row(option);
    if (!also.empty()) page.paragraph("Shared options: " + join(also, ", ") + ".");
  }
}

Report commands_report() {
  Report::Array commands;
  for (const Command& command : all_commands()) {
    Report::Array options;
    for (const Option& option : command.options) {
      const std::vector<std::string_view> names = split(option.names, ',');
      options.emplace_back(Report::Object{{"names", Report::Array(names.begin(), names.end())},
                                          {"value", option.value_name},
                                          {"help", option.help},
                                          {"positional", is_positional(option)},
                                          {"repeatable", option.repeatable},
                                          {"required", option.required}});
    }
    commands.emplace_back(Report::Object{{"name", command.name},
                                         {"summary", command.summary},
                                         {"group", !command.run},
                                         {"options", std::move(options)}});
  }
  return Report::Object{{"commands", std::move(commands)}};
}

}  // namespace

std::string overview(std::span<const help::Handbook> handbooks, bool markdown) {
  Page page(markdown);
  page.heading("Gridwright makes and publishes grid word puzzles. `gridwright help TOPIC` says more.");
  page.table("Commands", {"Topic", "Subject"});
  for (const Command& command : all_commands()) {
    if (command.name.find(' ') == std::string::npos) page.row(command.name, command.summary);
  }
  for (const help::Handbook& handbook : handbooks) page.topics(handbook.title(), handbook.tree().topics);
  return page.text();
}

std::string topic_list(const std::string& title, const std::vector<help::Topic>& topics, bool markdown) {
  Page page(markdown);
  page.topics(title, topics);
  return page.text();
}

std::string reference(const std::string& topic, bool markdown) {
  Page page(markdown);
  if (topic == "settings") describe_settings(page);
  if (topic == "edits") describe_edits(page);
  if (topic == "commands") describe_commands(page);
  for (const Command& command : all_commands()) {
    if (command.run && (command.name == topic || command.name.starts_with(topic + " ")))
      describe_command(page, command);
  }
  return page.text();
}

Report reference_report(const std::string& topic) {
  if (topic == "settings") return settings_report();
  if (topic == "commands") return commands_report();
  throw Error("only `gridwright help settings` and `gridwright help commands` have --json");
}

}  // namespace gridwright::cli

#include "web/script.hpp"

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "base/codes.hpp"
#include "base/encoding.hpp"
#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "formats/support/text.hpp"
#include "web/assets.hpp"

// The library parses. Its own rendering can't say which line asked for a missing name, and takes "" for true.
namespace gridwright::web {
namespace {

namespace mustache = kainjow::mustache;
using Node = mustache::component<std::string>;
using TagType = mustache::tag_type;

constexpr std::size_t kMaxScriptBytes = 1 << 20;
// Enough for a hundred tags at each cell of the largest grid.
constexpr std::size_t kMaxSteps = 50'000'000;
constexpr std::string_view kScriptExtension = ".mustache";

Location place_in(const Script& script, std::size_t offset) {
  return {script.name, formats::place_of(script.source, offset).line};
}

/// The parser recurses, so this comes before it, and must find just the tags that it will.
void check_depth(const Script& script) {
  const std::string_view source = script.source;
  std::string_view opener = "{{", closer = "}}";
  int depth = 0;
  for (std::size_t at = 0; (at = source.find(opener, at)) != std::string::npos;) {
    const bool triple = opener == "{{" && closer == "}}" && source.substr(at).starts_with("{{{");
    const std::size_t start = at + opener.size(), end = source.find(triple ? "}}}" : closer, start);
    if (end == std::string::npos) return;
    const std::string_view tag = trim(source.substr(start + triple, end - start - triple));
    if (!triple) depth += tag.starts_with('#') || tag.starts_with('^') ? 1 : tag.starts_with('/') ? -1 : 0;
    if (depth > kMaxNesting) formats::check_nesting(depth, place_in(script, at));
    at = end + closer.size() + triple;
    if (tag.starts_with('=')) {
      const std::vector<std::string_view> delimiters = formats::words_of(tag.substr(1, tag.size() - 2));
      if (delimiters.size() != 2) return;
      opener = delimiters[0];
      closer = delimiters[1];
    }
  }
}

Node parse(const Script& script) {
  check_depth(script);
  mustache::context<std::string> no_data;
  mustache::context_internal<std::string> context(no_data);
  Node root;
  std::string fault;
  const mustache::parser<std::string> parser(script.source, context, root, fault);
  if (fault.empty()) return root;
  // Its messages end in " at " and a byte offset.
  const std::size_t at = fault.rfind(" at ");
  const auto offset = static_cast<std::size_t>(parse_integer(fault.substr(at + 4)).value_or(0));
  throw Error(place_in(script, offset), ascii_lower(fault.substr(0, 1)) + fault.substr(1, at - 1));
}

void collect_names(const Node& parent, std::set<std::string>& names) {
  for (const Node& node : parent.children) {
    if (node.is_text() || node.tag.type == TagType::comment) continue;
    const bool partial = node.tag.type == TagType::partial;
    const bool is_new = names.insert(partial ? "> " + node.tag.name : node.tag.name).second;
    const std::optional<Script> included = partial && is_new ? builtin_script(node.tag.name) : std::nullopt;
    if (included) collect_names(parse(*included), names);
    collect_names(node, names);
  }
}

class Runner {
 public:
  Runner(Target target, const Value& data, std::vector<std::string>* unknown)
      : target_(target), scopes_{data}, unknown_(unknown) {}

  std::string run(const Script& script) {
    run_children(script, parse(script));
    end_line("");
    return std::move(output_);
  }

 private:
  struct Partial {
    Script script;
    Node root;
  };

  void run_children(const Script& script, const Node& parent) {
    if (depth_++ > kMaxNesting) formats::check_nesting(depth_, place_in(script, parent.position));
    for (const Node& node : parent.children) {
      try {
        run_node(script, node);
      } catch (const Error& error) {
        // A built-in script has no faults of its own; what it throws is about the puzzle.
        if (error.location().line > 0 || builtin_script(script.name)) throw;
        throw Error(place_in(script, node.position), error.message(), error.code(), error.diagnostic().parameter);
      }
    }
    --depth_;
  }

  void count_step() {
    interruption_point();
    if (++steps_ > kMaxSteps || output_.size() > kMaxFileBytes) {
      throw Error(fmt::format("the script is over the limit of {} million steps or {} MB of output",
                              kMaxSteps / 1'000'000, kMaxFileBytes >> 20));
    }
  }

  void run_node(const Script& script, const Node& node) {
    count_step();
    const TagType type = node.tag.type;
    if (node.is_newline()) return end_line(node.text);
    if (node.is_text()) return void(output_ += node.text);
    if (type == TagType::variable || type == TagType::unescaped_variable) {
      return write(node.tag.name, type == TagType::variable);
    }
    has_silent_tag_ = true;
    if (node.tag.is_section_begin()) run_section(script, node);
    if (type == TagType::partial) run_partial(node.tag.name);
    has_silent_tag_ = true;
  }

  /// A line that holds only sections' tags, comments and white space leaves nothing behind.
  void end_line(std::string_view line_break) {
    if (has_silent_tag_ && output_.find_first_not_of(" \t", line_start_) == std::string::npos) {
      output_.resize(line_start_);
    } else {
      output_ += line_break;
    }
    line_start_ = output_.size();
    has_silent_tag_ = false;
  }

  std::optional<Value> look_up(std::string_view name) const {
    if (name == ".") return scopes_.back();
    const std::size_t dot = std::min(name.find('.'), name.size());
    std::optional<Value> value;
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend() && !value; ++scope) {
      value = scope->member(name.substr(0, dot));
    }
    for (std::string_view rest = name.substr(dot); value && !rest.empty();) {
      rest.remove_prefix(1);
      // A user's variable may have dots in its name.
      if (std::optional<Value> whole = value->member(rest)) return whole;
      const std::string_view part = rest.substr(0, rest.find('.'));
      value = value->member(part);
      rest.remove_prefix(part.size());
    }
    return value;
  }

  void note_missing(const std::string& name, bool allowed) {
    const std::string own = name.starts_with("vars.") ? name.substr(5) : name;
    // No variable can have a name with = in it, and a form has no use for hundreds.
    constexpr std::size_t kMostListed = 200;
    if (unknown_ && !own.empty() && own.find('=') == std::string::npos && unknown_->size() < kMostListed) {
      if (std::ranges::count(*unknown_, own) == 0) unknown_->push_back(own);
      return;
    }
    if (allowed) return;
    throw Error({}, fmt::format("unknown variable {}; if it is your own, give it a value", formats::in_quotes(name)),
                Code::MissingValue, "var");
  }

  void write(const std::string& name, bool escaped) {
    const std::optional<Value> value = look_up(name);
    if (!value) return note_missing(name, false);
    const std::optional<std::string> text = value->written(escaped ? std::optional(target_) : std::nullopt);
    if (!text) throw Error(fmt::format("\"{0}\" is not a text; open it as a section, with #{0}", name));
    output_ += *text;
  }

  void run_within(const Script& script, const Node& node, Value scope) {
    count_step();
    scopes_.push_back(std::move(scope));
    run_children(script, node);
    scopes_.pop_back();
    has_silent_tag_ = true;
  }

  void run_section(const Script& script, const Node& node) {
    const std::optional<Value> value = look_up(node.tag.name);
    if (!value) note_missing(node.tag.name, node.tag.name.starts_with("vars."));
    const bool inverted = node.tag.type == TagType::section_begin_inverted;
    if ((value && value->is_true()) == inverted) return;
    if (inverted) return run_children(script, node);
    if (!value->is_list()) return run_within(script, node, *value);
    for (std::size_t i = 0; i < value->size(); ++i) {
      scopes_.push_back(Value::object({{"first", i == 0}, {"last", i + 1 == value->size()}}));
      run_within(script, node, value->item(i));
      scopes_.pop_back();
    }
  }

  void run_partial(const std::string& name) {
    auto found = partials_.find(name);
    if (found == partials_.end()) {
      const std::optional<Script> script = builtin_script(name);
      if (!script) {
        throw Error(fmt::format("unknown partial {}; there are {}", formats::in_quotes(name),
                                join(builtin_script_names(), ", ")));
      }
      found = partials_.emplace(name, Partial{*script, parse(*script)}).first;
    }
    run_children(found->second.script, found->second.root);
  }

  Target target_;
  std::vector<Value> scopes_;
  std::vector<std::string>* unknown_;
  std::map<std::string, Partial> partials_;
  std::string output_;
  std::size_t line_start_ = 0, steps_ = 0;
  int depth_ = 0;
  bool has_silent_tag_ = false;
};

}  // namespace

Script load_script(const std::string& path, std::string_view output_path) try {
  return {display_name(path), decode_text(read_file(path, kMaxScriptBytes)),
          target_for(path).value_or(target_for(output_path).value_or(Target::Html))};
} catch (const Error& error) {
  throw error.in_file(display_name(path));
}

std::vector<std::string> builtin_script_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : web_files()) {
    if (file.name.ends_with(kScriptExtension)) names.emplace_back(file.name.substr(0, file.name.find('.')));
  }
  return names;
}

std::optional<Script> builtin_script(std::string_view name) {
  for (const EmbeddedFile& file : web_files()) {
    if (!file.name.ends_with(kScriptExtension) || file.name.substr(0, file.name.find('.')) != name) continue;
    return Script{std::string(name), std::string(file.bytes), target_for(file.name).value_or(Target::Html)};
  }
  return std::nullopt;
}

std::set<std::string> names_in(const Script& script) {
  std::set<std::string> names;
  collect_names(parse(script), names);
  return names;
}

std::string run_script(const Script& script, const Value& data, std::vector<std::string>* unknown) {
  return Runner(script.target, data, unknown).run(script);
}

}  // namespace gridwright::web

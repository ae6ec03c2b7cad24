#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "cli/sources.hpp"
#include "cli/words/list_files.hpp"
#include "clues/starter.hpp"
#include "words/list_edits.hpp"
#include "words/list_text.hpp"
#include "words/scored_lines.hpp"

namespace gridwright::cli {
namespace {

enum class IfMissing { Fail, Create };

/// The list named LIST, on its way to being saved with changes.
class ListEdit {
 public:
  ListEdit(const Arguments& arguments, IfMissing if_missing)
      : arguments_(arguments), path_(*arguments.text("LIST")), lock_(path_) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(path_, ignored);
    if (path_ == kBuiltinName || path_ == kStarterName || path_ == "-" ||
        (exists ? !is_list_file(file_head(path_)) : names_text(path_))) {
      throw Error({path_},
                  fmt::format("only a Gridwright list file can be changed; `gridwright words new mine.gwl --over {}` "
                              "makes one for your changes",
                              path_));
    }
    if (exists || if_missing == IfMissing::Fail) old_ = ListFile::open(path_);
    info = old_ ? old_->info() : ListInfo{.language = read_text_options(arguments).language};
  }

  const std::string& path() const { return path_; }
  const std::optional<ListFile>& old() const { return old_; }

  void save(const ListChanges& changes = {}) const {
    ListBuilder list = changed_list(info, old_, changes, path_);
    const bool was_compressed = old_ && old_->is_compressed();
    replace_file(path_,
                 list.bytes(read_packing(arguments_, was_compressed ? ListPacking::Compressed : ListPacking::Plain)));
  }

  ListInfo info;

 private:
  const Arguments& arguments_;
  std::string path_;
  ListLock lock_;
  std::optional<ListFile> old_;
};

/// The lists that --over names. Throws unless the list can lie over them.
std::optional<ListStack> open_bases(const Arguments& arguments, const ListEdit& edit) {
  std::vector<std::string> bases = arguments.all("--over");
  std::erase(bases, "none");
  if (bases.empty()) return std::nullopt;
  Diagnostics warnings;
  const bool names_language = arguments.has("--language") || arguments.has("--alphabet");
  ListStack stack =
      open_lists(bases, {names_language ? read_text_options(arguments).language : edit.info.language}, warnings);
  for (const ListFile& layer : stack.layers()) {
    if (std::error_code ignored; std::filesystem::equivalent(layer.name(), edit.path(), ignored)) {
      throw Error({edit.path()}, "a list can't lie over itself");
    }
  }
  return stack;
}

ExitStatus new_list(const Arguments& arguments) {
  ListEdit edit(arguments, IfMissing::Create);
  if (edit.old()) throw Error({edit.path()}, "this list exists already; `gridwright words set` changes it");
  if (const std::optional<ListStack> bases = open_bases(arguments, edit)) {
    edit.info.language = bases->info().language;
    edit.info.separators = bases->info().separators;
    edit.info.rating_names = bases->info().rating_names;
  }
  apply_list_info(arguments, edit.path(), edit.info);
  edit.save();
  return ExitStatus::Done;
}

ExitStatus set_info(const Arguments& arguments) {
  ListEdit edit(arguments, IfMissing::Fail);
  open_bases(arguments, edit);
  apply_list_info(arguments, edit.path(), edit.info);
  edit.save();
  return ExitStatus::Done;
}

/// Each WORD, and each line of --from, with any score that is written after it.
std::vector<std::pair<std::string, std::optional<int>>> named_words(const Arguments& arguments,
                                                                    const Language& language) {
  std::vector<std::pair<std::string, std::optional<int>>> words;
  const auto read = [&](const std::string& text, const std::string& name) {
    ScoredLines lines(name.empty() ? "WORD" : text, name);
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
      const std::optional<ScoredLine> found = lines.read(line, name.empty() ? 0 : ++number);
      if (found && !found->written.empty()) words.emplace_back(found->written, found->score);
    }
    warn(std::move(lines).finish(words.size()));
  };
  if (arguments.has("WORD")) read(join(arguments.all("WORD"), "\n"), "");
  for (const std::string& path : arguments.all("--from")) {
    read(decode_list(read_file(path), display_name(path), {language, arguments.text("--encoding").value_or("")}),
         display_name(path));
  }
  if (words.empty()) throw Error("name some words, or a file of them with --from");
  return words;
}

ExitStatus change_words(const Arguments& arguments, WordStatus status) {
  const ListEdit edit(arguments, IfMissing::Create);
  std::optional<ListStack> known;
  if (edit.old()) known = open_stack({edit.path()}, {edit.info.language});
  std::vector<ListedWord> changed;
  for (const auto& [written, score] : named_words(arguments, edit.info.language)) {
    ListedWord word = word_to_change(written, known ? &*known : nullptr);
    word.marks.score = score.value_or(word.marks.score);
    word.marks.status = status;
    word.marks = read_marks(arguments, edit.info).over(word.marks);
    changed.push_back(std::move(word));
  }
  edit.save({.changed = changed});
  return ExitStatus::Done;
}

ExitStatus remove_words(const Arguments& arguments) {
  const ListEdit edit(arguments, IfMissing::Fail);
  std::set<std::string> removed;
  Diagnostics absent;
  for (const auto& [written, score] : named_words(arguments, edit.info.language)) {
    if (const std::optional<ListedWord> word = edit.old()->find(written)) {
      removed.insert(word->answer);
    } else {
      const char* hint = edit.info.bases.empty() ? "" : "; `gridwright words ban` keeps out a word of a list below";
      absent.push_back({{edit.path()}, fmt::format("\"{}\" is not in this list{}", written, hint)});
    }
  }
  if (!removed.empty()) edit.save({.removed = removed});
  warn(absent);
  return absent.empty() ? ExitStatus::Done : ExitStatus::No;
}

Option list_argument() { return {"LIST", "", "The list file", false, true}; }

Options word_arguments() {
  return Options{list_argument(),
                 {"WORD", "", "A word or a phrase", true},
                 {"--from", "FILE", "Take the words from this text, one a line", true}} +
         text_options();
}

const Registration group([] { return Command{"words", "Search, edit, import and export word lists"}; });
const Registration new_action([] {
  return Command{"words new", "Make an empty list, or a layer for your own changes to others",
                 Options{list_argument()} + list_info_options() + text_options(), new_list};
});
const Registration set_action([] {
  return Command{"words set", "Change a list's title, level, alphabet or the lists below it",
                 Options{list_argument()} + list_info_options() + text_options(), set_info};
});
const Registration add_action([] {
  return Command{"words add", "Add words, or change their scores, ratings and statuses",
                 word_arguments() + marks_options(),
                 [](const Arguments& arguments) { return change_words(arguments, WordStatus::Validated); }};
});
const Registration ban_action([] {
  return Command{"words ban", "Exclude words, whichever list below has them", word_arguments(),
                 [](const Arguments& arguments) { return change_words(arguments, WordStatus::Excluded); }};
});
const Registration remove_action([] {
  return Command{"words remove", "Take words, or your changes to them, out of a list", word_arguments(), remove_words};
});

}  // namespace
}  // namespace gridwright::cli

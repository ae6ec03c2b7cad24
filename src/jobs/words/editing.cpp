#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/file_guards.hpp"
#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "clues/starter.hpp"
#include "jobs/table.hpp"
#include "jobs/words/list_files.hpp"
#include "words/list_edits.hpp"
#include "words/list_text.hpp"
#include "words/scored_lines.hpp"

namespace gridwright::jobs {
namespace {

enum class IfMissing { Fail, Create };

/// The list named LIST, on its way to being saved with changes.
class ListEdit {
 public:
  ListEdit(const Call& call, IfMissing if_missing) : call_(call), path_(*call.text("list")), lock_(path_) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(path_, ignored);
    if (path_ == kBuiltinName || path_ == kStarterName || path_ == "-" ||
        (exists ? !is_list_file(file_head(path_)) : names_text(path_))) {
      throw Error({path_},
                  "only a Gridwright list file can be changed; `gridwright words new` makes one to lie over it");
    }
    check_writable(path_);
    if (exists || if_missing == IfMissing::Fail) old_ = ListFile::open(path_);
    info = old_ ? old_->info() : ListInfo{.language = text_options(call).language};
  }

  const std::string& path() const { return path_; }
  const std::optional<ListFile>& old() const { return old_; }

  void save(const ListChanges& changes = {}) const {
    ListBuilder list = changed_list(info, old_, changes, path_);
    const bool was_compressed = old_ && old_->is_compressed();
    replace_file(path_, list.bytes(read_packing(call_, was_compressed ? ListPacking::Compressed : ListPacking::Plain)));
  }

  ListInfo info;

 private:
  const Call& call_;
  std::string path_;
  ListLock lock_;
  std::optional<ListFile> old_;
};

/// The lists that --over names. Throws unless the list can lie over them.
std::optional<ListStack> open_bases(const Call& call, const ListEdit& edit) {
  std::vector<std::string> bases = call.all("over");
  std::erase(bases, "none");
  if (bases.empty()) return std::nullopt;
  Diagnostics warnings;
  const bool names_language = call.has("language") || call.has("alphabet");
  ListStack stack = open_lists(bases, {names_language ? text_options(call).language : edit.info.language}, warnings);
  for (const ListFile& layer : stack.layers()) {
    if (std::error_code ignored; std::filesystem::equivalent(layer.name(), edit.path(), ignored)) {
      throw Error({edit.path()}, "a list can't lie over itself");
    }
  }
  return stack;
}

Status new_list(const Call& call) {
  ListEdit edit(call, IfMissing::Create);
  if (edit.old()) throw Error({edit.path()}, "this list exists already; `gridwright words set` changes it");
  if (const std::optional<ListStack> bases = open_bases(call, edit)) {
    edit.info.language = bases->info().language;
    edit.info.separators = bases->info().separators;
    edit.info.rating_names = bases->info().rating_names;
  }
  apply_list_info(call, edit.path(), edit.info);
  edit.save();
  return Status::Done;
}

Status set_info(const Call& call) {
  ListEdit edit(call, IfMissing::Fail);
  open_bases(call, edit);
  apply_list_info(call, edit.path(), edit.info);
  edit.save();
  return Status::Done;
}

/// Each WORD, and each line of "from", with any score that is written after it.
std::vector<std::pair<std::string, std::optional<int>>> named_words(const Call& call, const Language& language) {
  std::vector<std::pair<std::string, std::optional<int>>> words;
  const auto read = [&](const std::string& text, const std::string& name) {
    ScoredLines lines(name.empty() ? "WORD" : text, name);
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
      const std::optional<ScoredLine> found = lines.read(line, name.empty() ? 0 : ++number);
      if (found && !found->written.empty()) words.emplace_back(found->written, found->score);
    }
    call.warn(std::move(lines).finish(words.size()));
  };
  if (call.has("word")) read(join(call.all("word"), "\n"), "");
  for (const std::string& path : call.all("from")) {
    read(decode_list(read_file(path), display_name(path), {language, call.text("encoding").value_or("")}),
         display_name(path));
  }
  if (words.empty()) throw Error({}, "name some words, or a file of them", Code::MissingValue, "from");
  return words;
}

Status change_words(const Call& call, WordStatus status) {
  const ListEdit edit(call, IfMissing::Create);
  std::optional<ListStack> known;
  if (edit.old()) known = open_stack(call, {edit.path()}, {edit.info.language});
  std::vector<ListedWord> changed;
  for (const auto& [written, score] : named_words(call, edit.info.language)) {
    ListedWord word = word_to_change(written, known ? &*known : nullptr);
    word.marks.score = score.value_or(word.marks.score);
    word.marks.status = status;
    word.marks = read_marks(call, edit.info).over(word.marks);
    changed.push_back(std::move(word));
  }
  edit.save({.changed = changed});
  return Status::Done;
}

Status remove_words(const Call& call) {
  const ListEdit edit(call, IfMissing::Fail);
  std::set<std::string> removed;
  Diagnostics absent;
  for (const auto& [written, score] : named_words(call, edit.info.language)) {
    if (const std::optional<ListedWord> word = edit.old()->find(written)) {
      removed.insert(word->answer);
    } else {
      const char* hint = edit.info.bases.empty() ? "" : "; `gridwright words ban` keeps out a word of a list below";
      absent.push_back({{edit.path()}, fmt::format("\"{}\" is not in this list{}", written, hint)});
    }
  }
  if (!removed.empty()) edit.save({.removed = removed});
  call.warn(absent);
  return done_if(absent.empty());
}

}  // namespace

Jobs word_editing_jobs() {
  const Parameters list{output("list", "LIST", "The list file").positional()};
  const Parameters info = list + list_info_parameters() + text_parameters();
  const Parameters words = list +
                           Parameters{text("word", "WORD", "A word or a phrase").optional_positional().repeatable(),
                                      input("from", "FILE", "Take the words from this text, one a line").repeatable()} +
                           text_parameters();
  return {{"words", "Search, edit, import and export word lists"},
          {"words new", "Make an empty list, or a layer for your own changes to others", info, new_list},
          {"words set", "Change a list's title, level, alphabet or the lists below it", info, set_info},
          {"words add", "Add words, or change their scores, ratings and statuses", words + marks_parameters(),
           [](const Call& call) { return change_words(call, WordStatus::Validated); }},
          {"words ban", "Exclude words, whichever list below has them", words,
           [](const Call& call) { return change_words(call, WordStatus::Excluded); }},
          {"words remove", "Take words, or your changes to them, out of a list", words, remove_words}};
}

}  // namespace gridwright::jobs

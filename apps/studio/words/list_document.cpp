#include "studio/words/list_document.hpp"

#include <QFileInfo>
#include <filesystem>

#include "base/mapped_file.hpp"
#include "clues/list_links.hpp"
#include "studio/fill/lists.hpp"
#include "words/list_text.hpp"

namespace gridwright::studio {
namespace {

struct Opened {
  std::shared_ptr<const EditableList> list;
  Diagnostics warnings;
  std::string stamp;
  bool is_list_file = false, compressed = false;
};

/// Text names no language, so it gets the first whose letters nearly all of its words are written in.
Language likely_language(const std::string& path, const std::string& encoding) {
  constexpr std::size_t kSample = std::size_t{1} << 16;
  if (path == kBuiltinName || is_list_file(file_head(path))) return english();
  const std::string text = decode_list(read_file(path), path, {.encoding = encoding});
  const Language* best = &english();
  std::size_t most = 0;
  for (const Language& language : language_presets()) {
    ListBuilder list({.language = language});
    try {
      add_scored_text(list, std::string_view(text).substr(0, text.find('\n', kSample)), path);
    } catch (const Error&) {
      continue;
    }
    if (list.size() <= most + most / 10) continue;
    best = &language;
    most = list.size();
  }
  return *best;
}

Opened read_list(const std::string& path, const std::string& encoding = {}) {
  Opened opened{.stamp = file_stamp(path), .is_list_file = path != kBuiltinName && is_list_file(file_head(path))};
  const ListFile file = open_list(path, {likely_language(path, encoding), encoding}, opened.warnings);
  opened.compressed = opened.is_list_file && file.is_compressed();
  auto list = std::make_shared<EditableList>(file);
  ListInfo info = list->info();
  for (std::string& base : info.bases) base = base_from_link(path, base);
  list->set_info(info);
  opened.list = std::move(list);
  return opened;
}

Bytes bytes_for(EditableList list, const std::string& path, ListPacking packing) {
  ListInfo info = list.info();
  std::error_code ignored;
  for (std::string& base : info.bases) {
    if (std::filesystem::equivalent(base, path, ignored)) throw Error({path}, "a list can't lie over itself");
    base = link_to_base(path, base);
  }
  list.set_info(info);
  return list.gather().bytes(packing);
}

/// Returns the new file's stamp. Unless `expected` is empty, it is the stamp that any old file must have.
std::string write_list(const EditableList& list, const std::string& path, ListPacking packing,
                       const std::string& expected) {
  const Bytes bytes = bytes_for(list, path, packing);
  const ListLock lock(path);
  if (const std::string now = file_stamp(path); !expected.empty() && !now.empty() && now != expected)
    throw Error({path}, "another program has just changed it; save again to choose what to keep");
  expected.empty() ? void(save_output(path, bytes)) : replace_file(path, bytes);
  return file_stamp(path);
}

}  // namespace

ListDocument::ListDocument(QWidget* window)
    : QObject(window),
      window_(window),
      guard_(
          window, "gwl", [this] { return is_modified(); }, [this] { return draft(); },
          [this](const QString& message) { on_message(message); }) {}

QString ListDocument::name() const {
  if (origin_ == kBuiltinName) return "Copy of the built-in list";
  return origin_.empty() ? "Untitled list" : QFileInfo(qs(origin_)).completeBaseName();
}

bool ListDocument::has_changed_on_disk() const {
  const std::string now = path_.empty() ? "" : file_stamp(path_);
  return !now.empty() && now != stamp_;
}

void ListDocument::set_packing(ListPacking packing) {
  if (!is_ready()) return;
  packing_ = packing;
  announce(Change::State);
}

void ListDocument::open(const std::string& path, const std::string& encoding) {
  origin_ = path;
  worker_.run([path, encoding] { return read_list(path, encoding); },
              [this](const Opened& opened) {
                steps_ = {{{}, Change::Words, opened.list}};
                current_ = 0;
                saved_ = opened.list;
                path_ = opened.is_list_file ? origin_ : "";
                stamp_ = opened.stamp;
                packing_ = saved_packing_ = opened.compressed ? ListPacking::Compressed : ListPacking::Plain;
                activity_.clear();
                announce(Change::Words);
                warn(opened.warnings);
              },
              complain("That could not be opened", [this, path](const std::string& other) { open(path, other); }));
  set_activity("Reading…");
}

void ListDocument::recover(std::unique_ptr<RecoveryCopy> copy) {
  copy->read([this](const std::string& path) {
    const Opened opened = read_list(path);
    steps_ = {{{}, Change::Words, opened.list}};
    packing_ = opened.compressed ? ListPacking::Compressed : ListPacking::Plain;
  });
  const Origin origin = copy->origin();
  origin_ = origin.path;
  path_ = origin.format == "gwl" ? origin_ : "";
  stamp_ = origin.digest;
  on_change(Change::Words);
  on_message(copy->notice());
  guard_.take_over(std::move(copy));
}

void ListDocument::announce(Change change) {
  guard_.note_change();
  on_change(change);
}

WorkGuard::Draft ListDocument::draft() const {
  return {[list = list(), packing = packing_](const std::string& path) { return bytes_for(*list, path, packing); },
          {origin_, path_.empty() ? "" : "gwl", stamp_}};
}

void ListDocument::begin(const ListInfo& info) {
  saved_ = std::make_shared<EditableList>(ListFile(ListBuilder(info).bytes(), {}));
  steps_ = {{{}, Change::Words, saved_}};
  announce(Change::Words);
}

void ListDocument::save(const std::string& path, bool over_changes, const std::function<void()>& then) {
  if (!is_ready()) return;
  worker_.run([list = list(), path, packing = packing_,
               expected = over_changes ? "" : stamp_] { return write_list(*list, path, packing, expected); },
              [this, path, then](const std::string& stamp) {
                saved_ = list();
                saved_packing_ = packing_;
                path_ = origin_ = path;
                stamp_ = stamp;
                set_activity({});
                on_message("Saved.");
                announce_lists_changed();
                if (then) then();
              },
              complain("The list could not be saved"));
  saving_ = true;
  set_activity("Saving…");
}

void ListDocument::edit(const QString& name, Change kind, const std::function<void(EditableList&)>& change) {
  if (!is_ready()) return;
  auto changed = std::make_shared<EditableList>(*list());
  change(*changed);
  record({name, kind, std::move(changed)});
}

void ListDocument::edit_slowly(const QString& name, const QString& activity,
                               const std::function<QString(EditableList&, Diagnostics&)>& change, const Retry& retry) {
  if (!is_ready()) return;
  worker_.start(
      [this, list = list(), name, change](const Task& task) {
        auto changed = std::make_shared<EditableList>(*list);
        Diagnostics warnings;
        const QString message = change(*changed, warnings);
        task.post([this, name, changed, message, warnings] {
          activity_.clear();
          record({name, Change::Words, changed});
          on_message(message);
          warn(warnings);
        });
      },
      complain("The list is unchanged", retry));
  set_activity(activity);
}

void ListDocument::consult(const QString& activity, const std::function<QString(const EditableList&)>& work) {
  if (!is_ready()) return;
  worker_.run([list = list(), work] { return work(*list); },
              [this](const QString& message) {
                set_activity({});
                on_message(message);
              },
              complain("That could not be done"));
  set_activity(activity);
}

void ListDocument::cancel() {
  if (!can_cancel()) return;
  worker_.cancel();
  set_activity({});
}

void ListDocument::undo() {
  if (is_ready() && current_ > 0) announce(steps_[current_--].kind);
}

void ListDocument::redo() {
  if (is_ready() && current_ + 1 < steps_.size()) announce(steps_[++current_].kind);
}

void ListDocument::record(Step step) {
  steps_.resize(++current_);
  steps_.push_back(std::move(step));
  announce(steps_.back().kind);
}

void ListDocument::set_activity(const QString& activity) {
  activity_ = activity;
  saving_ &= !activity.isEmpty();
  announce(Change::State);
}

Worker::Failed ListDocument::complain(const QString& title, const Retry& retry) {
  return [this, title, retry](const Error& error) {
    set_activity({});
    if (!retry || !offer_encodings(window_, error, retry)) show_message(window_, title, as_sentence(error));
    const auto close_if_idle = [this] {
      if (!list() && activity_.isEmpty()) window_->close();
    };
    connect(window_->findChildren<QDialog*>().back(), &QDialog::finished, this, close_if_idle, Qt::QueuedConnection);
  };
}

void ListDocument::warn(const Diagnostics& warnings) const {
  if (!warnings.empty()) show_message(window_, "Some words were left out", as_lines(warnings));
}

}  // namespace gridwright::studio

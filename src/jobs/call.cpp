#include "jobs/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <set>

#include "base/process.hpp"
#include "base/strings.hpp"
#include "jobs/text.hpp"
#include "model/document.hpp"

namespace gridwright::jobs {
namespace {

constexpr std::size_t kMostKeptToName = 3;

std::filesystem::path real_path(const std::string& path) {
  std::error_code absent;
  return std::filesystem::canonical(path, absent);
}

}  // namespace

struct Call::Shared {
  explicit Shared(const std::stop_token& stop)
      : pass_on(stop, [this] {
          if (!searching) interruption.request_stop();
        }) {}

  std::mutex mutex;
  Result result;
  std::optional<std::set<std::filesystem::path>> inputs;
  std::vector<std::string> kept;
  std::atomic<bool> searching = false;
  std::stop_source interruption;
  std::stop_callback<std::function<void()>> pass_on;
};

Call::Call(const Job& job, const Request& request, const Host& host)
    : job_(&job), host_(&host), shared_(std::make_shared<Shared>(host.stop)) {
  for (const auto& [key, given] : request.values) {
    const Parameter* parameter = job.find(key);
    const auto refuse = [&name = key](const std::string& why) { throw Error({}, why, Code::BadValue, name); };
    if (!parameter) refuse(fmt::format("is no parameter of {}", job.name));
    if (given.size() > parameter->most) refuse("takes at most " + counted(parameter->most, "value"));
    for (const std::string& other : alternatives(parameter->excluded)) {
      if (request.values.contains(other)) refuse(fmt::format("can't go with \"{}\"", other));
    }
    if (parameter->type == Parameter::Type::Flag) values[key];
    for (const std::string& value : given) values[key].push_back(checked_value(*parameter, value));
  }
  for (const Parameter& parameter : job.parameters) {
    if (parameter.is_required && !has(parameter.key)) {
      throw Error({}, "is required", Code::BadValue, std::string(parameter.key));
    }
  }
}

const std::vector<std::string>& Call::all(std::string_view key) const {
  static const std::vector<std::string> none;
  const auto found = values.find(key);
  return found == values.end() ? none : found->second;
}

std::optional<std::string> Call::text(std::string_view key) const {
  if (!all(key).empty()) return all(key).back();
  const Parameter* parameter = job_->find(key);
  return parameter && !parameter->usual.empty() ? std::optional(std::string(parameter->usual)) : std::nullopt;
}

std::optional<int> Call::integer(std::string_view key) const { return parse_integer(text(key).value_or("")); }

std::optional<double> Call::number(std::string_view key) const { return parse_number(text(key).value_or("")); }

std::optional<std::chrono::nanoseconds> Call::seconds(std::string_view key) const {
  if (!number(key)) return std::nullopt;
  return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(*number(key)));
}

std::size_t Call::place_of_choice(std::string_view key) const {
  const std::vector<std::string> choices = alternatives(job_->find(key)->words);
  return static_cast<std::size_t>(std::ranges::find(choices, *text(key)) - choices.begin());
}

std::vector<std::pair<std::string, std::string>> Call::pairs(std::string_view key) const {
  std::vector<std::pair<std::string, std::string>> found;
  for (const std::string& pair : all(key)) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos) refuse_value(key, job_->find(key)->value_name, pair);
    found.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
  }
  return found;
}

std::optional<std::uint64_t> Call::seed() const { return parse_integer(text("seed").value_or("")); }

int Call::threads() const { return has("threads") ? *integer("threads") : usable_cores(); }

void Call::tell(const Diagnostic& diagnostic) const {
  const std::scoped_lock lock(shared_->mutex);
  host_->tell ? host_->tell(diagnostic) : shared_->result.diagnostics.push_back(diagnostic);
}

void Call::warn(Diagnostics warnings, const std::string& file) const {
  for (Diagnostic& warning : warnings) {
    if (warning.location.file.empty()) warning.location.file = file;
    tell(warning);
  }
}

void Call::note(const std::string& file, const std::string& message, Code code, const std::string& key) const {
  tell({{file}, message, code, key, Severity::Note});
}

void Call::fail(const Location& place, const std::string& message, Code code) const {
  tell({place, message, code, {}, Severity::Error});
}

void Call::print(std::string_view text) const { write(without_controls(text)); }

void Call::write(std::string_view bytes) const {
  const std::scoped_lock lock(shared_->mutex);
  host_->print ? host_->print(bytes) : void(shared_->result.text += bytes);
}

void Call::answer(Json report, std::string_view text) const {
  wants_report() ? void(shared_->result.report = std::move(report)) : print(text);
}

void Call::require_room_for_report() const {
  if (!wants_report() || !host_->print) return;
  throw Error({}, "the report takes standard output, so the result needs a file", Code::MissingValue, "output");
}

void Call::give(const Document& document) const {
  const std::scoped_lock lock(shared_->mutex);
  if (wants_documents()) shared_->result.documents.push_back(std::make_shared<const Document>(document));
}

void Call::give_file(const std::string& path, std::string_view bytes) const {
  const std::scoped_lock lock(shared_->mutex);
  shared_->result.files[path] = bytes;
}

void Call::log(const std::string& lines) const {
  const std::scoped_lock lock(shared_->mutex);
  if (host_->log) host_->log(without_controls(lines));
}

void Call::progress(const Progress& progress) const {
  const std::scoped_lock lock(shared_->mutex);
  if (host_->progress) host_->progress(progress);
}

std::stop_token Call::start_search() const {
  shared_->searching = true;
  if (host_->searching) host_->searching();
  return host_->stop;
}

Call::Scope::Scope(const Call& call)
    : files_(call.host_->files),
      renderer_(call.host_->renderer),
      interruptible_(call.shared_->interruption.get_token()) {}

bool Call::reads(const std::string& path) const {
  const std::scoped_lock lock(shared_->mutex);
  if (!shared_->inputs) {
    shared_->inputs.emplace();
    for (const auto& [key, names] : values) {
      if (job_->find(key)->type != Parameter::Type::Input) continue;
      for (const std::string& name : names) shared_->inputs->insert(real_path(name));
    }
    shared_->inputs->erase(std::filesystem::path());
  }
  return shared_->inputs->contains(real_path(path));
}

void Call::note_kept(const std::string& path, const std::string& kept) const {
  std::unique_lock lock(shared_->mutex);
  shared_->kept.push_back(kept);
  if (shared_->kept.size() > kMostKeptToName) return;
  lock.unlock();
  note(path, "the file that was here is kept as " + kept, Code::KeptOld);
}

Result Call::finish(Status status) const {
  if (const std::vector<std::string>& kept = shared_->kept; kept.size() > kMostKeptToName) {
    note("",
         fmt::format("{} kept in {}",
                     counted(kept.size() - kMostKeptToName, "more replaced file is", "more replaced files are"),
                     std::filesystem::path(kept.back()).parent_path().string()),
         Code::KeptOld);
  }
  shared_->result.status = status;
  return std::move(shared_->result);
}

}  // namespace gridwright::jobs

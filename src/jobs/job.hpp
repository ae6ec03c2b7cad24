#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

#include "base/codes.hpp"
#include "base/json.hpp"
#include "jobs/parameter.hpp"

// All that Gridwright can be asked to do. A front end gathers values, runs a job and shows the result.
namespace gridwright {
struct Document;
class Renderer;
}  // namespace gridwright

namespace gridwright::jobs {

struct Request {
  /// "fill", or "words search".
  std::string job;
  /// By the parameters' keys, as they would be typed. A flag is on if its key is here.
  std::map<std::string, std::vector<std::string>, std::less<>> values;
  bool operator==(const Request&) const = default;
};

struct Progress {
  std::string text;
  /// With a total of 0 there is no telling how far the work has got.
  int done = 0, total = 0;
};

using SharedDocument = std::shared_ptr<const Document>;

/// The command line's exit statuses.
enum class Status { Done = 0, No = 1, BadInput = 2, OutOfTime = 3 };

class Call;

struct Job {
  std::string_view name, summary;
  Parameters parameters;
  /// Null for a name that only groups others, as "words" does.
  Status (*run)(const Call& call) = nullptr;

  const Parameter* find(std::string_view key) const;
};
using Jobs = std::vector<Job>;

/// What a front end lends a job. Languages' data outlives a job, so it is lent once, by supply_language_files.
/// Its functions may be called from any of the job's threads, but by one at a time.
struct Host {
  /// These are found by name before any file of the machine's.
  std::map<std::string, std::string> files;
  std::map<std::string, SharedDocument> documents;
  /// If not, nothing is written: outputs come back in Result::files.
  bool saves = true;
  /// If set, it stands in for the drawing module.
  std::function<std::unique_ptr<Renderer>()> renderer;

  /// If set, it takes text and the output "-" as they come, and the result keeps neither those nor documents.
  std::function<void(std::string_view bytes)> print;
  /// What is printed is seen at once, and not stored.
  bool prints_for_people = false;
  std::size_t text_width = 100;
  /// If set, it takes each diagnostic as it arises, and the result keeps none.
  std::function<void(const Diagnostic&)> tell;
  /// Lines for people about the work, such as why a grid has no fill.
  std::function<void(const std::string& lines)> log;
  std::function<void(const Progress&)> progress;
  /// Nothing if there is no one to ask.
  std::function<std::optional<std::string>(const char* prompt)> ask_password;

  /// Those that the front end has added, which help describes too.
  std::span<const Job> own_jobs;

  /// A search that is stopped gives the best that it has. Other work gives nothing.
  std::stop_token stop;
  /// Called as such a search starts, before it has any threads.
  std::function<void()> searching;
};

struct Result {
  Status status = Status::Done;
  /// The puzzles that were made or changed.
  std::vector<SharedDocument> documents;
  /// For programs, if the request has "json"; otherwise `text` is the same for people.
  Json report;
  std::string text;
  std::map<std::string, std::string> files;
  Diagnostics diagnostics;

  /// The last error, which is why the status is not Done; null if there is none.
  const Diagnostic* failure() const;
  /// Throws that error if the status is BadInput, for callers that would rather catch it.
  const Result& or_throw() const;
};

/// In alphabetical order.
const Jobs& all_jobs();
Jobs all_jobs_with(std::span<const Job> more);
/// Throws if there is none.
const Job& find_job(std::string_view name);

/// Checks the request and runs its job. Whatever goes wrong is in the result.
Result run(const Request& request, const Host& host = {});
/// The same, for a job that a front end has added.
Result run(const Job& job, const Request& request, const Host& host);

/// docs/library.md describes both texts. The request's files join the host's.
std::string run_json(std::string_view request, Host host = {});
/// The job and its parameters, for programs.
Json describe(const Job& job);

}  // namespace gridwright::jobs

#pragma once

#include <chrono>
#include <cstdint>

#include "base/interruption.hpp"
#include "base/supplied.hpp"
#include "jobs/job.hpp"

namespace gridwright::jobs {

/// One run of a job, as the job sees it: checked values to read, and ways to give its result. Copies share the result.
class Call {
 public:
  /// Throws unless the job takes the request. The job and the host must outlive it.
  Call(const Job& job, const Request& request, const Host& host);

  const Job& job() const { return *job_; }
  const Host& host() const { return *host_; }

  /// Whether the request gives it.
  bool has(std::string_view key) const { return values.contains(key); }
  const std::vector<std::string>& all(std::string_view key) const;
  /// These give the parameter's default if the request has no value.
  std::optional<std::string> text(std::string_view key) const;
  std::optional<int> integer(std::string_view key) const;
  std::optional<double> number(std::string_view key) const;
  std::optional<std::chrono::nanoseconds> seconds(std::string_view key) const;
  /// A choice, as the enumerator that has its place.
  template <typename Enum>
  std::optional<Enum> choice(std::string_view key) const {
    return text(key) ? std::optional(static_cast<Enum>(place_of_choice(key))) : std::nullopt;
  }
  /// Each value, parted at its first =.
  std::vector<std::pair<std::string, std::string>> pairs(std::string_view key) const;
  std::optional<std::uint64_t> seed() const;
  int threads() const;
  bool wants_report() const { return has("json"); }

  void tell(const Diagnostic& diagnostic) const;
  /// Those that name no file are given this one.
  void warn(Diagnostics warnings, const std::string& file = {}) const;
  void note(const std::string& file, const std::string& message, Code code = {}, const std::string& key = {}) const;
  /// An error that does not end the job.
  void fail(const Location& place, const std::string& message, Code code = Code::NoResult) const;

  /// Text for people. Control characters, which would drive a terminal, are masked.
  void print(std::string_view text) const;
  /// The output "-", as it is.
  void write(std::string_view bytes) const;
  /// The report if one is wanted, or else the text.
  void answer(Json report, std::string_view text = {}) const;
  /// Throws if a report is wanted, and would share a stream with the output "-".
  void require_room_for_report() const;
  bool wants_documents() const { return !host_->print; }
  void give(const Document& document) const;
  void give_file(const std::string& path, std::string_view bytes) const;
  void log(const std::string& lines) const;
  void progress(const Progress& progress) const;

  /// From now on a stop request ends only the search that is given this token, so that its best can be written.
  std::stop_token start_search() const;

  /// Lends the host's files, its renderer and its stop request to the library, on this thread.
  class Scope {
   public:
    explicit Scope(const Call& call);

   private:
    Supplied<NamedFiles> files_;
    Supplied<decltype(Host::renderer)> renderer_;
    Interruptible interruptible_;
  };

  /// Whether an Input parameter names this file.
  bool reads(const std::string& path) const;
  /// Says where a replaced file was put. After a few, only their number is told, by finish.
  void note_kept(const std::string& path, const std::string& kept) const;
  Result finish(Status status) const;

  decltype(Request::values) values;

 private:
  struct Shared;
  std::size_t place_of_choice(std::string_view key) const;

  const Job* job_;
  const Host* host_;
  std::shared_ptr<Shared> shared_;
};

inline Status done_if(bool yes) { return yes ? Status::Done : Status::No; }

/// Runs `work`, and names the file in an Error that names none.
auto in_file(const std::string& name, const auto& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.in_file(name);
  }
}

}  // namespace gridwright::jobs

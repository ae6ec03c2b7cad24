// The calls that run jobs.
#include <algorithm>

#include "api/state.hpp"
#include "edit/targets.hpp"
#include "jobs/job.hpp"

namespace gridwright::api {
namespace {

using Values = decltype(jobs::Request::values);

/// A seed takes all 64 bits, and a request's is signed.
std::string seed_text(std::uint64_t seed) { return std::to_string(static_cast<std::int64_t>(seed)); }

jobs::Result run(const std::string& job, Values values, jobs::Host host, const Search* search = nullptr) {
  if (search) {
    constexpr std::chrono::milliseconds kLongest = std::chrono::years(9);
    constexpr int kMostThreads = 1024;
    values["seed"] = {seed_text(search->seed)};
    values["threads"] = {std::to_string(std::clamp(search->threads, 1, kMostThreads))};
    if (search->timeout)
      values["timeout"] = {std::to_string(std::clamp(*search->timeout, {}, kLongest).count()) + "e-3"};
    host.stop = search->stop;
  }
  std::erase_if(values, [&](const auto& value) {
    return value.second.empty() && jobs::find_job(job).find(value.first)->type != jobs::Parameter::Type::Flag;
  });
  jobs::Result result = jobs::run({job, std::move(values)}, host);
  result.or_throw();
  return result;
}

jobs::Host holding(const Document& document) {
  return {.documents = {{"puzzle", std::make_shared<Document>(document)}}};
}

Warnings warnings_of(Diagnostics diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& found) { return found.severity != Severity::Warning; });
  return as_warnings(diagnostics);
}

std::string failure_of(const jobs::Result& result) { return result.failure() ? result.failure()->message : ""; }

Made make(Values values, std::string_view words, const Search& search) {
  const jobs::Result result = run("make", std::move(values), {.files = {{"words", std::string(words)}}}, &search);
  Made made{.failure = failure_of(result), .warnings = warnings_of(result.diagnostics)};
  if (!result.documents.empty()) made.puzzle.emplace(Puzzle::State{*result.documents.front()});
  return made;
}

}  // namespace

std::string run_job(std::string_view request, std::stop_token stop) {
  return jobs::run_json(request, {.stop = std::move(stop)});
}

Filling Puzzle::fill(const Search& search, const std::vector<std::string>& word_lists) {
  const jobs::Result result = run("fill", {{"puzzle", {"puzzle"}}, {"words", word_lists}, {"no-reasons", {}}},
                                  holding(state_->document), &search);
  if (result.documents.empty()) {
    return {result.status == jobs::Status::No ? Outcome::Impossible : Outcome::GaveUp, failure_of(result),
            warnings_of(result.diagnostics)};
  }
  *this = Puzzle(State{*result.documents.front(), state_->source});
  return {Outcome::Filled, "", warnings_of(result.diagnostics)};
}

int Puzzle::apply_clues(const std::vector<std::string>& pools, std::uint64_t seed) {
  const Values values{
      {"puzzle", {"puzzle"}}, {"pool", pools}, {"seed", {seed_text(seed)}}, {"no-record", {}}, {"json", {}}};
  try {
    const jobs::Result result = run("clues apply", values, holding(state_->document));
    *this = Puzzle(State{*result.documents.at(0), state_->source});
    return static_cast<int>(result.report.peek("missing").items().size());
  } catch (const Error& error) {
    if (error.code() == Code::NoResult) return 0;  // its kind has no clues
    throw;
  }
}

std::vector<Finding> Puzzle::check(const std::string& rules) const {
  Values values{{"puzzles", {"puzzle"}}, {"json", {}}};
  if (!rules.empty()) values["rules"] = {rules};
  const jobs::Result result = run("check", values, holding(state_->document));
  std::vector<Finding> findings;
  for (const Json& found : result.report.peek("puzzles").items().at(0).peek("findings").items()) {
    std::vector<Pos> cells;
    for (const Json& name : found.peek("squares").items()) cells.push_back(parse_cell(name.text()).value());
    findings.push_back(
        {found.peek("rule").text(), found.peek("severity").text(), found.peek("message").text(), as_squares(cells)});
  }
  return findings;
}

Made make_crisscross(std::string_view words, const Search& search) {
  return make({{"kind", {"crisscross"}}, {"input", {"words"}}}, words, search);
}

Made make_word_search(std::string_view words, const Search& search) {
  return make({{"kind", {"wordsearch"}}, {"input", {"words"}}}, words, search);
}

Made make_sudoku(std::string_view grade, const Search& search) {
  return make({{"kind", {"sudoku"}}, {"grade", {std::string(grade)}}}, {}, search);
}

}  // namespace gridwright::api

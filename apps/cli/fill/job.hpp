#pragma once

#include <deque>

#include "cli/command.hpp"
#include "fill/request.hpp"
#include "model/document.hpp"

namespace gridwright::cli {

/// The options that say what a fill must obey.
Options job_options();

/// The puzzle named GRID, with its lists loaded and its request made from those options.
class Job {
 public:
  explicit Job(const Arguments& arguments);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  const Document& document() const { return document_; }
  const Puzzle& puzzle() const { return document_.puzzle; }
  /// For messages.
  const std::string& name() const { return name_; }
  FillRequest& request() { return request_; }
  const FillRequest& request() const { return request_; }

  /// Shows warnings about the puzzle.
  void warn_of(Diagnostics warnings) const;

 private:
  void read_settings(const Arguments& arguments);
  void read_lists(const Arguments& arguments);
  void read_rules(const Arguments& arguments);
  const WordList* load(const std::vector<std::string>& paths, const Arguments& arguments);

  std::string name_, encoding_;
  Document document_;
  std::deque<WordList> lists_;
  FillRequest request_;
};

}  // namespace gridwright::cli

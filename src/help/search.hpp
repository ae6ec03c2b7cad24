#pragma once

#include "help/handbook.hpp"
#include "help/markdown.hpp"

namespace gridwright::help {

struct Hit {
  std::size_t handbook = 0;
  std::string topic, title;
  /// The section's; both are empty for the start of a page.
  std::string heading, anchor;
  std::string excerpt;
};

/// The words of every topic that Gridwright can show, and the titles of the rest.
class SearchIndex {
 public:
  /// A file that can't be read is passed over.
  explicit SearchIndex(std::span<const Handbook> handbooks);

  /// The sections that have each word of `query` at the start of a word, whatever its case and accents; best first.
  std::vector<Hit> find(std::string_view query, std::size_t limit) const;

 private:
  struct Entry {
    Hit hit;
    std::string text;
    std::string folded_title, folded_heading, folded_text;
  };
  std::vector<Entry> entries_;
};

}  // namespace gridwright::help

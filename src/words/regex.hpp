#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gridwright {

/// A Perl-compatible regular expression that ignores case. It serves one thread.
class Regex {
 public:
  /// Throws, with the place, on bad syntax.
  explicit Regex(const std::string& expression);
  ~Regex();

  /// Whether it matches anywhere in the text, which must be valid UTF-8. Throws if it backtracks without end.
  bool found_in(std::string_view text) const;
  /// The ASCII letter, in capitals, that every text that matches starts with, and one that it holds; 0 if unknown.
  char first_letter() const;
  char needed_letter() const;

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace gridwright

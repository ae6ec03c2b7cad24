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

  /// Whether it matches anywhere in the text. Throws if it backtracks without end.
  bool found_in(std::string_view text) const;

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace gridwright

#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/embedded.hpp"

namespace gridwright {

/// The bundled solver, its style sheets and the built-in scripts.
std::span<const EmbeddedFile> web_files();

namespace web {

/// One of web_files, without white space at its ends; empty if there is none of that name.
std::string_view asset(std::string_view name);

/// What `cwd --assets` writes, by file name.
std::map<std::string, std::string> site_files();

struct Words {
  std::string language;  // their tag
  std::map<std::string, std::string> texts;
};

/// The solver's own words, in the language that the variable `interface` names, or else in `language_tag`'s, or else
/// in English. A variable `words.NAME` replaces one. Throws if either names nothing.
Words solver_words(std::string_view language_tag, const std::map<std::string, std::string>& variables);

}  // namespace web
}  // namespace gridwright

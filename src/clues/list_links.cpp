#include "clues/list_links.hpp"

#include "model/links.hpp"
#include "words/list_stack.hpp"

namespace gridwright {

std::string link_to_base(const std::string& path, const std::string& base) {
  if (base == kBuiltinName) return base;
  // A file that is called "builtin" must not be taken for the built-in list.
  const std::string link = link_to(Document{.home = home_of(path)}, base);
  return link == kBuiltinName ? "./" + link : link;
}

std::string base_from_link(const std::string& path, const std::string& link) {
  if (link == kBuiltinName) return link;
  return linked_word_list({.settings = {.links = {.word_list = link}}, .home = home_of(path)}).value_or("");
}

}  // namespace gridwright

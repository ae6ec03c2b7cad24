#include "formats/gw/templates.hpp"

#include "base/error.hpp"

namespace gridwright {

Document start_from(Document pattern) {
  if (is_distributable(pattern)) throw Error("a locked puzzle can't start a new one; unlock it first");
  pattern.is_template = false;
  pattern.progress = {};
  return pattern;
}

}  // namespace gridwright

#pragma once

#include <gridwright/gridwright.hpp>

#include "base/error.hpp"
#include "model/document.hpp"

// Between the public types and the library's own, which stay free to change.
namespace gridwright::api {

struct Puzzle::State {
  Document document;
  /// A hash of the file that it was loaded from, which may be saved over with no copy kept.
  std::optional<std::size_t> source;
};

Warnings as_warnings(const Diagnostics& diagnostics);
std::vector<Square> as_squares(const std::vector<Pos>& positions);

}  // namespace gridwright::api

#pragma once

#include <string>
#include <string_view>

#include "model/puzzle.hpp"

namespace gridwright {

/// Adds a PNG, JPEG or GIF to the library, or gives the picture of that name new contents. The bytes decide the type.
/// Throws on anything else, or on a file that has been cut short.
PictureId add_picture(Puzzle& puzzle, const std::string& name, const std::string& file_name, std::string bytes);

/// Lays it behind the rectangle of cells with these corners.
Placement& place_picture(Puzzle& puzzle, PictureId id, Pos corner, Pos opposite_corner);

/// Removes it from the library and from everywhere that it is used.
void remove_picture(Puzzle& puzzle, PictureId id);

/// By name, or failing that, by id. Throws if there is none.
PictureId picture_named(const Puzzle& puzzle, std::string_view name);

}  // namespace gridwright

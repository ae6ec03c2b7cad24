#include "edit/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "edit/symmetry.hpp"

namespace gridwright {
namespace {

using namespace std::string_view_literals;

std::string media_type_of(std::string_view bytes) {
  const auto whole = [](bool has_ending, const char* type) {
    if (!has_ending) throw Error("the picture is damaged or cut short");
    return type;
  };
  const auto has = [&](std::string_view mark, std::size_t from) { return bytes.find(mark, from) != bytes.npos; };
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return whole(has("IEND\xAE\x42\x60\x82", 0), "image/png");
  // A JPEG's thumbnail has an end marker too, so look only after the start of the last scan.
  if (bytes.starts_with("\xFF\xD8\xFF")) return whole(has("\xFF\xD9", bytes.rfind("\xFF\xDA\0"sv)), "image/jpeg");
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) {
    return whole(bytes.substr(0, bytes.find_last_not_of("\0\r\n "sv) + 1).ends_with("\0;"sv), "image/gif");
  }
  throw Error("this is not a PNG, JPEG or GIF picture");
}

}  // namespace

PictureId add_picture(Puzzle& puzzle, const std::string& name, const std::string& file_name, std::string bytes) {
  std::string media_type = media_type_of(bytes);
  std::vector<Picture>& library = puzzle.pictures.library;
  auto picture = std::ranges::find(library, name, &Picture::name);
  if (picture == library.end()) picture = library.insert(picture, {.id = next_picture_id(puzzle), .name = name});
  picture->file_name = file_name;
  picture->media_type = std::move(media_type);
  picture->data = SharedBytes(std::move(bytes));
  return picture->id;
}

Placement& place_picture(Puzzle& puzzle, PictureId id, Pos corner, Pos opposite_corner) {
  if (!find_picture(puzzle, id)) throw Error(fmt::format("there is no picture:{}", static_cast<int>(id)));
  check_inside(puzzle.grid, corner);
  check_inside(puzzle.grid, opposite_corner);
  return puzzle.pictures.placements.emplace_back(Placement{
      .picture = id,
      .x = static_cast<double>(std::min(corner.col, opposite_corner.col)),
      .y = static_cast<double>(std::min(corner.row, opposite_corner.row)),
      .width = std::abs(corner.col - opposite_corner.col) + 1.0,
      .height = std::abs(corner.row - opposite_corner.row) + 1.0,
  });
}

void remove_picture(Puzzle& puzzle, PictureId id) {
  std::erase_if(puzzle.pictures.library, [&](const Picture& picture) { return picture.id == id; });
  std::erase_if(puzzle.pictures.placements, [&](const Placement& placement) { return placement.picture == id; });
  const auto forget = [&](std::optional<PictureId>& use) {
    if (use == id) use.reset();
  };
  for (Cell& cell : puzzle.grid) forget(cell.style.picture);
  forget(puzzle.theme.square_picture);
  forget(puzzle.theme.block_picture);
}

PictureId picture_named(const Puzzle& puzzle, std::string_view name) {
  const std::vector<Picture>& library = puzzle.pictures.library;
  auto found = std::ranges::find(library, name, &Picture::name);
  if (found == library.end()) {
    found = std::ranges::find_if(
        library, [&](const Picture& picture) { return parse_integer(name) == static_cast<int>(picture.id); });
  }
  if (found == library.end()) throw Error(fmt::format("there is no picture \"{}\"", name));
  return found->id;
}

}  // namespace gridwright

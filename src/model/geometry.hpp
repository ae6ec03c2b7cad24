#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <string>
#include <vector>

// Everything is stored in reading order: column 0 and "left" are where reading starts. Right-to-left puzzles are
// mirrored only when drawn or written to a format that needs it.
namespace gridwright {

/// Zero-based. Orders as a page is read.
struct Pos {
  int row = 0, col = 0;
  auto operator<=>(const Pos&) const = default;
};

/// "row 3, column 5", counting from 1 as people do.
std::string to_string(Pos pos);

enum class Side { Top, Right, Bottom, Left };
/// Clockwise from the top, so that Side n is Direction 2n.
enum class Direction { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft };

constexpr Direction toward(Side side) { return static_cast<Direction>(2 * static_cast<int>(side)); }
constexpr Side opposite(Side side) { return static_cast<Side>((static_cast<int>(side) + 2) % 4); }
constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 4) % 8);
}

constexpr Pos step(Pos from, Direction direction) {
  constexpr Pos kSteps[] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
  const Pos by = kSteps[static_cast<int>(direction)];
  return {from.row + by.row, from.col + by.col};
}

struct Sides {
  bool top = false, right = false, bottom = false, left = false;
  bool& operator[](Side side) {
    return side == Side::Top ? top : side == Side::Right ? right : side == Side::Bottom ? bottom : left;
  }
  bool operator[](Side side) const { return Sides(*this)[side]; }
  bool operator==(const Sides&) const = default;
};

enum class Axis { Across, Down };

struct Axes {
  bool across = false, down = false;
  bool operator[](Axis axis) const { return axis == Axis::Across ? across : down; }
  bool operator==(const Axes&) const = default;
};

/// Throws unless a grid of this size is within kMaxGridSide and not empty. Readers call it before allocating.
void check_grid_size(long long width, long long height);

/// Every position of a grid in reading order, for a range-based for loop.
struct Positions {
  struct Iterator {
    Pos pos;
    int width;
    Pos operator*() const { return pos; }
    void operator++() { pos = pos.col + 1 < width ? Pos{pos.row, pos.col + 1} : Pos{pos.row + 1, 0}; }
    bool operator==(const Iterator&) const = default;
  };
  int width, height;
  Iterator begin() const { return {{0, 0}, width}; }
  Iterator end() const { return {{width > 0 ? height : 0, 0}, width}; }
};

template <typename T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, const T& value = T{})
      : width_(width), height_(height), items_(static_cast<std::size_t>(width) * height, value) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool empty() const { return items_.empty(); }
  bool contains(Pos pos) const { return pos.row >= 0 && pos.row < height_ && pos.col >= 0 && pos.col < width_; }
  Positions positions() const { return {width_, height_}; }

  decltype(auto) operator[](Pos pos) { return items_[index(pos)]; }
  decltype(auto) operator[](Pos pos) const { return items_[index(pos)]; }
  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }
  bool operator==(const Grid&) const = default;

 private:
  std::size_t index(Pos pos) const {
    assert(contains(pos));
    return static_cast<std::size_t>(pos.row) * width_ + pos.col;
  }

  int width_ = 0, height_ = 0;
  std::vector<T> items_;
};

}  // namespace gridwright

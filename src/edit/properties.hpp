#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "model/settings/setting.hpp"

// What the settings table is to a document, this is to its cells, entries, clues and pictures.
namespace gridwright {

enum class Owner { Cell, Entry, Clue, List, Picture, Placement };

/// The thing whose property is being set. Only the member for the property's Owner means anything.
struct Subject {
  Puzzle& puzzle;
  Pos pos;
  EntryId entry{};
  ClueId clue{};
  PictureId picture{};
  std::size_t index = 0;  // of a list or a placement
};

struct Property {
  Owner owner = Owner::Cell;
  /// Its key, type, range and help. An optional one that is unset is inherited from the puzzle.
  Setting description;
  std::function<void(const Subject&, const SettingValue&)> set;
  /// Its own value, which `set` would take.
  std::function<SettingValue(const Subject&)> get;
};

/// No two have the same key.
std::span<const Property> all_properties();
/// Throws if there is none.
const Property& property_named(std::string_view key);

/// A subject that is only for Property::get.
inline Subject to_read(const Puzzle& puzzle) { return {const_cast<Puzzle&>(puzzle)}; }
/// What a cell shows for an optional property that it does not set; monostate if that is nothing.
SettingValue inherited_value(const Puzzle& puzzle, Pos pos, std::string_view key);
/// Checks the value, then sets it. The caller settles the document.
void set_property(const Property& property, const Subject& subject, const SettingValue& value);

/// Applies KEY=VALUE to a target, named as in targets.hpp or as "picture:NAME". A cell's property goes to each cell
/// of an entry, and a placement's to each placement of a picture. The caller settles the document.
void set_property(Puzzle& puzzle, std::string_view target, std::string_view assignment);

}  // namespace gridwright

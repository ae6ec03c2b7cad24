#pragma once

// Ids are positive, unique among their kind within a puzzle, and survive renumbering. 0 names nothing.
namespace gridwright {

enum class EntryId : int {};
enum class ClueId : int {};
enum class PictureId : int {};

}  // namespace gridwright

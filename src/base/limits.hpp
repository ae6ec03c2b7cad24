#pragma once

#include <cstddef>

namespace gridwright {

inline constexpr int kMaxGridSide = 500;
/// For a file as read, and for all that an archive unpacks to.
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;
/// Levels of XML, JSON or markup.
inline constexpr int kMaxNesting = 200;
/// A set of letters is one 64-bit word.
inline constexpr int kMaxLetters = 64;
/// The longest word that a list keeps, and so the longest entry that can be filled.
inline constexpr int kMaxWordLength = 64;

}  // namespace gridwright

#pragma once

#include "formats/format.hpp"

namespace gridwright::formats::puz {

inline constexpr char kName[] = "puz";
inline constexpr char kLegacyEncoding[] = "windows-1252";
inline constexpr char kEmpty = '-';
/// The flags of the GEXT section.
inline constexpr int kCircled = 0x80, kRevealed = 0x40, kWrongNow = 0x20, kWrongEarlier = 0x10;

// The puzzle's Extras.
inline constexpr char kVersionExtra[] = ".version";
inline constexpr char kCurlyExtra[] = ".curly quotes";
/// On a clue whose text was HTML.
inline constexpr char kSourceExtra[] = ".source";
inline constexpr char kVoidsExtra[] = ".voids";
/// The checksum, a space, and the scrambled solution in Base64.
inline constexpr char kLockedExtra[] = "locked answers";
/// Followed by the section's name. The value is Base64.
inline constexpr std::string_view kSectionExtra = "section/";

/// The format's text is plain, but publishers put entities and styles in it, and solving programs obey them.
RichText read_markup(const std::string& text);
/// With the quotes and dashes of ISO 8859-1, which is all that some programs know.
std::string with_plain_punctuation(std::string text);

Loaded read(std::string_view bytes, const ReadOptions& options);
Written write(const Document& document);

}  // namespace gridwright::formats::puz

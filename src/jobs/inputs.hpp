#pragma once

#include "formats/format.hpp"
#include "jobs/call.hpp"

// Reading puzzles, and the settings that a request puts on them.
namespace gridwright::jobs {

Suggestions language_names(std::string_view typed);

inline constexpr Parameter kEncoding = text("encoding", "NAME", "The encoding of text files that are not UTF-8")
                                           .such_as("windows-1250|windows-1251|windows-1252|koi8-r|macintosh|utf-16le");
inline constexpr Parameter kAlphabet = text("alphabet", "LETTERS", "An alphabet of your own: ABC012, or A,B,CH");

/// "set" and its short forms, "encoding" and "key".
Parameters input_parameters();

/// For a reader, which needs the language before there is a document to set it on.
ReadOptions read_options(const Call& call);
/// The host's document of that name, or else the file as it was saved. `bytes` are the file's, if they are at hand.
Loaded open_puzzle(const Call& call, const std::string& path, const Bytes* bytes = nullptr);
void apply_settings(const Call& call, Document& document);
void warn_of_missing_links(Loaded& loaded, const std::string& path);

/// With the settings applied. A template gives a new puzzle. The caller tells the warnings.
Loaded ready_for_use(const Call& call, Loaded loaded, const std::string& path);
inline Loaded load_input(const Call& call, const std::string& path) {
  return ready_for_use(call, open_puzzle(call, path), path);
}

/// Whether a changed puzzle can go back where it came from.
bool is_on_disk(const Call& call, const std::string& path);

}  // namespace gridwright::jobs

#pragma once

#include <QString>

#include "layout/shapes.hpp"
#include "studio/core/session.hpp"

// Edits that the keys, the mouse, the menus and the panels have in common. Each is one undo step, and tells of any
// failure in the status bar.
namespace gridwright::studio {

/// Letters typed at the cursor, in either mode.
void type_text(Session& session, const QString& text);
void enter_rebus(Session& session, const QString& text);
/// Answers, or while solving, guesses.
void clear_squares(Session& session, const std::vector<Pos>& squares);
/// The selection, or else the cursor's entry, or else its square.
std::vector<Pos> chosen_or_entry(const Session& session);

/// Marks, or unmarks, the word of a word search that lies along the Handling's path.
void mark_word(Session& session);
/// Takes the Handling's path on to this square: by every square between if it lies in a straight line.
void extend_path(Session& session, Pos pos);
/// Makes that path an entry.
void finish_path(Session& session);

layout::Box box_of(const Placement& placement);
/// Puts the picture that is being held there. Moves in a row with the same key are one step.
void move_picture(Session& session, layout::Box box, const std::string& merge_key = {});
void remove_held_picture(Session& session);
/// Where a picture would go from this square: over the selection if the square is in it, or else at its own
/// proportions.
layout::Box room_for_picture(const Session& session, std::string_view bytes, Pos pos);
/// Places it there, in front, and takes hold of it.
void drop_picture(Session& session, PictureId id, Pos pos);
/// Adds picture files to the library, and returns those that could be.
std::vector<PictureId> import_pictures(Session& session, const std::vector<std::string>& paths);

void copy_to_clipboard(Session& session);
void paste_from_clipboard(Session& session);

}  // namespace gridwright::studio

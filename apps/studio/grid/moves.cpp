#include "studio/grid/moves.hpp"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>
#include <algorithm>

#include "base/files.hpp"
#include "edit/clipping.hpp"
#include "edit/clue_edits.hpp"
#include "edit/grid_edits.hpp"
#include "edit/guesses.hpp"
#include "edit/pictures.hpp"
#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/text_grid.hpp"
#include "model/entries.hpp"
#include "studio/core/text.hpp"
#include "studio/grid/handling.hpp"

namespace gridwright::studio {
namespace {

/// A small .gw of the squares that were copied.
constexpr const char* kSquaresMimeType = "application/x-gridwright-squares";

/// A sudoku's solver stays on the square, and has pencil marks for a pencil.
void type_digit(Session& session, const std::string& text, bool pencil) {
  const Alphabet alphabet(session.puzzle().language);
  const Folded folded = alphabet.fold(text);
  const Pos pos = session.cursor().pos;
  if (folded.letters.empty()) {
    if (text == "0") clear_squares(session, {pos});
    return;
  }
  const std::string& digit = alphabet.letter(folded.letters.back());
  const std::vector<Pos> squares = session.chosen_squares();
  session.edit("Typing", [&](Document& document) {
    if (!pencil) return set_guess(document, pos, digit);
    for (const Pos square : squares) toggle_candidate(document, square, digit);
  });
}

void toggle_guessed_block(Session& session) {
  session.edit("Block", [](Document& document, Cursor& cursor) {
    cursor = type_rebus(document, cursor, shown_text(document, cursor.pos) == "#" ? "" : "#");
  });
}

/// A word that bends is named by its two ends.
Path word_between(const Document& document, const Path& straight, Pos end) {
  Path bent;
  for (const Entry& entry : document.puzzle.entries) {
    if (entry.cells.empty() || std::minmax(entry.cells.front(), entry.cells.back()) != std::minmax(straight[0], end))
      continue;
    if (entry.cells.size() == straight.size() && std::ranges::is_permutation(entry.cells, straight)) return straight;
    bent = entry.cells;
  }
  return bent.empty() ? straight : bent;
}

bool looks_like_grid(const QString& text) {
  const auto is_mark = [](QChar c) { return c == '#' || c == '.' || c == '_'; };
  return text.contains('\n') || (!text.contains(' ') && std::ranges::any_of(text, is_mark));
}

Puzzle grid_from_text(const Session& session, const QString& text) {
  Puzzle copy;
  try {
    copy = text_grid_format().read(text.toStdString(), {.language = session.puzzle().language}).document.puzzle;
  } catch (const Error& error) {
    throw Error("line " + std::to_string(std::max(error.location().line, 1)) +
                " of the pasted grid: " + error.message());
  }
  if (copy.grid.height() > 1 || session.cursor().axis == Axis::Across) return copy;
  Grid<Cell> column(1, copy.grid.width());
  for (const Pos pos : copy.grid.positions()) column[{pos.col, 0}] = {copy.grid[pos].kind, copy.grid[pos].solution};
  return {.language = copy.language, .grid = std::move(column)};
}

}  // namespace

void type_text(Session& session, const QString& text) {
  const Puzzle& puzzle = session.puzzle();
  const CursorOptions options = cursor_options(session);
  const Cell& cell = puzzle.grid[session.cursor().pos];
  if (session.is_solving()) {
    if (is_word_search(puzzle)) return;
    if (is_sudoku(puzzle)) return type_digit(session, text.toStdString(), options.pencil);
    if (is_diagramless(puzzle) && (text == "." || text == "#")) return toggle_guessed_block(session);
  } else if (cell.kind == CellKind::Void || cell.kind == CellKind::Clue) {
    return session.say("This square takes no letter. Choose Grid ▸ Letter Square to make it one.");
  }
  session.select({});
  const auto type = [&](Document& document, Cursor& cursor) {
    cursor = type_letters(document, cursor, text.toStdString(), options);
  };
  session.edit("Typing", type, "typing");
}

void enter_rebus(Session& session, const QString& text) {
  const CursorOptions options = cursor_options(session);
  session.edit("Rebus", [&](Document& document, Cursor& cursor) {
    if (!is_solving(document) && document.puzzle.grid[cursor.pos].kind == CellKind::Clue) {
      document.puzzle.grid[cursor.pos].solution = text.trimmed().toStdString();
    } else {
      cursor = type_rebus(document, cursor, text.toStdString(), options);
    }
  });
}

void clear_squares(Session& session, const std::vector<Pos>& squares) {
  session.edit("Clear", [&](Document& document) {
    is_solving(document) ? clear_guesses(document, squares) : clear_letters(document.puzzle, squares);
  });
}

std::vector<Pos> chosen_or_entry(const Session& session) {
  const Entry* entry = session.selection().empty() ? current_entry(session.document(), session.cursor()) : nullptr;
  return entry ? entry->cells : session.chosen_squares();
}

void mark_word(Session& session) {
  Hands& hands = Hands::of(session);
  const Path marked = hands.now().path;
  hands.take(Tool::Letters);
  if (marked.size() < 2) return;
  const Path cells = word_between(session.document(), marked, session.cursor().pos);
  const std::size_t before = session.document().progress.found.size();
  const bool changed = session.edit("Mark word", [&](Document& document) {
    toggle_found(document, cells);
    const std::vector<EntryId>& found = document.progress.found;
    if (found.size() > before && check_entry(document, found.back()) == Verdict::Wrong) {
      throw Error("none of the words is there");
    }
  });
  if (!changed) return;
  const std::vector<EntryId>& found = session.document().progress.found;
  const Entry* word = found.size() > before ? find_entry(session.puzzle(), found.back()) : nullptr;
  session.say(word ? "Marked " + qs(solution_of(session.puzzle(), word->cells)) : "The word is no longer marked");
}

void extend_path(Session& session, Pos pos) {
  const Grid<Cell>& grid = session.puzzle().grid;
  if (!is_letter(grid, pos)) return session.say("An entry takes letter squares only", Tone::Warning);
  Hands::of(session).change([&](Handling& handling) {
    Path& path = handling.path;
    if (path.empty()) return path.push_back(pos);
    const Path line = straight_path(grid, path.back(), pos);
    if (line.back() != pos) return path.push_back(pos);
    std::copy_if(line.begin() + 1, line.end(), std::back_inserter(path),
                 [&](Pos next) { return is_letter(grid, next); });
  });
}

void finish_path(Session& session) {
  Hands& hands = Hands::of(session);
  const Path path = hands.now().path;
  if (path.size() < 2) return session.say("An entry needs two squares or more", Tone::Warning);
  hands.take(Tool::Letters);
  session.edit("Add entry", [&](Document& document, Cursor& cursor) {
    const EntryId id = add_entry(document.puzzle, path);
    ensure_clue(document.puzzle, id);
    cursor = select_entry(document, id);
  });
}

layout::Box box_of(const Placement& placement) { return {placement.x, placement.y, placement.width, placement.height}; }

void move_picture(Session& session, layout::Box box, const std::string& merge_key) {
  const std::optional<std::size_t> held = Hands::of(session).now().placement;
  if (!held) return;
  const auto move = [&](Document& document) {
    Placement& placement = document.puzzle.pictures.placements[*held];
    placement.x = std::clamp<double>(box.x, -kMaxGridSide, kMaxGridSide);
    placement.y = std::clamp<double>(box.y, -kMaxGridSide, kMaxGridSide);
    placement.width = std::clamp<double>(box.width, 0.1, kMaxGridSide);
    placement.height = std::clamp<double>(box.height, 0.1, kMaxGridSide);
  };
  session.edit("Move picture", move, merge_key);
}

void remove_held_picture(Session& session) {
  Hands& hands = Hands::of(session);
  const std::optional<std::size_t> held = hands.now().placement;
  if (!held) return;
  hands.hold_picture({});
  session.edit("Take picture off", [&](Document& document) {
    std::vector<Placement>& placements = document.puzzle.pictures.placements;
    placements.erase(placements.begin() + static_cast<std::ptrdiff_t>(*held));
  });
}

layout::Box room_for_picture(const Session& session, std::string_view bytes, Pos pos) {
  if (const std::vector<Pos>& selection = session.selection(); std::ranges::binary_search(selection, pos)) {
    const auto [left, right] = std::ranges::minmax(selection, {}, &Pos::col);
    return {1.0 * left.col, 1.0 * selection[0].row, right.col - left.col + 1.0,
            selection.back().row - selection[0].row + 1.0};
  }
  QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
  QBuffer buffer(&data);
  const QSize pixels = QImageReader(&buffer).size();
  const Grid<Cell>& grid = session.puzzle().grid;
  const double side = std::clamp(std::min(grid.width(), grid.height()) / 4, 1, 12);
  const QSizeF size = (pixels.isEmpty() ? QSizeF(1, 1) : QSizeF(pixels)).scaled(side, side, Qt::KeepAspectRatio);
  return {std::min<double>(pos.col, grid.width() - size.width()),
          std::min<double>(pos.row, grid.height() - size.height()), std::max(size.width(), 0.1),
          std::max(size.height(), 0.1)};
}

void drop_picture(Session& session, PictureId id, Pos pos) {
  const Picture* picture = find_picture(session.puzzle(), id);
  if (!picture) return;
  const layout::Box box = room_for_picture(session, picture->data.view(), pos);
  session.edit("Place picture", [&](Document& document) {
    document.puzzle.pictures.placements.push_back({id, box.x, box.y, box.width, box.height, true});
  });
  session.select({});
  Hands::of(session).hold_picture(session.puzzle().pictures.placements.size() - 1);
}

std::vector<PictureId> import_pictures(Session& session, const std::vector<std::string>& paths) {
  std::vector<PictureId> added;
  for (const std::string& path : paths) {
    session.edit("Add picture", [&](Document& document) {
      const QFileInfo file(qs(path));
      const std::string stem = file.completeBaseName().toStdString();
      std::string name = stem;
      for (int number = 2; std::ranges::count(document.puzzle.pictures.library, name, &Picture::name) > 0; ++number) {
        name = stem + " " + std::to_string(number);
      }
      try {
        added.push_back(add_picture(document.puzzle, name, file.fileName().toStdString(), read_file(path)));
      } catch (const Error& error) {
        throw Error("“" + file.fileName().toStdString() + "”: " + error.message());
      }
    });
  }
  return added;
}

void copy_to_clipboard(Session& session) {
  const std::vector<Pos> squares = chosen_or_entry(session);
  auto data = std::make_unique<QMimeData>();
  if (session.selection().empty()) {
    // An entry is copied as a word, so that it can be pasted either way, or into another program.
    QString word;
    for (const Pos pos : squares)
      word += qs(grid_as_text(copy_squares(session.document(), {&pos, 1}))).section('\n', 0, 0).remove('|');
    data->setText(word);
  } else {
    const Document copy{copy_squares(session.document(), squares)};
    data->setText(qs(grid_as_text(copy.puzzle)));
    data->setData(kSquaresMimeType, QByteArray::fromStdString(gw::write_document(copy).bytes));
  }
  QGuiApplication::clipboard()->setMimeData(data.release());
}

void paste_from_clipboard(Session& session) {
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  if (!data || (session.is_solving() && is_word_search(session.puzzle()))) return;
  const QString text = data->text().trimmed();
  const Pos corner = session.chosen_squares()[0];
  session.edit("Paste", [&](Document& document, Cursor& cursor) {
    if (data->hasFormat(kSquaresMimeType)) {
      paste_squares(document, gw::read_document(data->data(kSquaresMimeType).toStdString()).document.puzzle, corner);
    } else if (looks_like_grid(text)) {
      const Puzzle copy = grid_from_text(session, text);
      const Entry* entry = session.selection().empty() ? current_entry(document, cursor) : nullptr;
      const bool fills_entry = entry && axis_of(entry->cells) && !text.contains('\n') &&
                               std::ssize(entry->cells) == std::max(copy.grid.width(), copy.grid.height());
      paste_squares(document, copy, fills_entry ? entry->cells[0] : corner);
    } else {
      paste_word(document, cursor, text.toStdString());
    }
  });
}

}  // namespace gridwright::studio

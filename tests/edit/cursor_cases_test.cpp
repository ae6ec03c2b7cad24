#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/strings.hpp"
#include "edit/cursor.hpp"
#include "edit/edited.hpp"
#include "edit/guesses.hpp"
#include "edit/targets.hpp"
#include "model/settings/change.hpp"
#include "support/files.hpp"

// The solver's page runs the same cases, in tests/web/cursor.test.ts. Each starts at r1c1, facing across. A move is
// a cell to click, a letter to type or a key's name.
namespace gridwright::testing {
namespace {

std::vector<std::string> texts(const Json& list) {
  std::vector<std::string> all;
  for (const Json& item : list.items()) all.push_back(item.text());
  return all;
}

Cursor after(std::string_view move, Document& document, Cursor cursor, const CursorOptions& options) {
  for (const auto& [name, side] :
       {std::pair{"Up", Side::Top}, {"Down", Side::Bottom}, {"Left", Side::Left}, {"Right", Side::Right}}) {
    if (move == name) return press_arrow(document, cursor, side, options);
  }
  if (move == "Space") return turn(document, cursor);
  if (move == "Tab") return next_entry(document, cursor, options);
  if (move == "Back") return previous_entry(document, cursor, options);
  if (move == "Home") return entry_start(document, cursor);
  if (move == "End") return entry_end(document, cursor);
  if (move == "Backspace") return press_backspace(document, cursor);
  if (move == "Delete") return press_delete(document, cursor);
  if (move.size() == 1) return type_letters(document, cursor, move, options);
  return select_cell(document, cursor, named_cells(document.puzzle, move)[0]);
}

TEST(Cursor, PassesTheCasesThatThePageDoes) {
  const Json cases = parse_json(read_file(project_path("tests/edit/cursor_cases.json")));
  ASSERT_FALSE(cases.items().empty());
  for (const Json& one : cases.items()) {
    SCOPED_TRACE(one.peek("name").text());
    const std::vector<std::string_view> rows = split(one.peek("grid").text(), '/');
    Document document{puzzle_from({rows.begin(), rows.end()})};
    change_setting(document, "edit.symmetry=none");
    for (const std::string& setting : texts(one.peek("settings"))) change_setting(document, setting);
    document = edited(document, texts(one.peek("edits")));
    change_setting(document, "mode=test");
    const auto has = [&](const char* habit) { return std::ranges::count(texts(one.peek("habits")), habit) > 0; };
    const CursorOptions options{
        .skip_filled = has("skip_filled"), .stop_at_end = !has("go_on"), .skip_completed = has("skip_completed")};

    Cursor cursor;
    for (const std::string_view move : split(one.peek("moves").text(), ' '))
      cursor = after(move, document, cursor, options);
    EXPECT_EQ(fmt::format("r{}c{}{}", cursor.pos.row + 1, cursor.pos.col + 1, cursor.axis == Axis::Across ? "A" : "D"),
              one.peek("cursor").text());
    if (one.peek("letters").is_null()) continue;
    std::string letters;
    for (const Pos pos : document.puzzle.grid.positions()) {
      letters += shown_text(document, pos).empty() ? "." : shown_text(document, pos);
    }
    EXPECT_EQ(letters, one.peek("letters").text());
  }
}

}  // namespace
}  // namespace gridwright::testing

#pragma once

#include <QObject>
#include <functional>
#include <optional>
#include <vector>

#include "edit/cursor.hpp"

namespace gridwright::studio {

class Session;

/// What a click on the grid does.
enum class Tool { Letters, Blocks, Bars, Path };

/// How a window's grid is being worked just now. None of it is saved.
struct Handling {
  Tool tool = Tool::Letters;
  /// The entry being drawn, or the word being marked in a word search.
  std::vector<Pos> path;
  /// The placed picture that is being moved, by its index.
  std::optional<std::size_t> placement;
  /// A click on a placed picture takes hold of it.
  bool arranging = false;
  bool pencil = false, paused = false;
  bool operator==(const Handling&) const = default;
};

/// Shares the Handling among the grid, its panels and the solver's controls.
class Hands : public QObject {
  Q_OBJECT

 public:
  static Hands& of(Session& session);

  const Handling& now() const { return now_; }
  void change(const std::function<void(Handling&)>& edit);
  void take(Tool tool);
  void hold_picture(std::optional<std::size_t> placement);

 Q_SIGNALS:
  /// The handling, or the user's habits.
  void changed();

 private:
  explicit Hands(Session& session);

  Handling now_;
};

/// The user's preferences, for every puzzle. Each is a flag in QSettings.
enum class Habit {
  SkipFilled,
  StopAtEnd,
  ArrowTurnsFirst,
  SkipCompleted,
  SpaceClears,
  EnterTurns,
  ShadeUnclued,
  ShowWrong,
  ShowTimer
};
bool has_habit(Habit habit);
void set_habit(Session& session, Habit habit, bool on);

/// The habits, as far as they suit this puzzle.
CursorOptions cursor_options(Session& session);

bool is_word_search(const Puzzle& puzzle);
bool is_sudoku(const Puzzle& puzzle);
bool is_diagramless(const Puzzle& puzzle);
bool is_right_to_left(const Puzzle& puzzle);

}  // namespace gridwright::studio

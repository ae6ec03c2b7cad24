#include "session/one_thread.hpp"

#include "edit/guesses.hpp"

namespace gridwright::session {

std::string OneThread::shown() const {
  const Document& document = session_->document();
  std::string text;
  for (const Pos pos : document.puzzle.grid.positions()) {
    if (pos.row > 0 && pos.col == 0) text += '/';
    std::string letters = shown_text(document, pos);
    if (session_->proposal().contains(pos)) letters = ascii_lower(session_->proposal().at(pos));
    text += letters.empty() ? std::string(1, ".#_>"[static_cast<int>(document.puzzle.grid[pos].kind)]) : letters;
  }
  return text;
}

std::shared_ptr<const LoadedLists> OneThread::load_lists(const ListChoice& choice) const {
  ListBuilder list({.language = choice.language});
  add_scored_text(list, choice.stamp, "words");
  auto loaded = std::make_shared<LoadedLists>();
  loaded->stack.push(ListFile(list.bytes(), "words"));
  loaded->words = usable_words(loaded->stack, Alphabet(choice.language));
  return loaded;
}

}  // namespace gridwright::session

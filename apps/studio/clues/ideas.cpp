#include <QApplication>

#include "base/interruption.hpp"
#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "clues/clue_finder.hpp"
#include "clues/lists.hpp"
#include "model/markup.hpp"
#include "studio/clues/editor.hpp"
#include "studio/clues/line_list.hpp"
#include "studio/fill/lists.hpp"
#include "studio/pools/pool_choice.hpp"
#include "words/builtin.hpp"
#include "words/drafts.hpp"
#include "words/wordplay.hpp"

namespace gridwright::studio {
namespace {

struct Idea {
  Line line;
  /// What taking it gives.
  PoolClue clue;
};
using Ideas = std::vector<Idea>;

/// All that a search depends on.
struct Search {
  std::string answer;
  Language language;
  std::vector<std::string> pools;
  ListChoice lists;
  std::optional<int> level;
  bool operator==(const Search&) const = default;
};

Ideas find_clues(const Search& search) {
  Ideas ideas;
  const ClueFinder finder(search.language, {.level = search.level}, open_pools(search.pools, search.language));
  for (FoundClue& found : finder.all_clues_for(search.answer)) {
    std::string note = found.origin == ClueOrigin::Draft ? "draft" : "starter";
    if (found.origin == ClueOrigin::Pool) {
      note = found.clue.uses.empty() ? "pool" : trim("used " + found.clue.uses.back().date);
    }
    // A person has looked at it now.
    std::erase(found.clue.categories, kDraftCategory);
    Line line{.text = from_markup(found.clue.text), .note = qs(note)};
    ideas.push_back({std::move(line), std::move(found.clue)});
  }
  return ideas;
}

Ideas find_meanings(const Search& search) {
  if (!is_english(search.language)) throw Error("the dictionary is English only");
  Ideas ideas;
  for (const Sense& sense : senses_of(shared_wordnet(), builtin_list(), search.answer)) {
    if (sense.offensive && search.level) continue;
    RichText text(sense.definition);
    if (!sense.synonyms.empty()) text.append("\n" + join(sense.synonyms, ", "), {.italic = true});
    const std::string note = std::string(part_of_speech_name(sense.part)) + (sense.offensive ? ", offensive" : "");
    const RichText clue(sentence(sense.definition));
    ideas.push_back({{.text = std::move(text), .note = qs(note)}, {.text = to_markup(clue)}});
  }
  return ideas;
}

Ideas find_wordplay(const Search& search) {
  constexpr std::pair<const char*, decltype(&find_anagrams)> kKinds[] = {{"anagram", find_anagrams},
                                                                         {"charade", find_charades},
                                                                         {"container", find_containers},
                                                                         {"reversal", find_reversals},
                                                                         {"hidden", find_hiding_places}};
  const std::shared_ptr<const LoadedLists> lists = load_lists(search.lists);
  Ideas ideas;
  for (const auto& [name, find] : kKinds) {
    interruption_point();
    for (const Wordplay& play : find(lists->stack, search.answer, {.limit = 10})) {
      const std::string explanation = play.notation + " (" + name + ")";
      ideas.push_back({{.text = RichText(play.notation), .note = name}, {.explanation = explanation}});
    }
  }
  return ideas;
}

struct Kind {
  const char *name, *nothing;
  Ideas (*find)(const Search&);
};
constexpr Kind kIdeaKinds[] = {{"Suggested clues", "No clue was found for %1.", find_clues},
                               {"Meanings", "The dictionary does not have %1.", find_meanings},
                               {"Wordplay", "No wordplay was found for %1.", find_wordplay}};

class IdeaList : public LineList {
 public:
  IdeaList(Session& session, IdeaKind kind, const Action& leave)
      : LineList(kIdeaKinds[static_cast<int>(kind)].name), session_(session), choice_(session.clues()), kind_(kind) {
    refresh_->after(session, kClueChoice);
    on_lists_changed(this, [this] { refresh_->request(); });
    // The pool may have been edited in another window meanwhile.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, QWidget* to) {
      if (kind_ != IdeaKind::Clues || !to || to->window() != window() || (from && from->window() == window())) return;
      stale_ = true;
      refresh_->request();
    });
    left_upwards = leave;
    taken = [this, leave](int row) {
      refresh_->flush();
      if (row >= std::ssize(ideas_)) return;
      take(ideas_[static_cast<std::size_t>(row)].clue);
      leave();
    };
  }

 private:
  void ask() {
    const Document& document = session_.document();
    Search search{session_.is_solving() ? "" : choice_.answer(), document.puzzle.language};
    search.level = level_for(document);
    if (kind_ == IdeaKind::Clues) search.pools = chosen_pools(document);
    if (kind_ == IdeaKind::Wordplay) search.lists = chosen_lists(document);
    const bool same = search == asked_;
    if (!std::exchange(stale_, false) && same) return;
    asked_ = search;
    worker_->cancel();
    if (search.answer.empty()) return present({}, "Ideas appear here once the answer is complete.");
    if (!same) present({}, "Looking…");
    const Kind& kind = kIdeaKinds[static_cast<int>(kind_)];
    const QString nothing = QString(kind.nothing).arg(qs(search.answer));
    worker_->run([search, find = kind.find] { return find(search); },
                 [this, nothing](Ideas found) { present(std::move(found), nothing); },
                 [this](const Error& error) { present({}, as_sentence(error)); });
  }

  void present(Ideas ideas, const QString& otherwise) {
    ideas_ = std::move(ideas);
    std::vector<Line> lines;
    lines.reserve(ideas_.size());
    for (const Idea& idea : ideas_) lines.push_back(idea.line);
    set_lines(std::move(lines));
    set_placeholder(otherwise);
  }

  void take(const PoolClue& idea) {
    choice_.change(kind_ == IdeaKind::Wordplay ? "Note wordplay" : "Use suggestion",
                   [&](Document& document, Clue& clue) {
                     if (kind_ == IdeaKind::Clues) return take_found_clue(document.puzzle, clue.id, idea);
                     if (kind_ == IdeaKind::Meanings) {
                       clue.text = from_markup(idea.text);
                     } else {
                       clue.explanation.append((clue.explanation.empty() ? "" : "; ") + idea.explanation);
                     }
                   });
    if (kind_ == IdeaKind::Wordplay) say(session_, "Noted in the clue’s explanation.");
  }

  Session& session_;
  ClueChoice& choice_;
  IdeaKind kind_;
  Worker* worker_ = new Worker(this);
  Refresh* refresh_ = new Refresh(this, [this] { ask(); }, 60);
  Search asked_;
  Ideas ideas_;
  bool stale_ = true;
};

}  // namespace

QWidget* make_ideas(Session& session, IdeaKind kind, const Action& leave) { return new IdeaList(session, kind, leave); }

}  // namespace gridwright::studio

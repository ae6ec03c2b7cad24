#pragma once

#include <QObject>
#include <map>
#include <memory>

#include "edit/history.hpp"

namespace gridwright::studio {

/// Dragged from the clue lists to the grid: a pending ClueId in decimal. It means nothing in another window.
inline constexpr const char* kPendingClueMimeType = "application/x-gridwright-pending-clue";

/// What the filler would write, shown in grey until it is accepted.
using Proposal = std::map<Pos, std::string>;
/// How hard squares are to fill: above 0 for a tight one, up to kDead for one that no letter fits.
using Tightness = std::map<Pos, double>;
inline constexpr double kDead = 1;

enum class Tone { Plain, Warning };

/// One open puzzle, and all that the views of it share. Widgets draw from it and hold no puzzle data of their own.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(Document document);

  const Document& document() const { return history_.document(); }
  const Puzzle& puzzle() const { return document().puzzle; }
  /// The document as it is now, for a worker. One copy serves all who ask during a revision.
  std::shared_ptr<const Document> snapshot() const;
  std::size_t revision() const { return history_.revision(); }
  bool is_solving() const;

  /// One undo step, as History::apply. Returns whether anything changed; an Error is told to the user.
  bool edit(const std::string& name, const std::function<void(Document&, Cursor&)>& change,
            const std::string& merge_key = {});
  bool edit(const std::string& name, const std::function<void(Document&)>& change, const std::string& merge_key = {});
  /// As edit, for a dialog that shows the Error itself.
  bool edit_or_throw(const std::string& name, const std::function<void(Document&, Cursor&)>& change,
                     const std::string& merge_key = {});
  void undo();
  void redo();
  const History& history() const { return history_; }

  const Cursor& cursor() const { return history_.cursor(); }
  void move_cursor(Cursor cursor);
  /// In reading order and inside the grid; empty when there is only the cursor.
  const std::vector<Pos>& selection() const { return selection_; }
  void select(std::vector<Pos> squares);
  /// The selection, or else the cursor's square.
  std::vector<Pos> chosen_squares() const;

  const Proposal& proposal() const { return proposal_; }
  void propose(Proposal letters);
  const Tightness& tightness() const { return tightness_; }
  void shade(Tightness tightness);
  /// A whole fill that the user has not accepted yet. It is unsaved work.
  const Proposal& offered_fill() const { return offered_; }
  void offer_fill(Proposal letters);
  void accept_fill();

  // These two change without making undo steps, so the document's own copies are only those it was opened with.
  const ViewState& view() const { return view_; }
  void set_view(const ViewState& view);
  std::chrono::seconds elapsed() const { return elapsed_; }
  void set_elapsed(std::chrono::seconds elapsed);

  /// With the present view and solving time.
  Document document_to_save() const;
  bool is_modified() const;
  /// Where it was opened from or last saved; empty for a new puzzle.
  const std::string& path() const { return path_; }
  /// The file's name without its extension, or the title, or "Untitled": the start of an export's name.
  QString name() const;
  void mark_saved(std::string path);
  /// For work that exists nowhere else, such as a recovered puzzle.
  void mark_unsaved();

  /// A line in the status bar.
  void say(const QString& text, Tone tone = Tone::Plain) { Q_EMIT said(text, tone); }

 Q_SIGNALS:
  void document_changed();
  void cursor_changed();
  void selection_changed();
  /// The proposal or the tightness.
  void overlay_changed();
  void view_changed();
  /// The path, or whether it is modified.
  void file_changed();
  void said(const QString& text, Tone tone);

 private:
  void announce_changes(const std::function<void()>& change);

  History history_;
  mutable std::shared_ptr<const Document> snapshot_;
  std::vector<Pos> selection_;
  Proposal proposal_, offered_;
  Tightness tightness_;
  ViewState view_;
  std::chrono::seconds elapsed_, saved_elapsed_;
  std::string path_;
  bool unsaved_ = false;
};

}  // namespace gridwright::studio

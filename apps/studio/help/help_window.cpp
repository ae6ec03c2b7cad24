#include "studio/help/help_window.hpp"

#include <QDesktopServices>
#include <QListWidget>
#include <QScrollBar>
#include <QTreeWidget>
#include <QUrl>

#include "base/strings.hpp"
#include "help/paths.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/parts.hpp"
#include "studio/help/editors.hpp"

namespace gridwright::studio {
namespace {

// Links in the pages that the window writes itself.
constexpr std::string_view kTopicLink = "topic:", kOpenLink = "open:file";

std::string notice(std::string_view heading, std::string_view text) {
  return "# " + as_markdown(heading) + "\n\n" + as_markdown(sentence(text)) + "\n\n";
}

std::string contents(const std::vector<help::Topic>& topics, const std::string& indent = "") {
  std::string list;
  for (const help::Topic& topic : topics) {
    list.append(indent).append("- [").append(as_markdown(help::title_of(topic))).append("](").append(kTopicLink);
    list.append(QUrl::toPercentEncoding(qs(topic.name)).toStdString()).append(")\n");
    if (indent.empty()) list += contents(topic.topics, "  ");
  }
  return list;
}

void open_address(const QUrl& address) {
  if (!QDesktopServices::openUrl(address)) {
    throw Error("the desktop has no program that opens " + address.toDisplayString().toStdString());
  }
}

}  // namespace

const help::Handbook* HelpWindow::handbook_of(const Spot& spot) const {
  const auto found = std::ranges::find(shelf_.handbooks, spot.tree, &help::Handbook::path);
  return found == shelf_.handbooks.end() ? nullptr : &*found;
}

std::optional<help::Placed> HelpWindow::topic_of(const Spot& spot) const {
  const help::Handbook* handbook = handbook_of(spot);
  return handbook ? help::find_topic(handbook->tree(), spot.topic) : std::nullopt;
}

std::string HelpWindow::file_of(const Spot& spot) const {
  return spot.file.empty() ? topic_of(spot).value_or(help::Placed{}).file : spot.file;
}

void HelpWindow::reload() {
  shelf_ = help::open_shelf();
  if (std::ranges::count(help::shelved_trees(), visitor_) > 0) visitor_.clear();
  if (!visitor_.empty()) shelf_.add(visitor_);
  index_.reset();
  list_hits({});
  query_->clear();
  list_topics();
}

void HelpWindow::show_topic(const std::string& topic) {
  const std::size_t hash = std::min(topic.find('#'), topic.size());
  const std::string name = hash > 0 ? topic.substr(0, hash) : shelf_.handbooks[0].tree().topics[0].name;
  std::optional<help::Found> found = help::look_up(shelf_.handbooks, name);
  if (!found) {
    if (!has_shown_) show_topic("");
    query_->setFocus();
    return query_->setText(qs(replace_all(name, "-", " ")));
  }
  const Spot spot{shelf_.handbooks[found->handbook].path(), found->placed.topic->name, "",
                  topic.substr(std::min(hash + 1, topic.size()))};
  query_->clear();
  go(spot);
  page_->setFocus();
  attempt(this, [this] { open_if_foreign(); });
}

void HelpWindow::visit_tree(const std::string& path) {
  help::Handbook::open(path);
  visitor_ = help::shelf_path(path);
  Spot spot{visitor_};
  reload();
  go(std::move(spot));
  topics_->setFocus();
}

void HelpWindow::go(Spot spot) {
  const bool moves = std::tie(spot.tree, spot.topic, spot.file, spot.anchor) !=
                     std::tie(here().tree, here().topic, here().file, here().anchor);
  history_[now_].scroll = page_->verticalScrollBar()->value();
  if (std::exchange(has_shown_, true) && moves) history_.resize(++now_ + 1);
  history_[now_] = std::move(spot);
  display();
}

void HelpWindow::step(int by) {
  history_[now_].scroll = page_->verticalScrollBar()->value();
  now_ = static_cast<std::size_t>(std::clamp(static_cast<int>(now_) + by, 0, static_cast<int>(history_.size()) - 1));
  display();
}

void HelpWindow::display() {
  shown_text_.clear();
  const auto failure = std::ranges::find_if(
      shelf_.failures, [this](const Diagnostic& problem) { return problem.location.file == here().tree; });
  try {
    if (failure != shelf_.failures.end()) throw Error(failure->location, failure->message);
    const help::Handbook* handbook = handbook_of(here());
    if (!handbook || (!here().topic.empty() && !topic_of(here()))) throw Error("it has been removed or renamed");
    display_page(*handbook);
  } catch (const Error& error) {
    page_->show_markdown(notice("This page can’t be shown", error.message()) + as_markdown(error.location().file));
  }
  page_->go_to(here().anchor);
  if (here().scroll >= 0) page_->scroll_to_pixel(here().scroll);
  update_controls();
}

void HelpWindow::display_page(const help::Handbook& handbook) {
  const std::optional<help::Placed> placed = topic_of(here());
  const std::string file = file_of(here()), title = placed ? help::title_of(*placed->topic) : handbook.title();
  const std::vector<help::Topic>& below = placed ? placed->topic->topics : handbook.tree().topics;
  if (file.empty()) {
    return page_->show_markdown(notice(title, below.empty() ? "Nothing is here yet. Add Topic starts a page." : "") +
                                contents(below));
  }
  const help::PageType type = help::page_type(file);
  if (type == help::PageType::Other) {
    handbook.path_to_open(file);
    return page_->show_markdown(notice(title, "This topic is a file that another program shows.") + "[Open " +
                                as_markdown(file) + "](" + std::string(kOpenLink) + ")\n\n" + contents(below));
  }
  shown_text_ = handbook.text(file);
  if (type == help::PageType::Text) return page_->show_text(shown_text_);
  page_->show_markdown(shown_text_, pictures_for(handbook, file));
}

void HelpWindow::follow(const std::string& address) {
  if (shown_text_.empty() && address == kOpenLink) return open_in_program(here());
  if (shown_text_.empty() && address.starts_with(kTopicLink)) {
    const QByteArray name = QByteArray::fromStdString(address.substr(kTopicLink.size()));
    go({here().tree, QByteArray::fromPercentEncoding(name).toStdString()});
    return open_if_foreign();
  }
  const help::Link link = help::resolve_link(file_of(here()), address);
  if (link.kind == help::Link::Kind::Refused) throw Error(link.target);
  if (link.kind == help::Link::Kind::Web) return open_address(QUrl(qs(link.target)));
  Spot spot{here().tree, here().topic, link.target, link.anchor};
  if (help::page_type(link.target) == help::PageType::Other) return open_in_program(spot);
  for (const help::Placed& placed : help::all_topics(handbook_of(here())->tree())) {
    if (placed.file != link.target || (spot.file.empty() && placed.topic->name != here().topic)) continue;
    spot.topic = placed.topic->name;
    spot.file.clear();
  }
  go(std::move(spot));
}

void HelpWindow::open_in_program(const Spot& spot) {
  open_address(QUrl::fromLocalFile(qs(handbook_of(spot)->path_to_open(file_of(spot)))));
}

void HelpWindow::open_if_foreign() {
  const std::string file = file_of(here());
  if (!file.empty() && help::page_type(file) == help::PageType::Other) open_in_program(here());
}

void HelpWindow::search() {
  constexpr std::size_t kMostHits = 40;
  const std::string query = query_->text().trimmed().toStdString();
  const bool was_in_list = hits_->hasFocus();
  topics_->setVisible(query.empty());
  hits_->setVisible(!query.empty());
  if (query.empty()) {
    page_->highlight({});
    if (was_in_list) topics_->setFocus();
  } else {
    if (!index_) index_.emplace(shelf_.handbooks);
    list_hits(index_->find(query, kMostHits));
  }
  update_controls();
}

void HelpWindow::list_hits(std::vector<help::Hit> hits) {
  found_.clear();
  hits_->clear();
  found_ = std::move(hits);
  for (const help::Hit& hit : found_) {
    auto* row = new QListWidgetItem(qs(hit.heading.empty() ? hit.title : hit.title + " › " + hit.heading), hits_);
    row->setData(Qt::AccessibleDescriptionRole, qs(hit.excerpt));
  }
  hits_->setAccessibleDescription(found_.empty() ? "Nothing found" : "");
  show_or_hide(no_hits_, found_.empty() ? "No page has all of these words. Try fewer, or just the start of one." : "");
}

void HelpWindow::show_hit(int row) {
  if (row < 0 || row >= std::ssize(found_)) return;
  const help::Hit& hit = found_[row];
  go({shelf_.handbooks[hit.handbook].path(), hit.topic, "", hit.anchor});
  page_->highlight(query_->text().split(' ', Qt::SkipEmptyParts));
}

bool HelpWindow::eventFilter(QObject* watched, QEvent* event) {
  const int key = pressed_key(event);
  if (key != Qt::Key_Down && !is_enter(key)) return QWidget::eventFilter(watched, event);
  if (hits_->isHidden()) {
    topics_->setFocus();
  } else if (hits_->count() > 0) {
    hits_->setCurrentRow(0);
    hits_->setFocus();
  }
  return true;
}

bool HelpWindow::page_has_changed() const {
  try {
    return handbook_of(here())->text(file_of(here())) != shown_text_;
  } catch (const Error&) {
    return true;
  }
}

bool HelpWindow::event(QEvent* event) {
  // The page may have been changed in its own program meanwhile.
  if (event->type() == QEvent::WindowActivate && !here().tree.empty() && !shown_text_.empty() && page_has_changed()) {
    index_.reset();
    step(0);
  }
  return QWidget::event(event);
}

QWidget* open_help_tree(Application&, const std::string& path) {
  if (!help::is_tree_file(path)) return nullptr;
  auto window = std::make_unique<HelpWindow>();
  window->visit_tree(path);
  return window.release();
}

}  // namespace gridwright::studio

#include "studio/pools/pool_choice.hpp"

#include <QFileInfo>
#include <QSettings>

#include "clues/lists.hpp"
#include "model/links.hpp"
#include "studio/core/dialogs.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kUsualPool = "clues/usual_pool";
constexpr const char* kPoolFiles = "Clue pools (*.gwc);;All files (*)";

QString usual_pool() { return QSettings().value(kUsualPool).toString(); }

}  // namespace

std::vector<std::string> chosen_pools(const Document& document) {
  const QString usual = usual_pool();
  return QFileInfo::exists(usual) ? pools_for(document, {usual.toStdString()}) : pools_for(document);
}

void ask_new_pool(QWidget* parent, const std::string& language, const std::function<void(const std::string&)>& made) {
  ask_save_file(parent, "New Clue Pool", {"Clues.gwc", kPoolFiles, jobs::FileKind::Pool},
                [language, made](const std::string& path) {
                  Pool::open_or_create(path, {.language = language});
                  made(path);
                });
}

void choose_pool(Workbench& bench, const std::function<void()>& then) {
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Link to a Clue Pool", "studio-clues");
  dialog->setMinimumWidth(560);
  const std::optional<std::string> linked = linked_clue_pool(session.document());
  const QString before = linked ? QFileInfo(qs(*linked)).absoluteFilePath() : usual_pool();
  QLineEdit* file = make_line("Pool file", "None", before.toStdString());
  QPushButton* fresh = make_button("New…", [=, &session] {
    ask_new_pool(dialog, session.puzzle().language.tag, [file](const std::string& path) { file->setText(qs(path)); });
  });
  auto* usual = new QCheckBox("Also use it for puzzles that link to none");
  usual->setChecked(!before.isEmpty() && before == usual_pool());
  dialog->add_text(
      "A pool keeps your clues, with where and when each was used. The puzzle takes suggestions from the one that it "
      "links to.");
  dialog->add(hbox({grow(file), make_browse_button(file, "Choose a Clue Pool", kPoolFiles), fresh}));
  dialog->add(usual);
  if (linked && !QFileInfo::exists(before)) dialog->show_problem("The pool that this puzzle links to is missing.");

  dialog->ask("OK", [=, &session] {
    const QString chosen = file->text().isEmpty() ? "" : QFileInfo(file->text()).absoluteFilePath();
    const std::string path = chosen.toStdString();
    if (!path.empty()) Pool::open(path);
    if (usual->isChecked() || chosen == usual_pool())
      QSettings().setValue(kUsualPool, usual->isChecked() ? chosen : "");
    session.edit_or_throw("Link clue pool", [&](Document& document) {
      document.settings.links.clue_pool = path.empty() ? "" : link_to(document, path);
    });
    if (then && !path.empty()) later(dialog->parentWidget(), then);
  });
}

}  // namespace gridwright::studio

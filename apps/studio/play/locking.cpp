#include "formats/gw/lock.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/parts.hpp"

namespace gridwright::studio {
namespace {

// In the order of Checking.
constexpr const char* kCheckingNotes[] = {
    "The safest choice for a prize puzzle.", "Solvers learn only whether everything is right.",
    "Solvers learn which entries are wrong. With a program, a determined one can work out every answer."};

QLineEdit* add_password(Form* form, const QString& label) {
  QLineEdit* field = form->line(label);
  field->setEchoMode(QLineEdit::Password);
  return field;
}

/// Spaces at the ends are dropped, as the command line drops them.
std::string password_in(const QLineEdit* field) {
  const QString password = field->text().trimmed();
  if (password.isEmpty()) throw Error("type the password");
  return password.toStdString();
}

void write_locked(Workbench& bench, jobs::Request request, const std::string& path, const std::string& password) {
  auto* worker = new Worker(bench.frame());
  request.values["puzzle"] = {name_of(bench.session()).toStdString()};
  request.values["output"] = {path};
  jobs::Host host{.ask_password = [password](const char*) { return password; }};
  host.documents[request.values["puzzle"][0]] = std::make_shared<const Document>(bench.session().document_to_save());
  const auto done = [&bench, worker, path](const jobs::Result& result) {
    worker->deleteLater();
    const Diagnostic* failure = result.failure();
    say(bench.session(), failure ? "" : "Saved " + file_name(path) + " for solvers");
    if (!failure) bench.app().note_recent(path);
    if (result.diagnostics.empty()) return;
    show_message(bench.frame(), failure ? "The distributable was not saved" : "Saved, but before you hand it out",
                 as_lines(result.diagnostics));
  };
  say(bench.session(), "Locking…");
  // The job has no stop token, so that closing the window waits for the file.
  worker->run([request, host] { return jobs::run(request, host); }, done, complain(bench.frame()));
}

}  // namespace

void save_distributable(Workbench& bench) {
  check_lockable(bench.session().document());
  auto* dialog = new Dialog(bench.frame(), "Save a Distributable", "locking");
  dialog->setMinimumWidth(480);
  dialog->add_text(
      "A copy that opens only for solving. Your password gets the answers back from it, and a lost password can't be "
      "recovered.",
      Look::Plain);
  Form* form = dialog->add_form();
  QLineEdit* password = add_password(form, "Password");
  QLineEdit* again = add_password(form, "Password again");
  QComboBox* checking = form->choice("Solvers can check", {"Nothing", "The whole grid", "Each entry"});
  QLabel* note = form->note({});
  note->setAlignment(Qt::AlignTop);
  note->setMinimumHeight(2 * note->fontMetrics().lineSpacing() + 2);
  QObject::connect(checking, &QComboBox::currentIndexChanged, note,
                   [note](int index) { note->setText(kCheckingNotes[index]); });
  checking->setCurrentIndex(static_cast<int>(LockOptions().checking));
  QCheckBox* answers = named("Let the answer list be printed",
                             form->tick("Let the answer list be printed, which leaves the answers readable"));
  QCheckBox* spoilers = form->tick("Keep hints and notes that give an answer away");
  dialog->ask("Save…", [=, &bench] {
    const std::string word = password_in(password);
    if (password->text() != again->text()) throw Error("the two passwords differ");
    const std::string check =
        jobs::alternatives(jobs::find_job("lock").find("check")->words).at(checking->currentIndex());
    jobs::Request request{"lock", {{"check", {check}}, {"to", {"gw"}}}};
    if (answers->isChecked()) request.values["answer-list"];
    if (spoilers->isChecked()) request.values["var"] = {"spoilers=yes"};
    const SaveTarget target{name_of(bench.session()) + " for solvers.gw",
                            "Gridwright puzzles (*.gw)",
                            jobs::FileKind::Puzzle,
                            {bench.session().path()}};
    later(bench.frame(), [=, &bench] {
      ask_save_file(bench.frame(), "Save a Distributable", target,
                    [=, &bench](const std::string& path) { write_locked(bench, request, path, word); });
    });
  });
}

void unlock_distributable(Workbench& bench) {
  check_unlockable(bench.session().document());
  auto* dialog = new Dialog(bench.frame(), "Unlock", "locking");
  dialog->add_text("The setter's password opens the original, with its answers, in a new window.", Look::Plain);
  QLineEdit* password = add_password(dialog->add_form(), "Password");
  // It belongs to the window, so that Cancel does not wait for the password to be tried.
  auto* worker = bench.frame()->findChild<QObject*>("unlocking", Qt::FindDirectChildrenOnly);
  if (!worker) (worker = new Worker(bench.frame()))->setObjectName("unlocking");
  auto* trying = static_cast<Worker*>(worker);
  QObject::connect(dialog, &QDialog::finished, trying, [trying] { trying->cancel(); });
  // The dialog stays open until the password has been tried.
  const auto unlock = [=, &bench] {
    trying->run(
        [locked = bench.session().snapshot(), word = password_in(password)] {
          Document original = unlock_document(*locked, word);
          original.home = locked->home;
          original.progress.mode = Mode::Create;
          return original;
        },
        [dialog, &bench](Document original) {
          dialog->accept();
          bench.app().open_new(std::move(original));
        },
        [dialog, password](const Error& error) {
          dialog->unsetCursor();
          dialog->show_problem(as_sentence(error));
          password->setFocus();
          password->selectAll();
        });
    dialog->setCursor(Qt::BusyCursor);
  };
  primary(dialog->add_action("Unlock", unlock))->setDefault(true);
  dialog->add_reject()->setAutoDefault(false);
  password->setFocus();
  dialog->open();
}

}  // namespace gridwright::studio

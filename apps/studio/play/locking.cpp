#include "studio/play/locking.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "base/files.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/lock.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/workbench.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {
namespace {

// In the order of Checking.
constexpr const char* kCheckingNotes[] = {
    "The safest choice for a prize puzzle.", "Solvers learn only whether everything is right.",
    "Solvers learn which entries are wrong. With a program, a determined one can work out every answer."};

QLineEdit* add_password(QFormLayout* form, const QString& label) {
  auto* field = new QLineEdit;
  field->setEchoMode(QLineEdit::Password);
  field->setAccessibleName(label);
  form->addRow(label, field);
  return field;
}

/// Spaces at the ends are dropped, as the command line drops them.
std::string password_in(const QLineEdit* field) {
  const QString password = field->text().trimmed();
  if (password.isEmpty()) throw Error("type the password");
  return password.toStdString();
}

/// The main button of a dialog that stays open until its work is done.
QPushButton* add_main_action(Dialog* dialog, const QString& text, std::function<void()> action) {
  QPushButton* button = dialog->add_action(text, std::move(action));
  button->setDefault(true);
  set_look(button, Look::Primary);
  return button;
}

void write_locked(Workbench& bench, const std::string& path, const std::string& password, const LockOptions& options) {
  Session& session = bench.session();
  auto* worker = new Worker(bench.frame());
  session.say("Locking…");
  worker->run(
      [original = session.document_to_save(), path, password, options](const Job&) {
        Locked locked = lock_document(original, password, options);
        replace_file(path, gw::write_document(locked.document).bytes);
        return std::move(locked.warnings);
      },
      [&bench, worker, path](const Diagnostics& warnings) {
        worker->deleteLater();
        bench.desk().note_recent(path);
        bench.session().say("Saved " + QFileInfo(qs(path)).fileName() + " for solvers");
        QStringList lines;
        for (const Diagnostic& warning : warnings) lines << as_sentence(qs(warning.message)) + ".";
        if (!lines.isEmpty()) show_message(bench.frame(), "Saved, but before you hand it out", lines.join("\n"));
      },
      [&bench, worker](const QString& message) {
        worker->deleteLater();
        bench.session().say({});
        show_message(bench.frame(), "The distributable was not saved", as_sentence(message));
      });
}

}  // namespace

void save_distributable(Workbench& bench) {
  check_lockable(bench.session().document());
  auto* dialog = new Dialog(bench.frame(), "Save a Distributable");
  set_help_topic(dialog, "locking");
  dialog->setMinimumWidth(480);
  dialog->body()->addWidget(
      make_label("A copy that opens only for solving. Your password gets the answers back from it, and a lost password "
                 "can't be recovered."));
  auto* form = new QFormLayout;
  dialog->body()->addLayout(form);
  QLineEdit* password = add_password(form, "Password");
  QLineEdit* again = add_password(form, "Password again");
  auto* checking = new QComboBox;
  checking->setAccessibleName("Solvers can check");
  checking->addItems({"Nothing", "The whole grid", "Each entry"});
  form->addRow("Solvers can check", checking);
  QLabel* note = make_label({}, Look::Muted);
  note->setAlignment(Qt::AlignTop);
  note->setMinimumHeight(2 * note->fontMetrics().lineSpacing() + 2);
  form->addRow(QString(), note);
  QObject::connect(checking, &QComboBox::currentIndexChanged, note,
                   [note](int index) { note->setText(kCheckingNotes[index]); });
  checking->setCurrentIndex(static_cast<int>(LockOptions().checking));
  auto* answers = new QCheckBox("Let the answer list be printed, which leaves the answers readable");
  answers->setAccessibleName("Let the answer list be printed");
  form->addRow(answers);
  dialog->add_accept("Save…", [=, &bench] {
    const std::string word = password_in(password);
    if (password->text() != again->text()) throw Error("the two passwords differ");
    const LockOptions options{static_cast<Checking>(checking->currentIndex()), answers->isChecked()};
    const auto ask = [&bench, word, options] {
      ask_save_file(bench.frame(), "Save a Distributable",
                    {bench.session().name() + " for solvers.gw",
                     "Gridwright puzzles (*.gw)",
                     OwnKind::Distributable,
                     {bench.session().path()}},
                    [&bench, word, options](const std::string& path) { write_locked(bench, path, word, options); });
    };
    QMetaObject::invokeMethod(bench.frame(), ask, Qt::QueuedConnection);
  });
  dialog->add_reject();
  password->setFocus();
  dialog->open();
}

void unlock_distributable(Workbench& bench) {
  check_unlockable(bench.session().document());
  auto* dialog = new Dialog(bench.frame(), "Unlock");
  set_help_topic(dialog, "locking");
  dialog->body()->addWidget(make_label("The setter's password opens the original, with its answers, in a new window."));
  auto* form = new QFormLayout;
  dialog->body()->addLayout(form);
  QLineEdit* password = add_password(form, "Password");
  // It belongs to the window, so that Cancel does not wait for the password to be tried.
  auto* worker = bench.frame()->findChild<QObject*>("unlocking", Qt::FindDirectChildrenOnly);
  if (!worker) (worker = new Worker(bench.frame()))->setObjectName("unlocking");
  auto* trying = static_cast<Worker*>(worker);
  QObject::connect(dialog, &QDialog::finished, trying, [trying] { trying->cancel(); });
  add_main_action(dialog, "Unlock", [=, &bench] {
    trying->run(
        [locked = bench.session().snapshot(), word = password_in(password)](const Job&) {
          Document original = unlock_document(*locked, word);
          original.home = locked->home;
          original.progress.mode = Mode::Create;
          return original;
        },
        [dialog, &bench](Document original) {
          dialog->accept();
          bench.desk().open_new(std::move(original));
        },
        [dialog, password](const QString& message) {
          dialog->unsetCursor();
          dialog->show_problem(as_sentence(message));
          password->setFocus();
          password->selectAll();
        });
    dialog->setCursor(Qt::BusyCursor);
  });
  dialog->add_reject()->setAutoDefault(false);
  password->setFocus();
  dialog->open();
}

}  // namespace gridwright::studio

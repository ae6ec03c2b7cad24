#include "studio/fill/dialogs.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include "base/encoding.hpp"
#include "base/interruption.hpp"
#include "fill/preferences.hpp"
#include "model/links.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/workbench.hpp"
#include "studio/core/worker.hpp"
#include "studio/fill/lists.hpp"
#include "studio/fill/preferences.hpp"
#include "studio/words/list_chooser.hpp"

namespace gridwright::studio {
namespace {

QWidget* make_bias_learner(Session& session, Dialog* dialog) {
  auto* row = new QWidget;
  auto* learn = new QPushButton("Learn from a text…");
  auto* average = new QCheckBox("Average with these");
  learn->setAutoDefault(false);
  learn->setToolTip("Favours each letter as often as a text file uses it");
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins(0, 0, 0, 10);
  layout->addWidget(learn);
  layout->addWidget(average, 1);
  auto* worker = new Worker(row);
  const auto learn_from = [&session, dialog, average, worker](const std::string& path) {
    dialog->show_problem({});
    worker->run(
        [path, settings = session.document().settings.fill, language = session.puzzle().language,
         averaged = average->isChecked()](const Job& job) {
          const Interruptible scope(job.stop);
          FillSettings learnt = settings;
          try {
            learn_letter_biases(learnt, read_text_file(path), Alphabet(language), averaged);
          } catch (const Error& error) {
            throw error.in_file(path);
          }
          return learnt.letter_biases;
        },
        [&session](const std::vector<std::string>& biases) {
          session.edit("Learn letter biases", [&](Document& document) {
            document.settings.fill.letter_biases = biases;
            document.settings.fill.use_letter_biases = true;
          });
        },
        [dialog](const QString& message) { dialog->show_problem(message); });
  };
  QObject::connect(learn, &QPushButton::clicked, row, [dialog, learn_from] {
    ask_open_file(dialog, "Learn Letter Biases", "Text files (*.txt);;All files (*)", learn_from);
  });
  return row;
}

/// The list that this puzzle links to, as a path that can be opened from here.
QLineEdit* add_link_row(Dialog* dialog, const Document& document) {
  auto* path = new QLineEdit(qs(linked_word_list(document).value_or("")));
  path->setAccessibleName("Linked list");
  path->setPlaceholderText("None");
  path->setClearButtonEnabled(true);
  auto* browse = new QPushButton("Choose…");
  browse->setAccessibleName("Choose the linked list");
  browse->setAutoDefault(false);
  QObject::connect(browse, &QPushButton::clicked, dialog, [dialog, path] {
    ask_open_file(dialog, "Link a Word List", kListFilters,
                  [path](const std::string& chosen) { path->setText(qs(chosen)); });
  });
  auto* row = new QHBoxLayout;
  row->addWidget(path, 1);
  row->addWidget(browse);
  dialog->body()->addLayout(row);
  return path;
}

/// What came of reading the lists that are in force.
void add_report(Dialog* dialog, const Document& document) {
  QLabel* report = make_label({}, Look::Warning);
  report->setAccessibleName("Warnings");
  report->hide();
  dialog->body()->addWidget(report);
  const auto show = [report](const QString& text) {
    report->setText(text);
    report->setVisible(!text.isEmpty());
  };
  (new Worker(dialog))
      ->run(
          [choice = chosen_lists(document), missing = missing_links(document)](const Job& job) {
            constexpr qsizetype kMostLines = 6;
            const Interruptible scope(job.stop);
            QStringList lines;
            for (const Diagnostic& link : missing) {
              if (link.message.find("word list") != std::string::npos) lines.append(as_sentence(qs(link.message)));
            }
            const std::shared_ptr<const LoadedLists> lists = load_lists(choice);
            for (Diagnostic warning : lists->warnings) {
              warning.location.file = list_name(warning.location.file).toStdString();
              lines.append(qs(to_string(warning)));
            }
            return lines.mid(0, kMostLines).join('\n');
          },
          show, [show](const QString& message) { show(as_sentence(message)); });
}

}  // namespace

void choose_lists(Workbench& bench) {
  Session& session = bench.session();
  const Language language = session.puzzle().language;
  const UsualLists usual = usual_lists(language);
  auto* dialog = new Dialog(bench.frame(), "Word Lists");
  set_help_topic(dialog, "studio-fill");
  dialog->setMinimumWidth(540);
  QVBoxLayout* body = dialog->body();
  const auto add_section = [body](const QString& heading, const QString& note) {
    if (body->count() > 0) body->addSpacing(8);
    body->addWidget(make_label(heading, Look::Heading));
    body->addWidget(make_label(note, Look::Muted));
  };

  add_section("For every " + qs(language.name) + " puzzle",
              "Where two lists have a word, the upper one decides. Your own scores and bans lie over them all.");
  auto* chooser = new ListChooser("Usual lists", usual.paths);
  body->addWidget(chooser, 1);
  auto* level = new QComboBox;
  level->setAccessibleName("Allow words up to");
  level->addItems({"The level that the lists set", "1: children", "2: general", "3: adult", "4: offensive"});
  level->setCurrentIndex(usual.level);
  auto* unvalidated = new QCheckBox("Use unvalidated words too");
  unvalidated->setChecked(usual.unvalidated);
  auto* policy = new QHBoxLayout;
  policy->addWidget(new QLabel("Allow words up to"));
  policy->addWidget(level, 1);
  policy->addSpacing(8);
  policy->addWidget(unvalidated);
  body->addLayout(policy);

  add_section("For this puzzle alone",
              "A linked list is used instead of those, and the link is saved with the puzzle.");
  QLineEdit* link = add_link_row(dialog, session.document());
  add_report(dialog, session.document());

  dialog->add_accept("Use These", [=, &session] {
    const std::string linked = link->text().trimmed().toStdString();
    if (linked != linked_word_list(session.document()).value_or("")) {
      if (!linked.empty() && file_stamp(linked).empty()) throw Error({linked}, "there is no such file");
      session.edit_or_throw("Link word list", [&](Document& document, Cursor&) {
        document.settings.links.word_list = link_to(document, linked);
      });
    }
    const UsualLists chosen{chooser->paths(), level->currentIndex(), unvalidated->isChecked()};
    if (chosen != usual) set_usual_lists(language, chosen);
  });
  dialog->add_reject();
  dialog->open();
}

void edit_fill_settings(Workbench& bench) {
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Fill Settings");
  set_help_topic(dialog, "studio-fill");
  auto* tabs = new QTabWidget;
  tabs->setAccessibleName("Groups of settings");
  const auto add_tab = [&](const QString& title) {
    auto* form = new SettingsForm(bind_to(session));
    tabs->addTab(scrolling(form), title);
    return form;
  };
  SettingsForm* words = add_tab("Words");
  for (const char* key : {"fill.min_score", "fill.max_shared", "fill.distinct_stems", "fill.pangram", "fill.banned"})
    words->add(key);
  SettingsForm* letters = add_tab("Letters");
  letters->add("fill.use_letter_biases");
  letters->add("fill.letter_biases");
  letters->add_row(" ", make_bias_learner(session, dialog));
  letters->add("fill.alternate_vowels");
  letters->add("fill.vowels");
  SettingsForm* search = add_tab("Search");
  for (const char* key : {"fill.watch", "fill.update_interval", "fill.long_word_bias", "fill.return_to_best",
                          "fill.return_to_original", "fill.max_depth"})
    search->add(key);
  tabs->addTab(scrolling(make_preferences_form()), "Every puzzle");
  dialog->body()->addWidget(tabs);
  dialog->add_accept("Done", nullptr);
  dialog->resize(600, 470);
  dialog->open();
}

}  // namespace gridwright::studio

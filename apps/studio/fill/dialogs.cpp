#include "base/encoding.hpp"
#include "fill/preferences.hpp"
#include "model/links.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/fill/lists.hpp"
#include "studio/fill/views.hpp"
#include "studio/words/list_chooser.hpp"

namespace gridwright::studio {
namespace {

QWidget* make_bias_learner(Session& session, Dialog* dialog) {
  auto* average = new QCheckBox("Average with these");
  auto* worker = new Worker(average);
  const auto learn_from = [&session, dialog, average, worker](const std::string& path, const std::string& text) {
    dialog->show_problem({});
    const auto work = [path, text, settings = session.document().settings.fill,
                       alphabet = Alphabet(session.puzzle().language), averaged = average->isChecked()] {
      FillSettings learnt = settings;
      jobs::in_file(path, [&] { learn_letter_biases(learnt, text, alphabet, averaged); });
      return learnt.letter_biases;
    };
    const auto done = [&session](const std::vector<std::string>& biases) {
      session.edit("Learn letter biases", [&](Document& document) {
        document.settings.fill.letter_biases = biases;
        document.settings.fill.use_letter_biases = true;
      });
    };
    worker->run(work, done, [dialog](const Error& error) { dialog->show_problem(as_sentence(error)); });
  };
  QPushButton* learn = make_button("Learn from a text…", [=] {
    ask_open_file(dialog, "Learn Letter Biases", "Text files (*.txt);;All files (*)", [=](const std::string& path) {
      with_encoding(dialog, [=](const std::string& encoding) { learn_from(path, read_text_file(path, encoding)); });
    });
  });
  learn->setToolTip("Favours each letter as often as a text file uses it");
  return boxed(hbox({learn, grow(average)}), {0, 0, 0, 10});
}

/// What came of reading the lists that are in force.
void add_report(Dialog* dialog, const Document& document) {
  QLabel* report = named("Warnings", make_label({}, Look::Warning));
  dialog->add(report);
  report->hide();
  const auto work = [choice = chosen_lists(document), lines = missing_links(document)] {
    constexpr std::size_t kMostLines = 6;
    Diagnostics all = lines;
    std::erase_if(all, [](const Diagnostic& link) { return link.code != Code::MissingWordList; });
    const std::shared_ptr<const LoadedLists> lists = load_lists(choice);
    for (const Diagnostic& warning : lists->warnings)
      all.emplace_back(warning).location.file = list_name(warning.location.file).toStdString();
    all.resize(std::min(all.size(), kMostLines));
    return as_lines(all);
  };
  (new Worker(dialog))
      ->run(
          work, [report](const QString& text) { show_or_hide(report, text); },
          [report](const Error& error) { show_or_hide(report, as_sentence(error)); });
}

}  // namespace

void choose_lists(Workbench& bench) {
  Session& session = bench.session();
  const Language language = session.puzzle().language;
  const UsualLists usual = usual_lists(language);
  auto* dialog = new Dialog(bench.frame(), "Word Lists", "studio-fill");
  dialog->setMinimumWidth(540);
  dialog->add_text("For every " + qs(language.name) + " puzzle", Look::Heading);
  dialog->add_text("Where two lists have a word, the upper one decides. Your own scores and bans lie over them all.");
  auto* chooser = new ListChooser("Usual lists", usual.paths);
  dialog->add(grow(chooser));
  Form* form = dialog->add_form();
  QComboBox* level = form->choice(
      "Allow words up to", {"The level that the lists set", "1: children", "2: general", "3: adult", "4: offensive"},
      usual.level);
  QCheckBox* unvalidated = form->tick("Use unvalidated words too", usual.unvalidated);

  dialog->add(gap(8));
  dialog->add_text("For this puzzle alone", Look::Heading);
  dialog->add_text("A linked list is used instead of those, and the link is saved with the puzzle.");
  QLineEdit* link = make_line("Linked list", "None", linked_word_list(session.document()).value_or(""));
  dialog->add(
      hbox({grow(link), named("Choose the linked list", make_browse_button(link, "Link a Word List", kListFilters))}));
  add_report(dialog, session.document());

  dialog->ask("Use These", [=, &session] {
    const std::string linked = text_of(link);
    if (linked != linked_word_list(session.document()).value_or("")) {
      if (!linked.empty() && file_stamp(linked).empty()) throw Error({linked}, "there is no such file");
      session.edit_or_throw("Link word list",
                            [&](Document& document) { document.settings.links.word_list = link_to(document, linked); });
    }
    const UsualLists chosen{chooser->paths(), level->currentIndex(), unvalidated->isChecked()};
    if (chosen != usual) set_usual_lists(language, chosen);
  });
}

void edit_fill_settings(Workbench& bench) {
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Fill Settings", "studio-fill");
  QTabWidget* tabs = make_tabs("Groups of settings");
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
  tabs->addTab(scrolling(make_preferences_form(session, Preference::ImproveSeconds, Preference::UsePending)),
               "Every puzzle");
  dialog->add(tabs);
  dialog->add_accept("Done", nullptr);
  dialog->resize(600, 470);
  dialog->open();
}

}  // namespace gridwright::studio

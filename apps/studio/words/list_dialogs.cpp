#include "studio/words/list_dialogs.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QTabWidget>

#include "base/interruption.hpp"
#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/pool.hpp"
#include "clues/word_import.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/words/list_chooser.hpp"
#include "studio/words/tables.hpp"

namespace gridwright::studio {
namespace {

using Change = ListDocument::Change;

/// Labelled controls, each with its label as its accessible name.
class Form {
 public:
  explicit Form(QBoxLayout* body) : layout_(new QFormLayout) {
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout_->setHorizontalSpacing(12);
    body->addLayout(layout_);
  }

  template <typename Widget>
  Widget* add(const QString& label, Widget* widget) {
    widget->setAccessibleName(label);
    layout_->addRow(label, widget);
    return widget;
  }
  QComboBox* choice(const QString& label, const QStringList& items, int chosen = 0) {
    QComboBox* box = add(label, new QComboBox);
    box->addItems(items);
    box->setCurrentIndex(chosen);
    return box;
  }
  QSpinBox* number(const QString& label, int value, int least = -kMaxScore, int most = kMaxScore) {
    QSpinBox* box = add(label, new QSpinBox);
    box->setRange(least, most);
    box->setValue(value);
    return box;
  }
  QLineEdit* line(const QString& label, const std::string& text) { return add(label, new QLineEdit(qs(text))); }
  QCheckBox* tick(const QString& text, bool ticked) {
    auto* box = new QCheckBox(text);
    box->setChecked(ticked);
    layout_->addRow(QString(), box);
    return box;
  }
  void note(const QString& text) { layout_->addRow(QString(), make_label(text, Look::Muted)); }

 private:
  QFormLayout* layout_;
};

void open_with(Dialog* dialog, const QString& verb, const std::function<void()>& action) {
  QPushButton* accept = dialog->add_accept(verb, action);
  dialog->add_reject();
  // Return alone belongs to a field of several lines.
  QObject::connect(new QShortcut(QKeySequence("Ctrl+Return"), dialog), &QShortcut::activated, accept,
                   &QPushButton::click);
  dialog->open();
}

/// Words that the list has already are added first, so that `keep` chooses between the old and the new.
QString merge_into(EditableList& list, Repeats keep, const std::function<void(ListBuilder&)>& add) {
  const std::size_t before = list.size();
  ListBuilder all = list.gather();
  add(all);
  all.drop_repeats(keep);
  list = EditableList(ListFile(all.bytes(), {}));
  return "Added " + count_of(list.size() - before, "new word") + ".";
}

void export_words(ListDocument& document, std::vector<WordId> ids, bool everything, const std::string& path,
                  const ListTextStyle& style) {
  if (path.ends_with(".gwl")) throw Error({path}, "an export is text; Save As writes a list file");
  if (style.marks && names_spreadsheet(path)) throw Error({path}, "categories and states need a .dict or .txt file");
  document.consult("Exporting…", [ids = std::move(ids), everything, path, style](const EditableList& list) {
    constexpr std::size_t kBatch = 4096;
    const std::vector<WordId> chosen = everything ? list.search(WordQuery::everything()) : ids;
    std::string text = words_as_text({}, path, style);
    const std::size_t heading = text.size();
    std::size_t count = 0;
    for (std::size_t at = 0; at < chosen.size();) {
      interruption_point();
      std::vector<ListedWord> words;
      for (; at < chosen.size() && words.size() < kBatch; ++at) {
        // Without its state beside it, an excluded word would be used.
        if (style.marks || list.marks(chosen[at]).status != WordStatus::Excluded)
          words.push_back(list.word(chosen[at]));
      }
      count += words.size();
      text.append(words_as_text(words, path, style), heading);
    }
    replace_file(path, text);
    return "Exported " + count_of(count, "word") + " to " + list_name(path) + ".";
  });
}

}  // namespace

void ask_to_add(ListDocument& document, ListRows& rows, const QString& text) {
  auto* dialog = new Dialog(rows.window(), "Add Words");
  auto* lines = new QPlainTextEdit(text);
  lines->setAccessibleName("Words to add");
  lines->setPlaceholderText("hot take;65\nice cream\ncafé");
  lines->setTabChangesFocus(true);
  dialog->body()->addWidget(
      make_label("One word or phrase a line. A score after a semicolon overrides the one below.", Look::Muted));
  dialog->body()->addWidget(lines, 1);
  Form form(dialog->body());
  const WordMarks usual;
  QSpinBox* score = form.number("Score", usual.score);
  QComboBox* category = form.choice("Category", category_names(document.list()->info()), usual.rating - 1);
  QComboBox* state = form.choice("State", state_names());
  open_with(dialog, "Add", [=, &document, &rows] {
    constexpr qsizetype kManyLines = 2000;
    const QString typed = lines->toPlainText();
    const WordMarks marks{score->value(), category->currentIndex() + 1, static_cast<WordStatus>(state->currentIndex())};
    if (typed.trimmed().isEmpty()) throw Error("type or paste some words");
    if (typed.count('\n') > kManyLines) {
      return document.edit_slowly(
          "Add Words", "Adding…", [text = typed.toStdString(), marks](EditableList& list, Diagnostics& warnings) {
            return merge_into(list, Repeats::Last,
                              [&](ListBuilder& all) { warnings = add_scored_text(all, text, "the new words", marks); });
          });
    }
    ListBuilder words(document.list()->info());
    const Diagnostics faults = add_scored_text(words, typed.toStdString(), {}, marks);
    if (!faults.empty())
      throw Error("line " + std::to_string(faults[0].location.line) + " can't be added; " + faults[0].message);
    words.drop_repeats(Repeats::Last);
    const ListFile added(words.bytes(), {});
    for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
      if (added.group(length).size() > 0) rows.seek(added.spelling(length, 0));
    }
    const std::size_t before = document.list()->size();
    document.edit("Add Words", Change::Words, [&](EditableList& list) { list.add(std::move(words)); });
    const std::size_t fresh = document.list()->size() - before;
    document.on_message(
        "Added " + count_of(fresh, "new word") +
        (fresh < added.size() ? ", and replaced " + count_of(added.size() - fresh, "word") + "." : "."));
  });
  lines->setFocus();
}

void ask_to_change(ListDocument& document, ListRows& rows) {
  enum { Leave, SetTo, RaiseBy, LowerBy };
  const auto ids = std::make_shared<const std::vector<WordId>>(rows.selected());
  if (ids->empty()) return;
  const EditableList& list = *document.list();
  auto* dialog = new Dialog(rows.window(), "Change Words");
  dialog->body()->addWidget(make_label(
      ids->size() == 1 ? qs(list.word(ids->front()).spelling) : count_of(ids->size(), "word"), Look::Heading));
  Form form(dialog->body());
  QComboBox* how = form.choice("Score", {"Leave as it is", "Set to", "Raise by", "Lower by"});
  QSpinBox* amount = form.number("Amount", list.marks(ids->front()).score);
  QComboBox* category = form.choice("Category", QStringList{"Leave as it is"} + category_names(list.info()));
  QComboBox* state = form.choice("State", QStringList{"Leave as it is"} + state_names());
  QObject::connect(amount, &QSpinBox::valueChanged, how,
                   [how] { how->setCurrentIndex(std::max<int>(how->currentIndex(), SetTo)); });
  open_with(dialog, "Change", [=, &document] {
    const int way = how->currentIndex(), by = amount->value();
    NamedMarks named;
    if (way == SetTo) named.score = by;
    if (category->currentIndex() > 0) named.rating = category->currentIndex();
    if (state->currentIndex() > 0) named.status = static_cast<WordStatus>(state->currentIndex() - 1);
    if (way == Leave && !named.rating && !named.status) return;
    document.edit("Change Words", Change::Marks, [&](EditableList& changed) {
      changed.change(*ids, named, way == RaiseBy ? by : way == LowerBy ? -by : 0);
    });
    document.on_message("Changed " + count_of(ids->size(), "word") + ".");
  });
}

void ask_to_import(ListDocument& document, ListRows& rows) {
  const QString filters = "All files (*);;Word lists (*.gwl *.dict *.txt *.csv *.tsv);;Spelling dictionaries (*.dic)";
  ask_open_files(rows.window(), "Import Words", filters, [&document, &rows](const std::vector<std::string>& paths) {
    auto* dialog = new Dialog(rows.window(), "Import Words");
    dialog->setMinimumWidth(480);
    dialog->body()->addWidget(
        make_label(paths.size() == 1 ? list_name(paths[0]) : count_of(paths.size(), "file"), Look::Heading));
    Form form(dialog->body());
    // In the orders of WordSourceKind and Repeats.
    QComboBox* kind =
        form.choice("Read as", {"Whatever it seems to be", "A list, one word a line", "Running text",
                                "A Hunspell dictionary, every form", "A Hunspell dictionary, stems only", "A puzzle"});
    QComboBox* keep = form.choice("For a repeated word", {"Keep this list’s", "Take the imported one",
                                                          "Take the higher score", "Take the lower score"});
    QLineEdit* encoding = form.line("Encoding", "");
    encoding->setPlaceholderText("Automatic");
    QSpinBox* score = form.number("Score", kDefaultScore);
    QComboBox* category = form.choice("Category", QStringList{"Automatic"} + category_names(document.list()->info()));
    QComboBox* state = form.choice("State", QStringList{"Automatic"} + state_names());
    form.note(
        "The score is for words that have none. Words from running text are unvalidated unless you choose a state.");
    open_with(dialog, "Import", [=, &document] {
      WordImportOptions options{static_cast<WordSourceKind>(kind->currentIndex())};
      options.reading.encoding = encoding->text().trimmed().toStdString();
      if (category->currentIndex() > 0) options.marks.rating = category->currentIndex();
      if (state->currentIndex() > 0) options.marks.status = static_cast<WordStatus>(state->currentIndex() - 1);
      document.edit_slowly(
          "Import", "Importing…",
          [paths, options, unscored = score->value(), repeats = static_cast<Repeats>(keep->currentIndex())](
              EditableList& list, Diagnostics& warnings) {
            return merge_into(list, repeats, [&](ListBuilder& all) {
              for (const Source& source : list_sources(paths)) {
                WordImportOptions own = options;
                if (!is_list_file(file_head(source.path))) own.marks.score = unscored;
                const Diagnostics more = import_words(all, source, own).warnings;
                warnings.insert(warnings.end(), more.begin(), more.end());
              }
            });
          });
    });
  });
}

void ask_to_export(ListDocument& document, ListRows& rows) {
  auto* dialog = new Dialog(rows.window(), "Export Words");
  Form form(dialog->body());
  QComboBox* which = form.choice("Words", {"The whole list", "Those shown, in their order", "Those selected"});
  QCheckBox* grid_form = form.tick("Write ICECREAM for “ice cream”", true);
  QCheckBox* scores = form.tick("With scores", true);
  QCheckBox* marks = form.tick("With categories and states", false);
  form.note("Other programs read WORD;SCORE in capitals. Excluded words are left out unless states are written.");
  open_with(dialog, "Export…", [=, &document, &rows] {
    if (which->currentIndex() == 2 && !rows.has_selection()) throw Error("no words are selected");
    const ListTextStyle style{grid_form->isChecked(), scores->isChecked(), marks->isChecked()};
    const auto ask = [&document, &rows, style, choice = which->currentIndex()] {
      const QString name = document.name() + (document.origin().ends_with(".dict") ? " (exported).dict" : ".dict");
      ask_save_file(rows.window(), "Export Words",
                    {name, "Scored text (*.dict *.txt);;Spreadsheets (*.csv *.tsv)", {}, {document.origin()}},
                    [&document, &rows, style, choice](const std::string& path) {
                      if (choice > 0 && !rows.is_current()) throw Error("the search has not finished; try again");
                      export_words(document, choice == 1 ? rows.shown() : rows.selected(), choice == 0, path, style);
                    });
    };
    QMetaObject::invokeMethod(&rows, ask, Qt::QueuedConnection);
  });
}

void ask_properties(ListDocument& document, ListRows& rows) {
  const ListInfo old = document.list()->info();
  auto* dialog = new Dialog(rows.window(), "List Properties");
  dialog->setMinimumWidth(560);
  auto* tabs = new QTabWidget;
  tabs->setAccessibleName("Properties");
  dialog->body()->addWidget(tabs);
  const auto add_page = [tabs](const QString& title, const QString& note) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 12, 0, 0);
    if (!note.isEmpty()) layout->addWidget(make_label(note, Look::Muted));
    tabs->addTab(page, title);
    return layout;
  };

  Form about(add_page("About", {}));
  QLineEdit *title = about.line("Title", old.title), *author = about.line("Author", old.author);
  QPlainTextEdit* notes = about.add("Notes", new QPlainTextEdit(qs(old.notes)));
  notes->setTabChangesFocus(true);
  QCheckBox* compressed =
      about.tick("Compress the file, which makes it slower to open", document.packing() == ListPacking::Compressed);

  QVBoxLayout* page = add_page(
      "Categories", "Each word has one of four categories, from the mildest up. Fills use none above the level.");
  Form categories(page);
  page->addStretch();
  std::array<QLineEdit*, kRatings> names{};
  for (std::size_t at = 0; at < names.size(); ++at)
    names[at] = categories.line(QString("Category %1").arg(at + 1), old.rating_names[at]);
  QComboBox* level = categories.choice("Level in force", category_names(old), old.level - 1);
  for (int at = 0; at < kRatings; ++at) {
    QObject::connect(names[static_cast<std::size_t>(at)], &QLineEdit::textChanged, level,
                     [level, at](const QString& name) { level->setItemText(at, as_sentence(name)); });
  }
  QCheckBox* unvalidated = categories.tick("Fills may use unvalidated words", old.use_unvalidated);

  page = add_page("Letters", {});
  Form alphabet(page);
  page->addStretch();
  QStringList languages;
  std::vector<Language> choices(language_presets().begin(), language_presets().end());
  if (std::ranges::count(choices, old.language.name, &Language::name) == 0) choices.push_back(old.language);
  const auto own = std::ranges::find(choices, old.language.name, &Language::name);
  *own = old.language;
  for (const Language& choice : choices) languages.append(as_sentence(qs(choice.name)));
  QComboBox* language = alphabet.choice("Language", languages, static_cast<int>(own - choices.begin()));
  QLineEdit* letters = alphabet.line("Letters", join(old.language.letters, " "));
  letters->setCursorPosition(0);
  alphabet.note("Up to 64, parted by spaces. One square may hold several characters, such as IJ.");
  QCheckBox* accents = alphabet.tick("Accented letters are letters of their own", old.language.keep_accents);
  QLineEdit* separators = alphabet.line("Separators", old.separators);
  alphabet.note("Characters that part words and take no square, besides spaces and punctuation.");
  QObject::connect(language, &QComboBox::currentIndexChanged, letters, [letters, choices](int at) {
    letters->setText(qs(join(choices[static_cast<std::size_t>(at)].letters, " ")));
  });

  auto* bases = new ListChooser("Lists below", old.bases);
  add_page("Layers",
           "This list can lie over others. Whatever uses it gets their words too, and where both have a word, the "
           "upper list decides.")
      ->addWidget(bases, 1);

  open_with(dialog, "OK", [=, &document] {
    ListInfo info = old;
    info.title = title->text().toStdString();
    info.author = author->text().toStdString();
    info.notes = notes->toPlainText().toStdString();
    for (std::size_t at = 0; at < names.size(); ++at) {
      info.rating_names[at] = names[at]->text().simplified().toStdString();
      if (info.rating_names[at].empty()) throw Error("each category needs a name");
    }
    info.level = level->currentIndex() + 1;
    info.use_unvalidated = unvalidated->isChecked();
    info.language = choices[static_cast<std::size_t>(language->currentIndex())];
    if (const std::string typed = letters->text().toStdString(); split_letters(typed) != info.language.letters)
      info.language = with_letters(info.language, split_letters(to_upper(typed, info.language.tag)));
    info.language.keep_accents = accents->isChecked();
    info.separators = separators->text().toStdString();
    info.bases = bases->paths();
    alphabet_of(info);  // throws while the dialog can still show why
    document.set_packing(compressed->isChecked() ? ListPacking::Compressed : ListPacking::Plain);
    if (info == old) return;
    if (!document.list()->needs_refolding(info))
      return document.edit("Change Properties", Change::Marks, [&](EditableList& list) { list.set_info(info); });
    document.edit_slowly("Change Letters", "Respelling every word…", [info](EditableList& list, Diagnostics&) {
      const std::size_t before = list.size();
      list.set_info(info);
      return list.size() == before
                 ? QString()
                 : "Dropped " + count_of(before - list.size(), "word") + " that became the same as another.";
    });
  });
}

}  // namespace gridwright::studio

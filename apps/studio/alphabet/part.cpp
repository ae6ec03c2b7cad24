#include <QHeaderView>
#include <QRandomGenerator>
#include <QTableWidget>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "edit/alphabet_edits.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/parts.hpp"

namespace gridwright::studio {
namespace {

constexpr int kMostCode = 999;

class AlphabetDialog : public Dialog {
 public:
  explicit AlphabetDialog(Workbench& bench)
      : Dialog(bench.frame(), "Alphabet", "studio-clues"), session_(bench.session()) {
    add(hbox({grow(make_language_form()), make_code_table()}, 20));
    resize(760, 480);

    const Puzzle& puzzle = session_.puzzle();
    coded_->setChecked(puzzle.numbering.scheme == NumberingScheme::Coded);
    show_language(puzzle.language);
    if (!puzzle.codes.empty()) show_codes(puzzle.codes);
    preset_->setFocus();
    connect(table_->itemDelegate(), &QAbstractItemDelegate::commitData, this, &Dialog::note_change);
    ask("OK", [this] { apply(); });
  }

 private:
  QLayout* make_language_form() {
    auto* form = new Form;
    preset_ = form->choice("Preset", {});
    for (const Language& language : language_presets()) preset_->addItem(qs(language.name), qs(language.tag));
    preset_->model()->sort(0);
    preset_->insertItem(0, "Custom");
    preset_->setMaxVisibleItems(preset_->count());
    letters_ = form->add("Letters", make_paragraph({}, {}, 3));
    form->note("Each takes one square. Put spaces between them if one has several characters, as CH has.");
    accents_ = form->tick("Accented letters are letters too");
    folds_ = form->line("Other spellings");
    form->note("What stands for other letters, such as Ä=A E, Ö=O E.");
    backwards_ = form->tick("Across runs from right to left");
    across_ = form->line("Word for Across");
    down_ = form->line("Word for Down");
    see_ = form->line("Word for See");

    connect(preset_, &QComboBox::currentIndexChanged, this, [this](int index) {
      if (!showing_ && index > 0) show_language(*find_language(preset_->currentData().toString().toStdString()));
    });
    connect(letters_, &QPlainTextEdit::textChanged, this, [this] { follow_letters(); });
    connect(folds_, &QLineEdit::textEdited, this, [this] { follow_letters(); });
    connect(accents_, &QCheckBox::toggled, this, [this] { follow_letters(); });
    return form;
  }

  QLayout* make_code_table() {
    table_->setHorizontalHeaderLabels({"Letter", "Code"});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setFixedWidth(230);
    return vbox({grow(table_),
                 hbox({make_button("In order", [this] { renumber(false); }),
                       make_button("Shuffle", [this] { renumber(true); })}),
                 coded_},
                8);
  }

  Language language() const {
    Language language = base_;
    language.letters = split_letters(to_upper(letters_->toPlainText().toStdString(), language.tag));
    if (folds_->text() != qs(join(base_.folds, ", "))) {
      language.folds.clear();
      for (const QString& fold : folds_->text().split(',')) {
        if (!fold.trimmed().isEmpty()) language.folds.push_back(fold.trimmed().toStdString());
      }
    }
    language.keep_accents = accents_->isChecked();
    language.direction = backwards_->isChecked() ? ReadingDirection::RightToLeft : ReadingDirection::LeftToRight;
    language.across = text_of(across_);
    language.down = text_of(down_);
    language.see = text_of(see_);
    if (language.letters != base_.letters) language.name = "custom";
    return language;
  }

  void show_language(const Language& language) {
    base_ = language;
    showing_ = true;
    letters_->setPlainText(qs(join(language.letters, " ")));
    folds_->setText(qs(join(language.folds, ", ")));
    folds_->setCursorPosition(0);
    accents_->setChecked(language.keep_accents);
    accents_->setEnabled(!language.accented_letters.empty());
    accents_->setToolTip(as_tooltip(qs(join(language.accented_letters, " "))));
    backwards_->setChecked(language.direction == ReadingDirection::RightToLeft);
    across_->setText(qs(language.across));
    down_->setText(qs(language.down));
    see_->setText(qs(language.see));
    showing_ = false;
    follow_letters();
  }

  /// Letters that stay keep their codes, unless they were only in order; new ones take the lowest that are free.
  void follow_letters() {
    if (showing_) return;
    const Language now = language();
    const Language* preset = find_language(now.tag);
    const bool is_preset = preset && preset->letters == now.letters && preset->folds == now.folds;
    showing_ = true;
    preset_->setCurrentIndex(is_preset ? preset_->findData(qs(preset->tag)) : 0);
    showing_ = false;
    try {
      const Codes places = codes_in_order(now);
      Codes kept = codes();
      if (kept == places_) kept.clear();
      std::erase_if(kept, [&](const auto& pair) { return !places.contains(pair.first); });
      places_ = places;
      int next = 1;
      for (const std::string& letter : letters()) {
        while (std::ranges::count(kept, next, &Codes::value_type::second) > 0) ++next;
        kept.emplace(letter, next);
      }
      show_codes(kept);
      show_problem({});
    } catch (const Error& error) {
      show_problem(as_sentence(error));
    }
  }

  std::vector<std::string> letters() const {
    std::vector<std::string> in_order(places_.size());
    for (const auto& [letter, place] : places_) in_order.at(static_cast<std::size_t>(place - 1)) = letter;
    return in_order;
  }

  void show_codes(const Codes& codes) {
    table_->setRowCount(static_cast<int>(places_.size()));
    for (const auto& [letter, place] : places_) {
      const auto code = codes.find(letter);
      auto* name = new QTableWidgetItem(qs(letter));
      auto* number = new QTableWidgetItem(code == codes.end() ? "" : QString::number(code->second));
      name->setFlags(Qt::ItemIsEnabled);
      name->setTextAlignment(Qt::AlignCenter);
      number->setTextAlignment(Qt::AlignCenter);
      number->setData(Qt::AccessibleDescriptionRole, "Code of " + qs(letter));
      table_->setItem(place - 1, 0, name);
      table_->setItem(place - 1, 1, number);
    }
    if (table_->currentRow() < 0) table_->setCurrentCell(0, 1, QItemSelectionModel::NoUpdate);
  }

  /// A letter may have none.
  Codes codes() const {
    Codes codes;
    for (int row = 0; row < table_->rowCount(); ++row) {
      const std::string letter = table_->item(row, 0)->text().toStdString();
      const QString typed = table_->item(row, 1)->text().trimmed();
      if (typed.isEmpty()) continue;
      if (typed.toInt() < 1 || typed.toInt() > kMostCode) {
        throw Error("the code of " + letter + " must be a number from 1 to " + std::to_string(kMostCode));
      }
      codes.emplace(letter, typed.toInt());
    }
    return codes;
  }

  void renumber(bool shuffled) {
    std::vector<std::string> order = letters();
    if (shuffled) Random(QRandomGenerator::global()->generate64()).shuffle(order);
    Codes codes;
    for (const std::string& letter : order) codes.emplace(letter, static_cast<int>(codes.size()) + 1);
    show_codes(codes);
  }

  void apply() {
    std::vector<std::string> outsiders;
    session_.edit_or_throw("Change alphabet", [&](Document& document) {
      outsiders = set_alphabet(document.puzzle, language(), codes());
      NumberingScheme& scheme = document.puzzle.numbering.scheme;
      if (coded_->isChecked() != (scheme == NumberingScheme::Coded)) {
        scheme = coded_->isChecked() ? NumberingScheme::Coded : NumberingScheme::Normal;
      }
    });
    if (outsiders.empty()) return;
    say(session_, "The grid still holds letters that this alphabet lacks: " + qs(join(outsiders, " ")), Tone::Warning);
  }

  Session& session_;
  /// What the fields started from.
  Language base_;
  /// Of the letters in the table.
  Codes places_;
  bool showing_ = false;
  QComboBox* preset_;
  QPlainTextEdit* letters_;
  QLineEdit *folds_, *across_, *down_, *see_;
  QCheckBox *accents_, *backwards_;
  QCheckBox* coded_ = new QCheckBox("Show codes in the squares");
  QTableWidget* table_ = named("Code numbers", new QTableWidget(0, 2));
};

}  // namespace

void show_alphabet(Workbench& bench) { new AlphabetDialog(bench); }

}  // namespace gridwright::studio

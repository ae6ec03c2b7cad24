#pragma once

#include <QWidget>
#include <functional>

#include "studio/start/orders.hpp"

class QPlainTextEdit;

namespace gridwright::studio {

class SettingsForm;

/// Everything that can be chosen for one kind of puzzle.
class OrderForm : public QWidget {
 public:
  /// `changed` hears of any change.
  OrderForm(Kind kind, std::function<void()> changed);
  ~OrderForm() override;

  /// What decides the puzzle.
  const Order& order() const { return order_; }
  /// The title and the print settings, which only decide how it is shown.
  const Document& look() const { return look_; }
  bool needs_words() const;
  /// Whether words have been typed that are in no file or puzzle.
  bool has_unsaved_words() const;
  void note_words_kept() { kept_words_ = order_.words; }
  void set_words(const std::string& text);
  void save_words(const std::function<void()>& then);
  /// Those that the puzzle is made from.
  std::vector<std::string> files() const;

  void choose_another_layout();
  /// Selects a line of the words, counted from 1.
  void show_line(int line);

 private:
  QWidget* make_words();
  QWidget* make_file_button(const Option& option);
  SettingsForm* make_form();
  void add_options(SettingsForm& form, Place place);
  QWidget* make_class_set();
  void open_words(const std::string& path);
  void show_what_applies();

  const std::vector<Option> options_;
  Order order_;
  std::string kept_words_, words_file_;
  Document look_;
  std::function<void()> changed_;
  QPlainTextEdit* words_ = nullptr;
  SettingsForm* more_ = nullptr;
};

}  // namespace gridwright::studio

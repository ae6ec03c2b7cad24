#include "studio/core/setting_controls.hpp"

#include <QColorDialog>
#include <QCompleter>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPainter>
#include <algorithm>

namespace gridwright::studio {
namespace {

using Strings = std::vector<std::string>;

bool is_unset(const SettingValue& value) { return std::holds_alternative<std::monostate>(value); }

/// Scrolling a form must not change the values that pass under the pointer.
template <typename Widget>
class WheelProof : public Widget {
 public:
  WheelProof() {
    this->setFocusPolicy(Qt::StrongFocus);
    this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    this->setMinimumWidth(110);
  }

 protected:
  void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Widget::wheelEvent(event) : event->ignore(); }
};

class NumberBox : public WheelProof<QDoubleSpinBox> {
 protected:
  QString textFromValue(double value) const override {
    return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
  }
};

/// Listing the fonts is slow, so it waits until they are wanted.
class FontBox : public WheelProof<QComboBox> {
 public:
  void showPopup() override {
    if (count() == 0) {
      const QString family = currentText();
      addItem({});
      addItems(QFontDatabase::families());
      setCurrentIndex(findText(family));
      setEditText(family);
    }
    QComboBox::showPopup();
  }
};

Control flag_control(const ControlRequest& request) {
  auto* box = new QCheckBox(as_caption(request.label));
  QObject::connect(box, &QCheckBox::toggled, [commit = request.commit](bool on) { commit([on] { return on; }); });
  return {box, [box](const SettingValue& value) { box->setChecked(value == SettingValue(true)); }, true};
}

Control choice_control(const ControlRequest& request) {
  auto* box = new WheelProof<QComboBox>;
  std::vector<SettingValue> values;
  const auto offer = [&](const QString& text, SettingValue value) {
    box->addItem(text);
    values.push_back(std::move(value));
  };
  if (request.setting.optional) offer(request.unset, {});
  if (request.setting.type == SettingType::Flag) {
    offer("Yes", true);
    offer("No", false);
  }
  for (const std::string& choice : request.setting.choices) offer(spoken(choice), choice);
  QObject::connect(box, &QComboBox::currentIndexChanged, [commit = request.commit, values](int index) {
    if (index >= 0) commit([&] { return values[index]; });
  });
  return {box, [box, values](const SettingValue& value) {
            const auto found = std::ranges::find(values, value);
            box->setCurrentIndex(found == values.end() ? -1 : static_cast<int>(found - values.begin()));
          }};
}

Control number_control(const ControlRequest& request) {
  const Setting& setting = request.setting;
  const bool whole = setting.type == SettingType::Integer;
  const double span = setting.max - setting.min, step = whole || span > 20 ? 1 : span > 1 ? 0.1 : 0.02;
  auto* box = new NumberBox;
  box->setDecimals(whole ? 0 : 3);
  box->setRange(setting.optional ? setting.min - step : setting.min, setting.max);
  box->setSingleStep(step);
  box->setKeyboardTracking(false);
  if (setting.optional) box->setSpecialValueText(request.unset);
  QObject::connect(box, &QDoubleSpinBox::valueChanged, [commit = request.commit, &setting, whole](double number) {
    commit([&]() -> SettingValue {
      if (setting.optional && number < setting.min - 1e-9) return {};
      if (whole) return static_cast<std::int64_t>(qRound64(number));
      return std::clamp(number, setting.min, setting.max);
    });
  });
  return {box, [box](const SettingValue& value) {
            const auto* integer = std::get_if<std::int64_t>(&value);
            const auto* number = std::get_if<double>(&value);
            const double shown = integer ? static_cast<double>(*integer) : number ? *number : box->minimum();
            if (shown != box->value()) box->setValue(shown);
          }};
}

/// Text takes effect as it is typed if any text will do, and otherwise when the field is left.
void connect_line(QLineEdit* line, const ControlRequest& request, bool as_typed) {
  const auto commit = [line, commit = request.commit, &setting = request.setting] {
    line->setModified(false);
    commit([&] { return parse_setting(setting, line->text().toStdString()); });
  };
  if (as_typed) QObject::connect(line, &QLineEdit::textEdited, line, commit);
  QObject::connect(line, &QLineEdit::editingFinished, line, [line, commit] {
    if (line->isModified()) commit();
  });
}

void show_line(QLineEdit* line, const SettingValue& value) {
  const QString text = qs(to_string(value));
  if (line->isModified() || text == line->text() || (line->hasFocus() && text == line->text().trimmed())) return;
  line->setText(text);
  line->setCursorPosition(0);
}

Control line_control(const ControlRequest& request) {
  static const Strings kChecked = {"language", "date", "links.", "print.paper", "print.image."};
  const std::string& key = request.setting.key;
  const bool of_document = find_setting(key) == &request.setting;
  auto* line = new QLineEdit;
  if (request.setting.optional) line->setPlaceholderText(request.unset);
  connect_line(line, request,
               of_document && request.setting.type == SettingType::Text &&
                   std::ranges::none_of(kChecked, [&](const std::string& start) { return key.starts_with(start); }));
  return {line, [line](const SettingValue& value) { show_line(line, value); }};
}

/// A name that is typed, or picked from the box's list.
Control name_control(QComboBox* box, const ControlRequest& request) {
  box->setEditable(true);
  box->setInsertPolicy(QComboBox::NoInsert);
  connect_line(box->lineEdit(), request, false);
  // Completing a name marks it unmodified, after which it would be neither kept while typing nor committed.
  QObject::connect(
      box->completer(), qOverload<const QString&>(&QCompleter::highlighted), box,
      [box] { box->lineEdit()->setModified(true); }, Qt::QueuedConnection);
  QObject::connect(box, &QComboBox::textActivated,
                   [commit = request.commit](const QString& name) { commit([&] { return name.toStdString(); }); });
  return {box, [box](const SettingValue& value) { show_line(box->lineEdit(), value); }};
}

Control font_control(const ControlRequest& request) {
  auto* box = new FontBox;
  Control control = name_control(box, request);
  box->lineEdit()->setPlaceholderText("Default");
  return control;
}

Control language_control(const ControlRequest& request) {
  auto* box = new WheelProof<QComboBox>;
  for (const Language& preset : language_presets()) box->addItem(qs(preset.name));
  box->model()->sort(0);
  return {box, [show = name_control(box, request).show](const SettingValue& value) {
            const Language* preset = find_language(to_string(value));
            show(preset ? SettingValue(preset->name) : value);
          }};
}

Control paragraph_control(const ControlRequest& request) {
  QPlainTextEdit* text = make_paragraph({}, {}, 3);
  QObject::connect(text, &QPlainTextEdit::textChanged,
                   [text, commit = request.commit] { commit([&] { return text->toPlainText().toStdString(); }); });
  // Markup that is half typed would come back escaped.
  return {text, [text](const SettingValue& value) {
            if (!text->hasFocus()) text->setPlainText(qs(to_string(value)));
          }};
}

/// Items are listed in the order in which they were ticked.
Control ticks_control(const ControlRequest& request) {
  auto* panel = new QWidget;
  auto* grid = new QGridLayout(panel);
  grid->setContentsMargins(0, 0, 0, 0);
  const auto ticked = std::make_shared<Strings>();
  std::vector<std::pair<std::string, QCheckBox*>> boxes;
  for (const std::string& choice : request.setting.choices) {
    auto* box = new QCheckBox(spoken(choice));
    grid->addWidget(box, static_cast<int>(boxes.size() / 2), static_cast<int>(boxes.size() % 2));
    boxes.emplace_back(choice, box);
    QObject::connect(box, &QCheckBox::clicked, [commit = request.commit, ticked, choice](bool on) {
      std::erase(*ticked, choice);
      if (on) ticked->push_back(choice);
      commit([&] { return *ticked; });
    });
  }
  return {panel, [boxes, ticked](const SettingValue& value) {
            *ticked = is_unset(value) ? Strings() : std::get<Strings>(value);
            for (const auto& [choice, box] : boxes) box->setChecked(std::ranges::count(*ticked, choice) > 0);
          }};
}

QIcon swatch(const QColor& color) {
  QPixmap pixels(32, 32);
  pixels.fill(hue(Hue::Muted));
  QPainter(&pixels).fillRect(2, 2, 28, 28, color);
  return pixels;
}

/// The dialog's custom colours are the puzzle's palette.
void pick_color(QPushButton* button, Session* session, const std::function<void(const QColor&)>& picked) {
  const std::vector<Color> palette = session ? session->puzzle().theme.colors.palette : std::vector<Color>();
  const auto custom_colors = [] {
    std::vector<Color> colors;
    for (int i = 0; i < QColorDialog::customCount(); ++i) {
      if (QColorDialog::customColor(i) != Qt::white) colors.push_back(from_qt(QColorDialog::customColor(i)));
    }
    return colors;
  };
  for (int i = 0; i < QColorDialog::customCount(); ++i) {
    QColorDialog::setCustomColor(i, i < std::ssize(palette) ? to_qt(palette[i]) : Qt::white);
  }
  auto* dialog = new QColorDialog(button->property("color").value<QColor>(), button);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setOption(QColorDialog::DontUseNativeDialog);
  const auto keep = [session, picked, custom_colors, offered = custom_colors()](const QColor& color) {
    if (session && custom_colors() != offered) {
      session->edit("Change palette",
                    [&](Document& document) { document.puzzle.theme.colors.palette = custom_colors(); });
    }
    picked(color);
  };
  QObject::connect(dialog, &QColorDialog::colorSelected, button, keep);
  dialog->open();
}

Control color_control(const ControlRequest& request) {
  auto* button = new QPushButton;
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  button->setAutoDefault(false);
  button->setStyleSheet("text-align: left");
  const auto picked = [commit = request.commit](const QColor& color) {
    commit([&] { return color.isValid() ? SettingValue(to_hex(from_qt(color))) : SettingValue(); });
  };
  const QString unset = request.setting.optional ? request.unset : QString();
  QObject::connect(menu, &QMenu::aboutToShow, [=, session = request.session] {
    static constexpr std::pair<const char*, QRgb> kUsual[] = {
        {"White", 0xFFFFFF}, {"Grey", 0xD9D9D9}, {"Yellow", 0xFFF3A8}, {"Green", 0xCDEBC5},
        {"Blue", 0xCFE5FF},  {"Pink", 0xFAD2D9}, {"Black", 0x000000}};
    const auto offer = [&](const QString& name, const QColor& color) {
      menu->addAction(color.isValid() ? swatch(color) : QIcon(), name, button, [picked, color] { picked(color); });
    };
    menu->clear();
    if (!unset.isEmpty()) offer(unset, {});
    for (const auto& [name, color] : kUsual) offer(name, QColor(color));
    menu->addSeparator();
    if (session) {
      for (const Color color : session->puzzle().theme.colors.palette) offer(qs(to_hex(color)), to_qt(color));
    }
    menu->addAction("Other…", button, [=] { pick_color(button, session, picked); });
  });
  return {button, [button, unset](const SettingValue& value) {
            const QColor color = is_unset(value) ? QColor() : QColor(qs(to_string(value)));
            button->setProperty("color", color);
            button->setIcon(color.isValid() ? swatch(color) : QIcon());
            button->setText(color.isValid() ? " " + color.name().toUpper() : unset);
          }};
}

}  // namespace

QComboBox* make_choice(const QString& name, const std::function<void(const QVariant&)>& chosen) {
  QComboBox* box = named(name, new WheelProof<QComboBox>);
  QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, chosen] { chosen(box->currentData()); });
  return box;
}

void show_choices(QComboBox* box, const Choices& choices, const QVariant& current) {
  const QSignalBlocker quiet(box);
  while (box->count() > std::ssize(choices)) box->removeItem(box->count() - 1);
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (i == box->count()) box->addItem({});
    box->setItemText(i, choices[i].first);
    box->setItemData(i, choices[i].second);
    if (choices[i].second == current) box->setCurrentIndex(i);
  }
}

void suggest_values(QWidget* form, std::string_view key, const QStringList& values) {
  auto* line = form->findChild<QLineEdit*>(qs(key));
  if (!line) return;
  auto* menu = new QMenu(line);
  for (const QString& value : values) {
    menu->addAction(value, line, [line, value] {
      line->setText(value);
      line->setModified(true);
      Q_EMIT line->editingFinished();
    });
  }
  QAction* open = line->addAction(icon(Icon::More), QLineEdit::TrailingPosition);
  open->setText("Usual values");
  open->setShortcut(Qt::ALT | Qt::Key_Down);
  open->setShortcutContext(Qt::WidgetShortcut);
  QObject::connect(open, &QAction::triggered, menu, [line, menu] {
    menu->setMinimumWidth(line->width());
    menu->popup(line->mapToGlobal(line->rect().bottomLeft()));
  });
}

QStringList usual_papers() { return {"A4", "Letter", "A3", "A5", "Legal", "Tabloid", "auto"}; }

Control make_control(const ControlRequest& request) {
  const Setting& setting = request.setting;
  switch (setting.type) {
    case SettingType::Flag:
      return setting.optional ? choice_control(request) : flag_control(request);
    case SettingType::Choice:
      return choice_control(request);
    case SettingType::Integer:
    case SettingType::Number:
      return number_control(request);
    case SettingType::Color:
      return color_control(request);
    case SettingType::List:
      return setting.choices.empty() ? line_control(request) : ticks_control(request);
    case SettingType::Text:
      break;
  }
  if (setting.key == "language") return language_control(request);
  if (setting.key.find("font") != std::string::npos) return font_control(request);
  return setting.help.ends_with("takes markup") ? paragraph_control(request) : line_control(request);
}

}  // namespace gridwright::studio

#include "studio/core/widgets.hpp"

#include <QAccessible>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QUrl>

#include "studio/core/dialogs.hpp"

namespace gridwright::studio {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<BoxItem> items, int spacing) {
  box->setSpacing(spacing);
  for (const BoxItem& item : items) item.add_to(box);
  return box;
}

void run_on_click(QAbstractButton* button, Action run) {
  if (run)
    QObject::connect(button, &QAbstractButton::clicked, button,
                     [button, run = std::move(run)] { attempt(button->window(), run); });
}

}  // namespace

void BoxItem::add_to(QBoxLayout* box) const {
  if (widget) return box->addWidget(widget, share);
  if (layout) return box->addLayout(layout, share);
  pixels > 0 ? box->addSpacing(pixels) : box->addStretch(share);
}

BoxItem grow(BoxItem item, int share) {
  item.share = share;
  return item;
}

BoxItem gap(int pixels) {
  BoxItem space;
  space.pixels = pixels;
  return space;
}

QBoxLayout* hbox(std::initializer_list<BoxItem> items, int spacing) { return filled(new QHBoxLayout, items, spacing); }
QBoxLayout* vbox(std::initializer_list<BoxItem> items, int spacing) { return filled(new QVBoxLayout, items, spacing); }

QWidget* boxed(QLayout* layout, QMargins margins, QWidget* widget) {
  if (!widget) widget = new QWidget;
  layout->setContentsMargins(margins);
  widget->setLayout(layout);
  return widget;
}

QWidget* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

QLabel* make_label(const QString& text, Look look) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(true);
  set_look(label, look);
  return label;
}

QLabel* make_line_label(const QString& name, Look look, bool clipped) {
  QLabel* label = named(name, make_label({}, look));
  label->setWordWrap(false);
  if (clipped) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

void show_text(QLabel* label, const QString& text) {
  label->setText(text);
  label->setAccessibleDescription(text);
}

void show_or_hide(QLabel* label, const QString& text) {
  show_text(label, text);
  label->setVisible(!text.isEmpty());
}

void paint_placeholder(QWidget* viewport, const QString& text) {
  QPainter painter(viewport);
  const int side = std::max(16, (viewport->width() - 420) / 2);
  painter.setPen(hue(Hue::Muted));
  painter.drawText(viewport->rect().adjusted(side, 4, -side, -4), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QPushButton* make_button(const QString& text, Action run, Icon picture, const QKeySequence& keys) {
  auto* button = new QPushButton(icon(picture), text);
  button->setAutoDefault(false);
  if (!keys.isEmpty()) button->setShortcut(keys);
  button->setToolTip(keys.toString(QKeySequence::NativeText));
  run_on_click(button, std::move(run));
  return button;
}

QPushButton* primary(QPushButton* button) {
  set_look(button, Look::Primary);
  return button;
}

QToolButton* make_icon_button(const QString& name, Icon picture, Action run) {
  auto* button = named(name, new QToolButton);
  button->setIcon(icon(picture));
  button->setToolTip(name);
  run_on_click(button, std::move(run));
  return button;
}

QLineEdit* make_line(const QString& name, const QString& hint, const std::string& text) {
  auto* field = named(name, new QLineEdit(qs(text)));
  field->setPlaceholderText(hint);
  return field;
}

QPlainTextEdit* make_paragraph(const QString& name, const std::string& text, int lines) {
  auto* field = named(name, new QPlainTextEdit(qs(text)));
  field->setTabChangesFocus(true);
  if (lines > 0) field->setFixedHeight(field->fontMetrics().lineSpacing() * lines + 14);
  return field;
}

QComboBox* make_combo(const QString& name, const QStringList& items, int chosen) {
  auto* box = named(name, new QComboBox);
  box->addItems(items);
  box->setCurrentIndex(chosen);
  box->setMaxVisibleItems(20);
  return box;
}

QTabWidget* make_tabs(const QString& name, std::initializer_list<std::pair<const char*, QWidget*>> pages) {
  auto* tabs = named(name, new QTabWidget);
  tabs->tabBar()->setAccessibleName(name);
  for (const auto& [title, page] : pages) tabs->addTab(page, title);
  return tabs;
}

QMenu* make_popup(QWidget* parent) {
  auto* menu = new QMenu(parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

QTimer* make_timer(QObject* owner, int milliseconds, const Action& action) {
  auto* timer = new QTimer(owner);
  timer->setSingleShot(true);
  timer->setInterval(milliseconds);
  QObject::connect(timer, &QTimer::timeout, owner, action);
  return timer;
}

Form::Form() {
  setFieldGrowthPolicy(AllNonFixedFieldsGrow);
  setHorizontalSpacing(12);
}

QSpinBox* Form::number(const QString& label, int value, int least, int most) {
  QSpinBox* box = add(label, new QSpinBox);
  box->setRange(least, most);
  box->setValue(value);
  return box;
}

QCheckBox* Form::tick(const QString& text, bool ticked) {
  QCheckBox* box = add({}, new QCheckBox(text));
  box->setChecked(ticked);
  return box;
}

std::vector<std::string> local_files(const QMimeData& data) {
  std::vector<std::string> paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths.push_back(url.toLocalFile().toStdString());
  }
  return paths;
}

bool move_current_item(QListWidget* list, int by) {
  const int from = list->currentRow(), to = from + by;
  if (from < 0 || to < 0 || to >= list->count()) return false;
  list->insertItem(to, list->takeItem(from));
  list->setCurrentRow(to, QItemSelectionModel::ClearAndSelect);
  return true;
}

void commit_focused_field(QWidget* window) {
  QWidget* field = window->focusWidget();
  if (!field || !field->hasFocus()) return;
  field->clearFocus();
  // The rebus field goes once it is left.
  (field->isVisible() ? field : field->parentWidget())->setFocus();
}

void alert(QWidget* widget) {
  QAccessibleEvent event(widget, QAccessible::Alert);
  QAccessible::updateAccessibility(&event);
}

void follow(Session& session, unsigned topics, QObject* owner, const Action& action) {
  session.listen(topics, action, [alive = QPointer(owner)] { return !alive.isNull(); });
}

void keep_current(Session& session, unsigned topics, QObject* owner, const Action& action) {
  follow(session, topics, owner, action);
  action();
}

}  // namespace gridwright::studio

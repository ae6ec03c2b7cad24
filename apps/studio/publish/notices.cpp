#include "studio/publish/notices.hpp"

#include <QPainter>

#include "studio/core/icons.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

QIcon tinted(Icon which, Hue color) {
  QPixmap pixels = icon(which).pixmap(48);
  QPainter painter(&pixels);
  painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
  painter.fillRect(pixels.rect(), hue(color));
  painter.end();
  return pixels;
}

}  // namespace

QString for_people(const QString& message) {
  QStringList clauses = message.split("; ");
  while (clauses.size() > 1 && ((" " + clauses.back()).contains(" --") || clauses.back().contains("`gridwright ")))
    clauses.pop_back();
  QString text = clauses.join("; ");
  for (const Setting& setting : all_settings()) {
    if (setting.key.starts_with("print.")) text.replace(qs(setting.key), "“" + setting_label(setting) + "”");
  }
  return as_sentence(text);
}

NoticeList::NoticeList(const QString& name) {
  setAccessibleName(name);
  setWordWrap(true);
  setSpacing(2);
  setTextElideMode(Qt::ElideNone);
  setResizeMode(Adjust);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto go = [this](QListWidgetItem* item) {
    if (const std::function<void()> action = actions_[row(item)]) action();
  };
  connect(this, &QListWidget::itemClicked, this, go);
  connect(this, &QListWidget::itemActivated, this, go);
}

void NoticeList::add(Weight weight, const QString& message, std::function<void()> go) {
  const QIcon mark = weight == Weight::Note
                         ? icon(Icon::Info)
                         : tinted(Icon::Warning, weight == Weight::Fault ? Hue::Danger : Hue::Warning);
  addItem(new QListWidgetItem(mark, for_people(message)));
  actions_.push_back(std::move(go));
  if (!small_) return;
  setFixedHeight((fontMetrics().height() + 9) * std::min(count() + 1, 5));
  show();
}

void NoticeList::add(Weight weight, const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) add(weight, qs(diagnostic.message));
}

void NoticeList::remove_all() {
  clear();
  actions_.clear();
  if (small_) hide();
}

void NoticeList::keep_small() {
  small_ = true;
  setHidden(count() == 0);
}

}  // namespace gridwright::studio

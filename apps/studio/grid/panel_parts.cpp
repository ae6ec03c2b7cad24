#include "studio/grid/panel_parts.hpp"

#include <QComboBox>
#include <QWheelEvent>

#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

class ChoiceBox : public QComboBox {
 protected:
  // The wheel scrolls the panel.
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

QComboBox* make_choice(const QString& name, const std::function<void(const QVariant&)>& chosen) {
  auto* box = new ChoiceBox;
  box->setAccessibleName(name);
  box->setFocusPolicy(Qt::StrongFocus);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  box->setMinimumWidth(110);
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

QString picture_name(const Picture& picture) {
  return picture.name.empty() ? QString::number(static_cast<int>(picture.id)) : qs(picture.name);
}

}  // namespace gridwright::studio

#include "studio/start/card.hpp"

#include <QPainter>

#include "jobs/parameter.hpp"
#include "studio/core/widgets.hpp"

namespace gridwright::studio {
namespace {

constexpr int kColumns = 6, kRows = 4, kCellSize = 19, kPadding = 14;

QColor faded(QColor color, float alpha) {
  color.setAlphaF(alpha);
  return color;
}

}  // namespace

Card::Card(const QString& title, const QString& subtitle, QString sketch) : sketch_(std::move(sketch)) {
  setText(title);
  setAccessibleName(title);
  setAccessibleDescription(subtitle);
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize Card::sizeHint() const {
  return {kColumns * kCellSize + 2 * kPadding, kRows * kCellSize + 2 * kPadding + 8 + 3 * fontMetrics().height()};
}

void Card::keyPressEvent(QKeyEvent* event) { is_enter(event->key()) ? click() : QAbstractButton::keyPressEvent(event); }

void Card::draw_cell(QPainter& painter, const QRectF& box, QChar mark) const {
  if (mark == '_') return;
  const QColor ink = palette().text().color();
  const bool is_arrow = mark == '>' || mark == '^';
  if (mark == '#') painter.fillRect(box, faded(ink, 0.8F));
  if (mark.isLower()) painter.fillRect(box, faded(hue(Hue::Accent), 0.22F));
  if (is_arrow) painter.fillRect(box, faded(ink, 0.12F));
  painter.setPen(QPen(hue(Hue::Muted), 0.7));
  painter.drawRect(box);
  painter.setPen(ink);
  if (mark.isLetterOrNumber()) painter.drawText(box, Qt::AlignCenter, mark.toUpper());
  if (is_arrow) painter.drawText(box, Qt::AlignCenter, mark == '>' ? "→" : "↓");
}

void Card::draw_sketch(QPainter& painter, const QRectF& box) const {
  if (sketch_.isEmpty()) return studio::icon(Icon::Book).paint(&painter, box.toRect());
  QFont letters = font();
  letters.setPixelSize(kCellSize * 3 / 5);
  letters.setWeight(QFont::DemiBold);
  painter.setFont(letters);
  const auto cell = [&](int i) {
    const int row = i / kColumns;
    return QRectF(box.x() + i % kColumns * kCellSize, box.y() + row * kCellSize, kCellSize, kCellSize);
  };
  for (int i = 0; i < sketch_.size(); ++i) draw_cell(painter, cell(i), sketch_[i]);
  painter.setPen(QPen(palette().text(), 2.6));
  for (int i = 0; i < sketch_.size(); ++i) {
    if (sketch_[i] == '|') painter.drawLine(cell(i).topRight(), cell(i).bottomRight());
    if (sketch_[i] == '=') painter.drawLine(cell(i).bottomLeft(), cell(i).bottomRight());
  }
}

void Card::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(hue(hasFocus() || underMouse() ? Hue::Accent : Hue::Line), hasFocus() ? 2 : 1));
  painter.setBrush(isDown() ? palette().highlight() : palette().base());
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
  painter.setBrush(Qt::NoBrush);
  const int left = (width() - kColumns * kCellSize) / 2;
  draw_sketch(painter, QRectF(left + 0.5, kPadding + 0.5, kColumns * kCellSize, kRows * kCellSize));

  const QRect words = rect().adjusted(6, kPadding + kRows * kCellSize + 10, -6, 0);
  QFont type = font();
  type.setWeight(QFont::DemiBold);
  painter.setFont(type);
  painter.setPen(palette().text().color());
  painter.drawText(words, Qt::AlignHCenter, text());
  type = font();
  type.setPointSizeF(type.pointSizeF() * 0.9);
  painter.setFont(type);
  painter.setPen(hue(Hue::Muted));
  painter.drawText(words.adjusted(0, fontMetrics().height() + 2, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                   accessibleDescription());
}

}  // namespace gridwright::studio

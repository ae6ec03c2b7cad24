#include "studio/core/icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <sstream>

namespace gridwright::studio {
namespace {

// On a cell of 24: M x y starts a line, L x y continues it, Q adds a curve, Z closes it, O x y r is a circle, and
// R x y w h a box. In the order of Icon.
constexpr const char* kDrawings[] = {
    "",
    "M 6 3 L 14 3 L 19 8 L 19 21 L 6 21 Z M 12.5 11 L 12.5 17 M 9.5 14 L 15.5 14",
    "M 3 19 L 3 5 L 9 5 L 11 8 L 19 8 L 19 11 M 3 19 L 6.5 11 L 22 11 L 18.5 19 Z",
    "M 4 4 L 17 4 L 20 7 L 20 20 L 4 20 Z M 8 4 L 8 9 L 15 9 L 15 4 M 8 20 L 8 14 L 16 14 L 16 20",
    "M 8 5 L 4 9 L 8 13 M 4 9 L 14 9 Q 20 9 20 14 Q 20 19 14 19 L 10 19",
    "M 16 5 L 20 9 L 16 13 M 20 9 L 10 9 Q 4 9 4 14 Q 4 19 10 19 L 14 19",
    "M 7 8 L 7 3 L 17 3 L 17 8 M 7 17 L 3 17 L 3 8 L 21 8 L 21 17 L 17 17 R 7 13 10 8",
    "M 12 15 L 12 3 M 8 7 L 12 3 L 16 7 M 4 13 L 4 20 L 20 20 L 20 13",
    "M 12 3 L 12 15 M 8 11 L 12 15 L 16 11 M 4 13 L 4 20 L 20 20 L 20 13",
    "M 10 4 Q 11 12 18 13 Q 11 14 10 22 Q 9 14 2 13 Q 9 12 10 4 M 19 2 L 19 8 M 16 5 L 22 5",
    "R 6 6 12 12",
    "M 7 4 L 20 12 L 7 20 Z",
    "M 8 5 L 8 19 M 16 5 L 16 19",
    "M 4 13 L 9 18 L 20 6",
    "M 6 6 L 18 18 M 18 6 L 6 18",
    "M 19 9 Q 17 4.5 12 4.5 Q 5 5 4.5 12 Q 5 19 12 19.5 Q 17 19.5 19 15 M 20 4 L 19.5 9.5 L 14 9",
    "M 12 5 L 12 19 M 5 12 L 19 12",
    "M 5 12 L 19 12",
    "M 4 7 L 20 7 M 9 7 L 9 4 L 15 4 L 15 7 M 6 7 L 7 20 L 17 20 L 18 7",
    "M 6 15 L 12 9 L 18 15",
    "M 6 9 L 12 15 L 18 9",
    "M 15 6 L 9 12 L 15 18",
    "M 9 6 L 15 12 L 9 18",
    "O 10.5 10.5 6.5 M 15.5 15.5 L 21 21",
    "O 10.5 10.5 6.5 M 15.5 15.5 L 21 21 M 8 10.5 L 13 10.5 M 10.5 8 L 10.5 13",
    "O 10.5 10.5 6.5 M 15.5 15.5 L 21 21 M 8 10.5 L 13 10.5",
    "M 4 20 L 5 15 L 16 4 L 20 8 L 9 19 Z M 14 6 L 18 10",
    "M 2 12 Q 12 0 22 12 Q 12 24 2 12 O 12 12 2.5",
    "R 5 11 14 10 M 8 11 L 8 7 Q 8 3 12 3 Q 16 3 16 7 L 16 11",
    "M 10 7 L 7 7 Q 2 7 2 12 Q 2 17 7 17 L 10 17 M 14 7 L 17 7 Q 22 7 22 12 Q 22 17 17 17 L 14 17 M 8 12 L 16 12",
    "R 3 4 18 16 O 9 9.5 1.5 M 4 19 L 15 11 L 21 16",
    ("R 4 4 16 16 R 4 4 8 8 R 5.2 5.2 5.6 5.6 R 6.4 6.4 3.2 3.2 R 7.5 7.5 1 1 "
     "R 12 12 8 8 R 13.2 13.2 5.6 5.6 R 14.4 14.4 3.2 3.2 R 15.5 15.5 1 1"),
    "R 4 4 16 16 R 17 4 3 16 M 18.5 5 L 18.5 19",
    "R 3 3 18 18 O 12 12 6",
    "M 12 3 L 12 21 M 8.5 7 L 8.5 17 L 2.5 17 Z M 15.5 7 L 15.5 17 L 21.5 17 Z",
    "M 12 7 Q 8 4 3 5 L 3 18 Q 8 17 12 20 Q 16 17 21 18 L 21 5 Q 16 4 12 7 L 12 20",
    "M 3 8 L 6 8 O 8.5 8 2.5 M 11 8 L 21 8 M 3 16 L 13 16 O 15.5 16 2.5 M 18 16 L 21 16",
    "O 5 12 0.8 O 12 12 0.8 O 19 12 0.8",
    "O 12 12 9 M 9.5 9.5 Q 9.5 7 12 7 Q 14.5 7 14.5 9.3 Q 14.5 10.5 12 12 L 12 13.3 O 12 16.7 0.2",
    "O 12 12 9 M 12 11 L 12 17 O 12 7.5 0.2",
    "M 12 3 L 22 20 L 2 20 Z M 12 9.5 L 12 14 O 12 17 0.2",
};
static_assert(std::size(kDrawings) == static_cast<std::size_t>(Icon::Warning) + 1);

QPainterPath trace(const char* drawing) {
  QPainterPath path;
  std::istringstream words(drawing);
  words.imbue(std::locale::classic());
  const auto point = [&] {
    double x = 0, y = 0;
    words >> x >> y;
    return QPointF(x, y);
  };
  for (char verb = 0; words >> verb;) {
    const QPointF at = verb == 'Z' ? QPointF() : point();
    double radius = 0;
    if (verb == 'M') path.moveTo(at);
    if (verb == 'L') path.lineTo(at);
    if (verb == 'Q') path.quadTo(at, point());
    if (verb == 'Z') path.closeSubpath();
    if (verb == 'O' && words >> radius) path.addEllipse(at, radius, radius);
    if (verb == 'R') path.addRoundedRect(QRectF(at, at + point()), 1, 1);
  }
  return path;
}

class LineIcon : public QIconEngine {
 public:
  explicit LineIcon(Icon which) : which_(which) {}
  QIconEngine* clone() const override { return new LineIcon(which_); }

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State) override {
    const QColor ink = QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                                        QPalette::ButtonText);
    const double side = std::min(box.width(), box.height());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(QRectF(box).center() - QPointF(side / 2, side / 2));
    painter->scale(side / 24, side / 24);
    painter->strokePath(trace(kDrawings[static_cast<int>(which_)]),
                        QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->restore();
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap pixels(size);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    paint(&painter, pixels.rect(), mode, state);
    return pixels;
  }

 private:
  Icon which_;
};

}  // namespace

QIcon icon(Icon which) { return which == Icon::None ? QIcon() : QIcon(new LineIcon(which)); }

}  // namespace gridwright::studio

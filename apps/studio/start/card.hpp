#pragma once

#include <QAbstractButton>

namespace gridwright::studio {

/// A large button with a sketch of a kind of puzzle.
class Card : public QAbstractButton {
 public:
  /// The sketch is four rows of six cells: # a block, _ none, . an empty one, | and = with a bar after or under it,
  /// > and ^ a clue with an arrow across or down, a digit, a capital letter, or a small one to pick out. With no sketch
  /// it shows a book.
  Card(const QString& title, const QString& subtitle, QString sketch);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void draw_cell(QPainter& painter, const QRectF& box, QChar mark) const;
  void draw_sketch(QPainter& painter, const QRectF& box) const;

  QString sketch_;
};

}  // namespace gridwright::studio

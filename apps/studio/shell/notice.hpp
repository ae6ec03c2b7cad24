#pragma once

#include <QFrame>
#include <functional>
#include <vector>

class QHBoxLayout;
class QLabel;

namespace gridwright::studio {

/// A strip that says something about the file without getting in the way. Any of its buttons dismisses it.
class Notice : public QFrame {
 public:
  struct Choice {
    QString text;
    std::function<void()> action;
  };

  explicit Notice(const QString& name);
  void tell(const QString& text, const std::vector<Choice>& choices);

 private:
  QHBoxLayout* row_;
  QLabel* text_;
};

}  // namespace gridwright::studio

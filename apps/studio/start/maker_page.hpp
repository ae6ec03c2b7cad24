#pragma once

#include <QWidget>
#include <functional>

#include "studio/core/recovery.hpp"
#include "studio/start/orders.hpp"

namespace gridwright::studio {

class Desk;

/// The choices for one kind of puzzle, beside a preview of what they make.
class ListPage : public QWidget {
 public:
  /// Whether it holds a typed list that exists nowhere else.
  virtual bool has_unsaved_list() const = 0;
  /// As WorkGuard::release.
  virtual bool release() = 0;
  virtual void recover(std::unique_ptr<RecoveryCopy> copy) = 0;
};

ListPage* make_maker_page(Desk& desk, QWidget* window, Kind kind, const QString& title,
                          const std::function<void()>& go_back);

}  // namespace gridwright::studio

#include "studio/help/hit_list.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

constexpr int kPadding = 8;

class HitDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
    return {0, 3 * option.fontMetrics.lineSpacing() + 2 * kPadding};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    painter->save();
    if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, option.palette.highlight());
    const QRect box = option.rect.adjusted(kPadding, kPadding, -kPadding, -kPadding);
    painter->setPen(hue(Hue::Muted));
    painter->drawText(box.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap,
                      index.data(Qt::AccessibleDescriptionRole).toString());
    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(option.palette.text().color());
    painter->drawText(box, Qt::TextSingleLine,
                      QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle, box.width()));
    painter->restore();
  }
};

}  // namespace

HitList::HitList() {
  setAccessibleName("Search results");
  setItemDelegate(new HitDelegate(this));
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
}

void HitList::show_hits(std::vector<help::Hit> hits) {
  hits_.clear();
  clear();
  hits_ = std::move(hits);
  for (const help::Hit& hit : hits_) {
    auto* row = new QListWidgetItem(qs(hit.heading.empty() ? hit.title : hit.title + " › " + hit.heading), this);
    row->setData(Qt::AccessibleDescriptionRole, qs(hit.excerpt));
  }
  setAccessibleDescription(hits_.empty() ? "Nothing found" : "");
}

const help::Hit* HitList::hit(int row) const {
  return row >= 0 && row < std::ssize(hits_) ? &hits_[static_cast<std::size_t>(row)] : nullptr;
}

void HitList::paintEvent(QPaintEvent* event) {
  QListWidget::paintEvent(event);
  if (!hits_.empty()) return;
  QPainter painter(viewport());
  painter.setPen(hue(Hue::Muted));
  painter.drawText(viewport()->rect().adjusted(20, 30, -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                   "No page has all of these words. Try fewer, or just the start of one.");
}

}  // namespace gridwright::studio

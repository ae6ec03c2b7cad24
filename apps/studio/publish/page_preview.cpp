#include "studio/publish/page_preview.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/interruption.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/pages.hpp"
#include "studio/core/theme.hpp"
#include "studio/publish/notices.hpp"

namespace gridwright::studio {
namespace {

constexpr int kSurround = 16;
constexpr double kZoomStep = 1.4, kMostZoom = 5.5;

}  // namespace

/// The page on its backdrop, or a message.
class PagePreview::Sheet : public QWidget {
 public:
  QImage image;
  QSize page_size;
  QString message;
  bool dimmed = false;

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.fillRect(rect(), hue(Hue::Backdrop));
    if (page_size.isEmpty()) {
      const int side = std::max(24, (width() - 420) / 2);
      painter.setPen(hue(Hue::Muted));
      painter.drawText(rect().adjusted(side, 0, -side, 0), Qt::AlignCenter | Qt::TextWordWrap, message);
      return;
    }
    const QRect page({(width() - page_size.width()) / 2, (height() - page_size.height()) / 2}, page_size);
    painter.fillRect(page.adjusted(-1, -1, 1, 2), hue(Hue::Line));
    painter.fillRect(page, Qt::white);
    painter.setOpacity(dimmed ? 0.55 : 1);
    // Until the page has been painted afresh, the last picture is stretched.
    if (std::abs(image.deviceIndependentSize().width() - page_size.width()) < 2) {
      painter.drawImage(page.topLeft(), image);
    } else {
      painter.drawImage(page, image);
    }
  }
};

PagePreview::PagePreview()
    : sheet_(new Sheet),
      area_(new QScrollArea),
      controls_(new QWidget),
      number_(new QSpinBox),
      count_(make_label({}, Look::Muted)),
      status_(make_label({}, Look::Muted)),
      previous_(make_icon_button("Previous page", Icon::Previous, [this] { number_->stepDown(); })),
      next_(make_icon_button("Next page", Icon::Next, [this] { number_->stepUp(); })) {
  area_->setWidget(sheet_);
  area_->setWidgetResizable(true);
  area_->setAccessibleName("Preview");
  area_->setFocusPolicy(Qt::StrongFocus);
  area_->setMinimumSize(320, 200);
  area_->installEventFilter(this);
  sheet_->installEventFilter(this);
  number_->setAccessibleName("Page number");
  number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
  number_->setAlignment(Qt::AlignCenter);
  number_->setFixedWidth(52);
  number_->setRange(1, 1);
  connect(number_, &QSpinBox::valueChanged, this, [this] { place_page(); });
  count_->setWordWrap(false);
  status_->setWordWrap(false);
  status_->setAccessibleName("Progress");

  QToolButton* whole = make_icon_button("Whole page", Icon::None, [this] { zoom_to(1); });
  whole->setText("Fit");
  whole->setToolButtonStyle(Qt::ToolButtonTextOnly);
  auto* controls = new QHBoxLayout(controls_);
  controls->setContentsMargins(0, 0, 0, 0);
  for (QWidget* part : std::initializer_list<QWidget*>{previous_, number_, count_, next_}) controls->addWidget(part);
  controls->addSpacing(16);
  controls->addWidget(make_icon_button("Zoom out", Icon::ZoomOut, [this] { zoom_to(zoom_ / kZoomStep); }));
  controls->addWidget(make_icon_button("Zoom in", Icon::ZoomIn, [this] { zoom_to(zoom_ * kZoomStep); }));
  controls->addWidget(whole);
  auto* bar = new QHBoxLayout;
  bar->addWidget(status_, 1);
  bar->addWidget(controls_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(area_, 1);
  layout->addLayout(bar);
  finish(nullptr, {});
}

void PagePreview::make(const std::function<PrintJob(const Job&)>& work,
                       const std::function<void(const SharedJob&)>& done) {
  working_ = sheet_->dimmed = true;
  if (!job_) sheet_->message = "Working…";
  sheet_->update();
  show_progress("Working…");
  const auto report = [this, done](const SharedJob& job, const QString& message) {
    const auto waiting = std::exchange(waiting_, nullptr);
    finish(job, message);
    if (done) done(job);
    if (waiting) when_ready(waiting);
  };
  layout_.run(
      [work](const Job& job) {
        const Interruptible scope(job.stop);
        return std::make_shared<const PrintJob>(work(job));
      },
      [report](const SharedJob& job) { report(job, {}); },
      [report](const QString& message) { report(nullptr, for_people(message)); });
}

void PagePreview::show_message(const QString& message) {
  layout_.cancel();
  waiting_ = nullptr;
  finish(nullptr, message);
}

void PagePreview::show_progress(const QString& text) { status_->setText(text); }

void PagePreview::when_ready(const std::function<void(const SharedJob&)>& use) {
  if (working_) {
    waiting_ = use;
  } else if (job_) {
    attempt(window(), [&] { use(job_); });
  } else {
    studio::show_message(window(), "There is nothing to use yet", message_);
  }
}

void PagePreview::turn_to(int page) { number_->setValue(page); }

void PagePreview::finish(const SharedJob& job, const QString& message) {
  job_ = job;
  working_ = sheet_->dimmed = false;
  message_ = sheet_->message = message;
  const int pages = job ? static_cast<int>(job->order.size()) : 1;
  area_->setAccessibleDescription(job ? QString("%1 %2").arg(pages).arg(pages == 1 ? "page" : "pages") : message);
  count_->setText(QString("of %1").arg(pages));
  status_->clear();
  controls_->setEnabled(job != nullptr);
  number_->setMaximum(pages);
  place_page();
}

void PagePreview::zoom_to(double zoom) {
  const QPointF middle = area_->viewport()->rect().center(), before = middle - sheet_->pos();
  const QSizeF old_size = sheet_->size();
  zoom_ = std::clamp(zoom, 1.0, kMostZoom);
  place_page();
  // What was in the middle stays there.
  sheet_->resize(sheet_->minimumSize().expandedTo(area_->viewport()->size()));
  area_->horizontalScrollBar()->setValue(qRound(before.x() * sheet_->width() / old_size.width() - middle.x()));
  area_->verticalScrollBar()->setValue(qRound(before.y() * sheet_->height() / old_size.height() - middle.y()));
}

void PagePreview::place_page() {
  previous_->setEnabled(number_->value() > 1);
  next_->setEnabled(number_->value() < number_->maximum());
  sheet_->update();
  if (!job_) {
    painter_.cancel();
    sheet_->image = {};
    sheet_->page_size = {};
    sheet_->setMinimumSize(0, 0);
    return;
  }
  const std::size_t index = job_->order[number_->value() - 1];
  const layout::Size size = job_->pages[index].size;
  const QSize surround(2 * kSurround, 2 * kSurround);
  const QSizeF room = QSizeF(area_->size() - surround) * zoom_;
  sheet_->page_size = QSizeF(size.width, size.height).scaled(room, Qt::KeepAspectRatio).toSize();
  sheet_->setMinimumSize(zoom_ > 1.01 ? sheet_->page_size + surround : QSize(0, 0));
  painter_.run([job = job_, index, pixels = sheet_->page_size,
                ratio = devicePixelRatioF()](const Job&) { return paint_page(job->pages[index], pixels, ratio); },
               [this](QImage image) {
                 sheet_->image = std::move(image);
                 sheet_->update();
               },
               [this](const QString& message) { status_->setText(for_people(message)); });
}

bool PagePreview::take_key(int key) {
  if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
    number_->stepBy(key == Qt::Key_PageDown ? 1 : -1);
  } else if (key == Qt::Key_Home || key == Qt::Key_End) {
    turn_to(key == Qt::Key_Home ? 1 : number_->maximum());
  } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0) {
    zoom_to(key == Qt::Key_0 ? 1 : key == Qt::Key_Minus ? zoom_ / kZoomStep : zoom_ * kZoomStep);
  } else {
    return false;
  }
  return true;
}

bool PagePreview::eventFilter(QObject* watched, QEvent* event) {
  if (watched == area_ && event->type() == QEvent::Resize) place_page();
  if (watched == area_ && event->type() == QEvent::KeyPress) return take_key(static_cast<QKeyEvent*>(event)->key());
  if (watched != sheet_ || event->type() != QEvent::Wheel) return false;
  const auto* wheel = static_cast<QWheelEvent*>(event);
  if (!(wheel->modifiers() & Qt::ControlModifier)) return false;
  zoom_to(zoom_ * std::pow(kZoomStep, wheel->angleDelta().y() / 120.0));
  return true;
}

}  // namespace gridwright::studio

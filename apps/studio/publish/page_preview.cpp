#include "studio/publish/page_preview.hpp"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <algorithm>
#include <cmath>
#include <utility>

#include "publish/print.hpp"
#include "studio/core/settings_form.hpp"

namespace gridwright::studio {
namespace {

constexpr int kSurround = 16;
constexpr double kZoomStep = 1.4, kMostZoom = 5.5;

QIcon tinted(Icon which, Hue color) {
  QPixmap pixels = icon(which).pixmap(48);
  QPainter painter(&pixels);
  painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
  painter.fillRect(pixels.rect(), hue(color));
  painter.end();
  return pixels;
}

}  // namespace

QImage paint_page(const layout::Page& page, QSize room, double pixel_ratio) {
  if (room.isEmpty() || page.size.width <= 0 || page.size.height <= 0) return {};
  const double scale = pixel_ratio * std::min(room.width() / page.size.width, room.height() / page.size.height);
  QImage image(qRound(page.size.width * scale), qRound(page.size.height * scale), QImage::Format_RGB32);
  if (image.isNull()) return {};
  image.fill(Qt::white);
  const PixelBuffer pixels{image.bits(), image.width(), image.height(), static_cast<int>(image.bytesPerLine())};
  shared_renderer().paint(page, pixels, scale, {});
  image.setDevicePixelRatio(pixel_ratio);
  return image;
}

QString for_people(const QString& message) {
  QString text = message;
  for (const Setting& setting : all_settings()) {
    if (setting.key.starts_with("print.")) text.replace(qs(setting.key), "“" + setting_label(setting) + "”");
  }
  return as_sentence(text);
}

QWidget* beside_preview(QWidget* panel) {
  panel->setFixedWidth(panel->fontMetrics().averageCharWidth() * 24 + 240);
  return panel;
}

NoticeList::NoticeList(const QString& name, bool small) : small_(small) {
  setAccessibleName(name);
  setWordWrap(true);
  setSpacing(2);
  setTextElideMode(Qt::ElideNone);
  setResizeMode(Adjust);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  hide();
  const auto go = [this](QListWidgetItem* item) {
    if (const Action action = actions_[row(item)]) action();
  };
  connect(this, &QListWidget::itemClicked, this, go);
  connect(this, &QListWidget::itemActivated, this, go);
}

void NoticeList::add(Severity severity, const QString& message, Action go) {
  const QIcon mark = severity == Severity::Note
                         ? icon(Icon::Info)
                         : tinted(Icon::Warning, severity == Severity::Error ? Hue::Danger : Hue::Warning);
  addItem(new QListWidgetItem(mark, for_people(message)));
  actions_.push_back(std::move(go));
  if (small_) setFixedHeight((fontMetrics().height() + 9) * std::min(count() + 1, 5));
  show();
}

void NoticeList::add_losses(const Diagnostics& losses, const Diagnostics& notes) {
  for (const Diagnostic& loss : losses) add(Severity::Warning, qs(loss.message));
  for (const Diagnostic& note : notes) add(Severity::Note, qs(note.message));
}

void NoticeList::remove_all() {
  clear();
  actions_.clear();
  hide();
}

/// The page on its backdrop, or a message.
class PagePreview::Sheet : public QWidget {
 public:
  QImage image;
  QSize page_size;
  QString message;
  bool dimmed = false;

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter(this).fillRect(rect(), hue(Hue::Backdrop));
    if (page_size.isEmpty()) return paint_placeholder(this, message);
    QPainter painter(this);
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

PagePreview::PagePreview(const QString& notices_name, Action remake, int delay_ms)
    : refresh_(new Refresh(this, std::move(remake), delay_ms)),
      notices_(new NoticeList(notices_name, true)),
      sheet_(new Sheet),
      area_(named("Preview", new QScrollArea)) {
  area_->setWidget(sheet_);
  area_->setWidgetResizable(true);
  area_->setFocusPolicy(Qt::StrongFocus);
  area_->setMinimumSize(320, 200);
  area_->installEventFilter(this);
  sheet_->installEventFilter(this);
  number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
  number_->setAlignment(Qt::AlignCenter);
  number_->setFixedWidth(52);
  number_->setRange(1, 1);
  connect(number_, &QSpinBox::valueChanged, this, [this] { place_page(); });

  QToolButton* whole = make_icon_button("Whole page", Icon::None, [this] { zoom_to(1); });
  whole->setText("Fit");
  whole->setToolButtonStyle(Qt::ToolButtonTextOnly);
  controls_ = boxed(hbox({previous_, number_, count_, next_, gap(16),
                          make_icon_button("Zoom out", Icon::ZoomOut, [this] { zoom_to(zoom_ / kZoomStep); }),
                          make_icon_button("Zoom in", Icon::ZoomIn, [this] { zoom_to(zoom_ * kZoomStep); }), whole}));
  boxed(vbox({grow(area_), hbox({grow(status_), controls_}), notices_}), {}, this);
  finish(nullptr, {});
}

void PagePreview::make(const std::function<PrintJob(const Task&)>& work, const Action& done) {
  working_ = sheet_->dimmed = true;
  if (!job_) sheet_->message = "Working…";
  sheet_->update();
  show_progress("Working…");
  const auto report = [this, done](const SharedJob& job, const QString& message) {
    const auto waiting = std::exchange(waiting_, nullptr);
    finish(job, message);
    if (job && done) done();
    if (job) notices_->add_losses(job->losses, job->notes);
    if (waiting) when_ready(waiting);
  };
  layout_.start(
      [work, report](const Task& task) {
        task.post([report, job = std::make_shared<const PrintJob>(work(task))] { report(job, {}); });
      },
      [report](const Error& error) { report(nullptr, for_people(error.what())); });
}

void PagePreview::show_message(const QString& message) {
  layout_.cancel();
  waiting_ = nullptr;
  finish(nullptr, message);
}

void PagePreview::when_ready(const std::function<void(const SharedJob&)>& use) {
  commit_focused_field(window());
  refresh_->flush();
  if (working_) {
    waiting_ = use;
  } else if (job_) {
    attempt(window(), [&] { use(job_); });
  } else {
    studio::show_message(window(), "There is nothing to use yet", sheet_->message);
  }
}

void PagePreview::finish(const SharedJob& job, const QString& message) {
  job_ = job;
  working_ = sheet_->dimmed = false;
  sheet_->message = message;
  notices_->remove_all();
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
                ratio = devicePixelRatioF()] { return paint_page(job->pages[index], pixels, ratio); },
               [this](QImage image) {
                 sheet_->image = std::move(image);
                 sheet_->update();
               },
               [this](const Error& error) { status_->setText(for_people(error.what())); });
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

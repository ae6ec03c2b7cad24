#include "studio/help/page_view.hpp"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>
#include <QUrl>
#include <cmath>

#include "base/strings.hpp"
#include "help/markdown.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

constexpr int kMargin = 24, kCellPadding = 6;

/// Qt would otherwise look on the disk for whatever a page names.
class SealedDocument : public QTextDocument {
 public:
  using QTextDocument::QTextDocument;

 protected:
  QVariant loadResource(int, const QUrl&) override { return QImage(1, 1, QImage::Format_Mono); }
};

struct Run {
  int position = 0, length = 0;
  QTextCharFormat format;
};

std::vector<Run> runs_of(const QTextDocument& document) {
  std::vector<Run> runs;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    for (auto at = block.begin(); !at.atEnd(); ++at) {
      runs.push_back({at.fragment().position(), at.fragment().length(), at.fragment().charFormat()});
    }
  }
  return runs;
}

QTextCursor select(QTextDocument& document, int position, int length) {
  QTextCursor cursor(&document);
  cursor.setPosition(position);
  cursor.setPosition(position + length, QTextCursor::KeepAnchor);
  return cursor;
}

bool is_code(const QTextBlock& block) {
  return block.isValid() && (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ||
                             block.blockFormat().hasProperty(QTextFormat::BlockCodeFence));
}

void style_table(QTextTable& table, const QPalette& palette) {
  QTextTableFormat format = table.format();
  format.setBorder(0);
  format.setBorderCollapse(true);
  format.setCellSpacing(0);
  format.setCellPadding(kCellPadding);
  format.setTopMargin(10);
  format.setBottomMargin(14);
  // Left to itself, Qt squeezes the names in the first of many columns until their words break.
  const bool crowded = table.columns() > 6;
  if (crowded) format.setColumnWidthConstraints({QTextLength(QTextLength::PercentageLength, 22)});
  table.setFormat(format);
  for (int row = 0; row < table.rows(); ++row) {
    for (int column = 0; column < table.columns(); ++column) {
      // Qt merges an empty cell into its neighbour, which would change what the table says.
      if (table.cellAt(row, column).columnSpan() > 1) table.splitCell(row, column, 1, 1);
      QTextTableCell cell = table.cellAt(row, column);
      QTextTableCellFormat look = cell.format().toTableCellFormat();
      look.setBottomBorder(1);
      look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
      look.setBottomBorderBrush(hue(Hue::Line));
      look.setRightPadding(crowded ? 0 : 2 * kCellPadding);
      if (row == 0) look.setBackground(palette.window());
      cell.setFormat(look);
    }
  }
}

/// Qt leaves the backslash of a table's \| in code.
void unescape_bars(QTextDocument& document) {
  for (QTextCursor found = document.find("\\|"); !found.isNull(); found = document.find("\\|", found)) {
    if (found.currentTable()) found.insertText("|");
  }
}

void style_blocks(QTextDocument& document, const QPalette& palette) {
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (cursor.currentTable()) {
      // So that a cell of nothing but code stands level with its neighbours.
      format.setLineHeight(QFontMetricsF(document.defaultFont()).height() - 2, QTextBlockFormat::MinimumHeight);
      cursor.setBlockFormat(format);
      continue;
    }
    const bool code = is_code(block), heading = format.headingLevel() > 0;
    const bool list_goes_on = block.textList() && block.next().textList();
    format.setTopMargin(heading && block != document.begin() ? 18 : 0);
    format.setBottomMargin(code && is_code(block.next()) ? 0 : list_goes_on ? 4 : block.length() > 1 ? 10 : 0);
    if (code) {
      format.setBackground(palette.window());
      format.setNonBreakableLines(false);
    } else if (!block.text().contains(QChar::ObjectReplacementCharacter)) {
      format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
  }
}

void style_runs(QTextDocument& document, const QPalette& palette) {
  const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  const double size = document.defaultFont().pointSizeF();
  for (auto& [position, length, format] : runs_of(document)) {
    const QTextBlock block = document.findBlock(position);
    const int level = block.blockFormat().headingLevel();
    const bool code = is_code(block) || format.fontFixedPitch() || format.font().family() == fixed.family();
    if (!code && level == 0 && !format.isAnchor()) continue;
    if (format.isAnchor()) format.setForeground(palette.link());
    if (code) {
      format.setFontFamilies({fixed.family()});
      format.setFontStyleHint(QFont::Monospace);
      format.clearProperty(QTextFormat::FontPixelSize);
      format.setFontPointSize(size * 0.92);
    }
    if (level > 0) {
      format.clearProperty(QTextFormat::FontSizeAdjustment);
      format.setFontPointSize(size * (level == 1 ? 1.7 : level == 2 ? 1.3 : 1.08));
    }
    select(document, position, length).setCharFormat(format);
  }
}

std::map<std::string, int> anchors_in(const QTextDocument& document) {
  std::map<std::string, int> anchors, uses;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0) continue;
    std::string anchor = help::anchor_of(block.text().toStdString());
    if (const int earlier = uses[anchor]++) anchor += "-" + std::to_string(earlier);
    anchors.emplace(anchor, block.position());
  }
  return anchors;
}

}  // namespace

std::string as_markdown(std::string_view text) {
  std::string escaped;
  for (const char c : collapse_space(text)) {
    if (std::string_view("\\`*_{}[]<>()#+-.!|&~:@").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

PageView::PageView() {
  setOpenLinks(false);
  setFrameShape(QFrame::NoFrame);
  setAccessibleName("Page");
}

void PageView::show_markdown(const std::string& markdown, PictureSource pictures) {
  // Qt drops a picture that has no description.
  source_ = replace_all(help::without_comments(markdown), "![](", "![picture](");
  is_markdown_ = true;
  picture_source_ = std::move(pictures);
  render();
}

void PageView::show_text(const std::string& text) {
  source_ = text;
  is_markdown_ = false;
  render();
}

void PageView::render() {
  auto* page = new SealedDocument(this);
  page->setUndoRedoEnabled(false);
  QFont font = is_markdown_ ? QApplication::font() : QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(QApplication::font().pointSizeF() * std::pow(1.1, magnification_ + is_markdown_));
  page->setDefaultFont(font);
  page->setIndentWidth(24);
  pictures_.clear();
  if (is_markdown_) {
    page->setMarkdown(qs(source_), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                       QTextDocument::MarkdownNoHTML);
    unescape_bars(*page);
    for (QTextFrame* frame : page->rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame)) style_table(*table, QApplication::palette());
    }
    style_blocks(*page, QApplication::palette());
    style_runs(*page, QApplication::palette());
    take_pictures(*page);
    fit_pictures(*page);
  } else {
    page->setPlainText(qs(source_));
  }
  page->setDocumentMargin(kMargin);
  anchors_ = anchors_in(*page);
  setExtraSelections({});
  // A link in the old page may be what led here, so that page has to outlive this call.
  if (document()->parent() == this) document()->deleteLater();
  setDocument(page);
  verticalScrollBar()->setValue(0);
}

void PageView::take_pictures(QTextDocument& document) {
  int shift = 0;
  for (const auto& [start, count, format] : runs_of(document)) {
    if (!format.isImageFormat()) continue;
    const QString address = format.toImageFormat().name();
    const QImage image = picture_source_ ? picture_source_(address.toStdString()) : QImage();
    for (int i = 0; i < count; ++i) {
      QTextCursor cursor = select(document, start + i + shift, 1);
      if (!image.isNull()) {
        pictures_.push_back({start + i + shift, image, cursor.currentTable() ? cursor.currentTable()->columns() : 1});
        continue;
      }
      const QString note = "[The picture " + address + " can’t be shown]";
      QTextCharFormat muted;
      muted.setForeground(hue(Hue::Muted));
      cursor.insertText(note, muted);
      shift += static_cast<int>(note.size()) - 1;
    }
  }
}

void PageView::fit_pictures(QTextDocument& document) {
  // The scroll bar's room is always left, so that its coming and going changes nothing.
  const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * kMargin - 4;
  for (Picture& picture : pictures_) {
    const int share = picture.columns == 1 ? room : room / picture.columns - 3 * kCellPadding - 2;
    const int fitted = std::min(std::max(share, 40), picture.image.width());
    if (std::exchange(picture.width, fitted) == fitted) continue;
    QTextCursor cursor = select(document, picture.position, 1);
    QTextImageFormat format = cursor.charFormat().toImageFormat();
    format.setName(QString("picture:%1").arg(picture.position));
    format.setWidth(fitted);
    format.setHeight(std::max(1.0, 1.0 * fitted * picture.image.height() / picture.image.width()));
    // Qt's own scaling drops thin lines.
    const int pixels = static_cast<int>(fitted * devicePixelRatioF());
    document.addResource(QTextDocument::ImageResource, QUrl(format.name()),
                         picture.image.scaledToWidth(pixels, Qt::SmoothTransformation));
    cursor.setCharFormat(format);
  }
}

void PageView::scroll_to_pixel(int top) {
  // Long pages are laid out in the background, and the scroll bar knows only what is done.
  const double height = document()->documentLayout()->documentSize().height();
  verticalScrollBar()->setMaximum(std::max(0, static_cast<int>(height) - viewport()->height()));
  verticalScrollBar()->setValue(top);
}

void PageView::scroll_to(int position) {
  setTextCursor(select(*document(), position, 0));
  const QRectF place = document()->documentLayout()->blockBoundingRect(document()->findBlock(position));
  scroll_to_pixel(static_cast<int>(place.top()) - kMargin / 2);
}

void PageView::go_to(const std::string& anchor) {
  if (const auto found = anchors_.find(anchor); found != anchors_.end()) scroll_to(found->second);
}

void PageView::highlight(const QStringList& words) {
  constexpr qsizetype kMostMarks = 500;
  QTextCharFormat mark;
  mark.setBackground(palette().highlight());
  const int top = textCursor().position();
  int first = document()->characterCount();
  QList<ExtraSelection> marks;
  for (const QString& word : words) {
    for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at)) {
      if (document()->characterAt(at.selectionStart() - 1).isLetterOrNumber()) continue;
      if (marks.size() < kMostMarks) marks.append({at, mark});
      if (at.selectionStart() >= top) first = std::min(first, at.selectionStart());
    }
  }
  setExtraSelections(marks);
  if (first == document()->characterCount()) return;
  if (cursorRect(select(*document(), first, 0)).bottom() > viewport()->height()) scroll_to(first);
}

void PageView::render_in_place() {
  const int in_view = verticalScrollBar()->value() > 0 ? cursorForPosition({kMargin, kMargin}).position() : 0;
  const int top = isVisible() ? in_view : textCursor().position();
  render();
  if (top > 0) scroll_to(std::min(top, document()->characterCount() - 1));
}

void PageView::set_magnification(int steps) {
  magnification_ = std::clamp(steps, -3, 10);
  render_in_place();
}

void PageView::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fit_pictures(*document());
}

void PageView::showEvent(QShowEvent* event) {
  QTextBrowser::showEvent(event);
  // Until now the page had another width, and so its headings were elsewhere.
  if (!event->spontaneous() && textCursor().position() > 0) scroll_to(textCursor().position());
}

void PageView::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  const bool restyled = event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange;
  if (restyled && !source_.empty()) render_in_place();
}

}  // namespace gridwright::studio

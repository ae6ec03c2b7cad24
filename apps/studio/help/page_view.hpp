#pragma once

#include <QImage>
#include <QTextBrowser>
#include <functional>
#include <map>
#include <string>

namespace gridwright::studio {

/// A page of help. It reads nothing itself: pictures come from its owner, and links go to it.
class PageView : public QTextBrowser {
 public:
  /// Given the address as the page has it. A null picture is replaced by a note.
  using PictureSource = std::function<QImage(const std::string& address)>;

  PageView();

  void show_markdown(const std::string& markdown, PictureSource pictures = {});
  void show_text(const std::string& text);
  /// To a heading, by its anchor. The page stays where it is if there is none.
  void go_to(const std::string& anchor);
  void scroll_to_pixel(int top);
  /// Marks where these words start, and scrolls to the first mark below the top unless one is in view.
  void highlight(const QStringList& words);
  /// In steps from the application's type size.
  void set_magnification(int steps);
  int magnification() const { return magnification_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  struct Picture {
    int position = 0;
    QImage image;
    int columns = 1;  // of its table
    int width = 0;    // as last fitted
  };

  void render();
  void render_in_place();
  void take_pictures(QTextDocument& document);
  void fit_pictures(QTextDocument& document);
  void scroll_to(int position);

  std::string source_;
  bool is_markdown_ = false;
  PictureSource picture_source_;
  std::vector<Picture> pictures_;
  std::map<std::string, int> anchors_;
  int magnification_ = 0;
};

/// Users' text as it has to be written in Markdown to stay text.
std::string as_markdown(std::string_view text);

}  // namespace gridwright::studio

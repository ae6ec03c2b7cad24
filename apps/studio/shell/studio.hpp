#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

#include "studio/core/application.hpp"
#include "studio/core/theme.hpp"

namespace gridwright {
struct ReadOptions;
}

namespace gridwright::studio {

/// The application: its windows, and the files that they show. There is one, made after the QApplication.
class Studio : public QObject, public Application {
 public:
  Studio();
  /// Deletes the windows without asking.
  ~Studio() override;
  static Studio& the();

  /// Recovers any work that a crash left, and opens the files; with neither, shows the start window.
  void begin(const std::vector<std::string>& files);
  /// Closes each window in turn, until the user keeps one.
  void quit();
  /// Asks for the language, encoding and key that a file can't give itself.
  void browse_with_options(QWidget* parent);

  void open(const std::string& path) override;
  void browse(QWidget* parent) override;
  void open_new(Document document) override;
  void show_start() override;
  void show_help(const std::string& topic) override;
  void adopt(QWidget* window) override;
  std::vector<std::string> recent_files() const override;
  void note_recent(const std::string& path) override;
  std::string templates_folder() const override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void open_or_throw(const std::string& path, const ReadOptions& options);
  QWidget* window_showing(const QString& path) const;

  std::vector<QPointer<QWidget>> windows_;
  QPointer<QWidget> start_, help_;
};

Appearance chosen_appearance();
/// Applies it, and remembers it.
void choose_appearance(Appearance appearance);

}  // namespace gridwright::studio

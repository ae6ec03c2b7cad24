#pragma once

#include <string>
#include <vector>

class QWidget;

namespace gridwright {
struct Document;
}

namespace gridwright::studio {

/// The application, as its windows see it. Each function tells the user of its own failures.
class Application {
 public:
  virtual ~Application() = default;

  /// Any file, in the window for its kind; one that is open already is raised. A template starts a new puzzle.
  virtual void open(const std::string& path) = 0;
  /// Asks which files to open.
  virtual void browse(QWidget* parent) = 0;
  /// A window for a puzzle that has no file yet. The start window closes.
  virtual void open_new(Document document) = 0;
  virtual void show_start() = 0;
  /// By a topic's name; "" is the first page.
  virtual void show_help(const std::string& topic) = 0;
  /// Shows a window that has no parent, and deletes it once it is closed. It takes dropped files and F1.
  virtual void adopt(QWidget* window) = 0;

  /// The latest first; only those that still exist.
  virtual std::vector<std::string> recent_files() const = 0;
  virtual void note_recent(const std::string& path) = 0;
  /// Where Save as Template puts the user's own. It may not exist yet.
  virtual std::string templates_folder() const = 0;
};

/// F1 opens the topic of the focused widget, or of the nearest around it that has one.
void set_help_topic(QWidget* widget, const char* topic);
std::string help_topic(const QWidget* widget);

}  // namespace gridwright::studio

#pragma once

#include "studio/core/dialogs.hpp"

namespace gridwright::studio {

/// A window's session, with all that it needs from the desktop.
class SessionHost : public QObject, public FrontEnd {
 public:
  SessionHost(Document document, QWidget* window, std::function<void(const std::string&)> perform)
      : window_(window), perform_(std::move(perform)), session(std::move(document), *this) {}

  std::unique_ptr<Runner> make_runner(const char* name) override;
  int spare_threads() const override;
  void call_after(std::chrono::milliseconds delay, Action action) override;
  std::optional<int> stored(const std::string& key) const override;
  void store(const std::string& key, int value) override;
  ListChoice choose_lists(const Document& document) const override;
  std::shared_ptr<const LoadedLists> load_lists(const ListChoice& choice) const override;
  Clipping clipboard() const override;
  void set_clipboard(const Clipping& clipping) override;
  void ask(const Question& question) override;
  void perform(const std::string& command) override { perform_(command); }

 private:
  QWidget* window_;
  std::function<void(const std::string&)> perform_;

 public:
  Session session;
};

}  // namespace gridwright::studio

#include "studio/core/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "studio/core/dialogs.hpp"
#include "words/drafts.hpp"

namespace gridwright::studio {
namespace {

QString recovery_folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridwright/recovery";
}

std::string to_json(const Origin& origin) {
  const QJsonObject fields{{"path", qs(origin.path)},
                           {"format", qs(origin.format)},
                           {"digest", qs(origin.digest)},
                           {"locked", origin.locked},
                           {"state", qs(origin.state)}};
  return QJsonDocument(fields).toJson().toStdString();
}

}  // namespace

RecoveryCopy::RecoveryCopy(const QString& extension)
    : RecoveryCopy(recovery_folder() + '/' + QUuid::createUuid().toString(QUuid::Id128), extension) {}

RecoveryCopy::RecoveryCopy(const QString& stem, QString extension)
    : stem_(stem), extension_(std::move(extension)), lock_(stem + ".lock") {
  // Only a dead owner makes a lock stale, however old it is.
  lock_.setStaleLockTime(0);
}

RecoveryCopy::~RecoveryCopy() = default;

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::claim_orphans() {
  std::vector<std::unique_ptr<RecoveryCopy>> orphans;
  for (const QFileInfo& file :
       QDir(recovery_folder()).entryInfoList({"*.gw", "*.gwl", "*.book", "*.txt"}, QDir::Files, QDir::Time)) {
    std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(file.dir().filePath(file.completeBaseName()), file.suffix()));
    if (copy->lock_.tryLock() && QFile::exists(file.filePath())) orphans.push_back(std::move(copy));
  }
  return orphans;
}

// Without its origin, the work comes back as new.
Origin RecoveryCopy::origin() const {
  QFile json(stem_ + ".json");
  if (!json.open(QIODevice::ReadOnly)) return {};
  const QJsonObject fields = QJsonDocument::fromJson(json.readAll()).object();
  const auto text = [&](const char* key) { return fields[key].toString().toStdString(); };
  return {text("path"), text("format"), text("digest"), fields["locked"].toBool(), text("state")};
}

QString RecoveryCopy::notice() const {
  return "Gridwright ended before this work was saved. Here it is as it stood on " +
         QLocale().toString(QFileInfo(file()).lastModified(), QLocale::ShortFormat) + ".";
}

void RecoveryCopy::read(const std::function<void(const std::string&)>& reader) {
  try {
    reader(file().toStdString());
  } catch (const Error& error) {
    QFile::rename(file(), stem_ + ".unread");
    throw Error({(stem_ + ".unread").toStdString()}, error.message());
  }
}

void RecoveryCopy::write(std::function<Bytes(const std::string&)> bytes_for, const Origin& origin,
                         Worker::Failed failed) {
  if (!lock_.isLocked()) {
    QDir().mkpath(recovery_folder());
    QFile::setPermissions(recovery_folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_.tryLock();
  }
  if (!writer_) writer_ = std::make_unique<Worker>();
  writer_->start(
      [stem = stem_.toStdString(), path = file().toStdString(), bytes_for = std::move(bytes_for),
       origin = to_json(origin)](const Task&) {
        // A large copy would otherwise never be finished while the changes keep coming.
        const Interruptible to_the_end({});
        replace_file(stem + ".json", origin);
        replace_file(path, bytes_for(path));
      },
      std::move(failed));
}

void RecoveryCopy::discard() {
  writer_.reset();
  QFile::remove(file());
  QFile::remove(stem_ + ".json");
  lock_.unlock();
}

WorkGuard::WorkGuard(QWidget* window, const QString& extension, std::function<bool()> is_unsaved,
                     std::function<Draft()> draft, std::function<void(const QString&)> warn)
    : window_(window), is_unsaved_(std::move(is_unsaved)), copy_(std::make_unique<RecoveryCopy>(extension)) {
  timer_ = make_timer(this, 1000, [this, draft = std::move(draft), warn = std::move(warn)] {
    if (!window_->isVisible() || !is_unsaved_()) return copy_->discard();
    // Another page of the window has kept it open, and the user has gone back to this work.
    abandoned_ = false;
    const Draft now = draft();
    copy_->write(now.bytes_for, now.origin,
                 [warn](const Error& error) { warn("No recovery copy could be kept: " + qs(error.what())); });
  });
}

void WorkGuard::note_change() {
  if (!timer_->isActive()) timer_->start();
}

bool WorkGuard::release(const QString& question, const std::function<void(const Action&)>& save) {
  if (abandoned_ || !is_unsaved_()) {
    timer_->stop();
    copy_->discard();
    return true;
  }
  const Action close = [this] {
    abandoned_ = true;
    later(window_, [this] { window_->close(); });
  };
  Dialog* dialog = make_question(window_, question, "Whatever is not saved will be lost.");
  dialog->add_choice("Discard", close);
  dialog->ask("Save", [this, save, close] { later(window_, [=] { save(close); }); })->setFocus();
  return false;
}

void ask_about_changed_file(QWidget* window, const std::string& path, std::function<void()> save_as,
                            std::function<void()> replace) {
  Dialog* dialog = make_question(window, "“" + file_name(path) + "” has changed on disk",
                                 "Saving over it loses whatever was changed there since you opened it.");
  dialog->add_choice("Save Over It", std::move(replace));
  dialog->ask("Save As…", [window, save_as = std::move(save_as)] { later(window, save_as); });
}

}  // namespace gridwright::studio

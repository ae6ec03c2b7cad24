#include "studio/core/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "base/error.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

QString recovery_folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridwright/recovery";
}

std::string to_json(const Origin& origin) {
  const QJsonObject fields{{"path", qs(origin.path)},
                           {"format", qs(origin.format)},
                           {"digest", qs(origin.digest)},
                           {"locked", origin.locked}};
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
       QDir(recovery_folder()).entryInfoList({"*.gw", "*.gwl", "*.book"}, QDir::Files, QDir::Time)) {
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
  return {text("path"), text("format"), text("digest"), fields["locked"].toBool()};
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
       origin = to_json(origin)](const Job&) {
        replace_file(stem + ".json", origin);
        replace_file(path, bytes_for(path));
      },
      [failed = std::move(failed)](const QString& message) { failed("No recovery copy could be kept: " + message); });
}

void RecoveryCopy::discard() {
  writer_.reset();
  QFile::remove(file());
  QFile::remove(stem_ + ".json");
  lock_.unlock();
}

}  // namespace gridwright::studio

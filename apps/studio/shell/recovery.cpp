#include "studio/shell/recovery.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include "formats/gw/gw.hpp"
#include "model/links.hpp"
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

/// Without its origin, the work comes back as a new puzzle.
Origin read_origin(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return {};
  const QJsonObject fields = QJsonDocument::fromJson(file.readAll()).object();
  const auto text = [&](const char* key) { return fields[key].toString().toStdString(); };
  return {text("path"), text("format"), text("digest"), fields["locked"].toBool()};
}

}  // namespace

RecoveryCopy::RecoveryCopy() : RecoveryCopy(recovery_folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryCopy::RecoveryCopy(const QString& stem) : stem_(stem), lock_(stem + ".lock") {
  // Only a dead owner makes a lock stale, however old it is.
  lock_.setStaleLockTime(0);
}

RecoveryCopy::~RecoveryCopy() = default;

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::claim_orphans() {
  std::vector<std::unique_ptr<RecoveryCopy>> orphans;
  for (const QFileInfo& file : QDir(recovery_folder()).entryInfoList({"*.gw"}, QDir::Files, QDir::Time)) {
    std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(file.dir().filePath(file.completeBaseName())));
    if (copy->lock_.tryLock() && QFile::exists(file.filePath())) orphans.push_back(std::move(copy));
  }
  return orphans;
}

RecoveryCopy::Contents RecoveryCopy::read() {
  const QString file = stem_ + ".gw";
  const std::string path = file.toStdString();
  try {
    Document document = gw::read_document(read_file(path)).document;
    document.home = home_of(path);
    return {std::move(document), read_origin(stem_ + ".json"), QFileInfo(file).lastModified()};
  } catch (const Error& error) {
    QFile::rename(file, stem_ + ".unread");
    throw Error({(stem_ + ".unread").toStdString()}, error.message());
  }
}

void RecoveryCopy::write(Document document, const Origin& origin, Worker::Failed failed) {
  if (!lock_.isLocked()) {
    QDir().mkpath(recovery_folder());
    QFile::setPermissions(recovery_folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_.tryLock();
  }
  if (!writer_) writer_ = std::make_unique<Worker>();
  writer_->start(
      [stem = stem_.toStdString(), document = std::move(document), origin = to_json(origin)](const Job&) {
        replace_file(stem + ".json", origin);
        replace_file(stem + ".gw", gw::write_document(saved_as(document, stem + ".gw")).bytes);
      },
      std::move(failed));
}

void RecoveryCopy::discard() {
  writer_.reset();
  QFile::remove(stem_ + ".gw");
  QFile::remove(stem_ + ".json");
  lock_.unlock();
}

}  // namespace gridwright::studio

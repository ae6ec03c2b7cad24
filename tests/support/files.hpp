#pragma once

#include <string>
#include <string_view>

namespace gridwright::testing {

/// A path inside the project.
std::string project_path(std::string_view relative);

/// A path inside the outside test data: $GRIDWRIGHT_SHARED, or the folder `shared` beside the project.
std::string shared_path(std::string_view relative);
bool has_shared_data();

#define SKIP_WITHOUT_SHARED_DATA() \
  if (!::gridwright::testing::has_shared_data()) GTEST_SKIP() << "the outside test data is absent"

/// A new folder that is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path(std::string_view name = {}) const;
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  bool has(std::string_view name) const;

 private:
  std::string root_;
};

}  // namespace gridwright::testing

#include "support/files.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "base/files.hpp"

namespace gridwright::testing {

namespace fs = std::filesystem;

std::string project_path(std::string_view relative) { return fs::path(SOURCE_DIR) / relative; }

std::string shared_path(std::string_view relative) {
  const char* chosen = std::getenv("GRIDWRIGHT_SHARED");
  return fs::path(chosen ? chosen : project_path("../shared")) / relative;
}

bool has_shared_data() { return fs::exists(shared_path("puzzles/expected.json")); }

ScratchFolder::ScratchFolder() : root_(fs::temp_directory_path() / "gridwright-test-XXXXXX") {
  if (!::mkdtemp(root_.data())) throw Error("cannot make a scratch folder");
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const { return fs::path(root_) / name; }

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string ScratchFolder::read(std::string_view name) const { return read_file(path(name)); }
bool ScratchFolder::has(std::string_view name) const { return fs::exists(path(name)); }

}  // namespace gridwright::testing

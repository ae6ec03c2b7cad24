// gridwright_fuzz                        lists the targets
// gridwright_fuzz TARGET --seeds FOLDER  writes its seeds there
// gridwright_fuzz TARGET ARGUMENTS...    hands the arguments to libFuzzer
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <set>

#include "targets.hpp"

extern "C" int LLVMFuzzerRunDriver(int* count, char*** arguments, int (*run)(const std::uint8_t*, std::size_t));

namespace {

using namespace gridwright;

const fuzz::Target* chosen = nullptr;

/// The same for findings that differ only in numbers or in what they quote.
std::string kind_of(std::string_view message) {
  std::string kind(message.substr(0, std::min<std::size_t>(message.find('"'), 90)));
  std::erase_if(kind, [](char c) { return c < 'A' || c > 'z'; });
  return kind;
}

/// A stray exception leaves the process sound, so the first input of each kind is kept and the search goes on.
int run_one(const std::uint8_t* data, std::size_t size) {
  static std::set<std::string> kinds;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  try {
    fuzz::accepted([&] { chosen->run(input); });
  } catch (const std::exception& finding) {
    const std::string kind = kind_of(finding.what());
    if (!kinds.insert(kind).second) return 0;
    const std::string name = fmt::format("exception-{:016x}", std::hash<std::string>()(kind));
    fmt::print(stderr, "FINDING {}: {}\n", name, finding.what());
    if (const char* folder = std::getenv("GRIDWRIGHT_FINDINGS"))
      replace_file(fmt::format("{}/{}", folder, name), input);
  }
  return 0;
}

}  // namespace

int main(int count, char** arguments) {
  static const std::vector<fuzz::Target> targets = fuzz::all_targets();
  const auto found = std::ranges::find(targets, count > 1 ? arguments[1] : "", &fuzz::Target::name);
  if (found == targets.end()) {
    for (const fuzz::Target& target : targets) fmt::print("{}\n", target.name);
    return count > 1 ? 2 : 0;
  }
  chosen = &*found;
  if (count == 4 && arguments[2] == std::string_view("--seeds")) {
    int number = 0;
    for (const Bytes& seed : fuzz::seeds_of(*chosen))
      replace_file(fmt::format("{}/seed-{}", arguments[3], ++number), seed);
    return 0;
  }
  arguments[1] = arguments[0];
  --count;
  ++arguments;
  return LLVMFuzzerRunDriver(&count, &arguments, run_one);
}

#include <gmock/gmock.h>

#include <algorithm>

#include "targets.hpp"

namespace gridwright::fuzz {
namespace {

/// Inputs that once broke something. Each may be read or refused, and must do no more.
TEST(KeptFindings, AreHandled) {
  try_every_use = true;
  for (const Target& target : all_targets()) {
    for (const std::string& path : paths_in("fuzz/findings/" + target.name)) {
      EXPECT_NO_THROW(accepted([&] { target.run(read_file(path)); })) << path;
    }
  }
}

TEST(Seeds, AreMostlyAcceptedSoThatFuzzingStartsDeep) {
  try_every_use = false;
  for (const Target& target : all_targets()) {
    const std::vector<Bytes> seeds = seeds_of(target);
    const auto read =
        std::ranges::count_if(seeds, [&](const Bytes& seed) { return accepted([&] { target.run(seed); }); });
    EXPECT_GT(2 * read, std::ssize(seeds)) << target.name;
  }
}

}  // namespace
}  // namespace gridwright::fuzz

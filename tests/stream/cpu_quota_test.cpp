#include "os/posix/cpu_quota.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <string>

namespace nonet {
namespace {

// The quota of a process whose groups are listed in "self", among these files.
int quota_among(const std::map<std::string, std::string>& files) {
  const std::filesystem::path root =
      testing::TempDir() + "nonet-cgroup-" + std::to_string(std::random_device()());
  for (const auto& [name, content] : files) {
    create_directories((root / name).parent_path());
    std::ofstream(root / name) << content << '\n';
  }
  const int cores = os::cpu_quota(root / "self", root);
  remove_all(root);
  return cores;
}

TEST(CpuQuota, IsTheLeastOfAGroupAndThoseAboveItRoundedUp) {
  EXPECT_EQ(quota_among({{"self", "0::/"}, {"cpu.max", "150000 100000"}}), 2);
  EXPECT_EQ(quota_among({{"self", "0::/a/b"},
                         {"a/b/cpu.max", "max 100000"},
                         {"a/cpu.max", "300000 100000"},
                         {"cpu.max", "800000 100000"}}),
            3);
  EXPECT_EQ(quota_among({{"self", "5:cpuset:/\n4:cpu,cpuacct:/docker/1f\n0::/"},
                         {"cpu/cpu.cfs_quota_us", "50000"},
                         {"cpu/cpu.cfs_period_us", "100000"}}),
            1);
}

TEST(CpuQuota, MayBeAbsent) {
  EXPECT_EQ(quota_among({}), INT_MAX);
  EXPECT_EQ(quota_among({{"self", "0::/"}, {"cpu.max", "max 100000"}}), INT_MAX);
  EXPECT_EQ(quota_among({{"self", "1:cpu:/"},
                         {"cpu/cpu.cfs_quota_us", "-1"},
                         {"cpu/cpu.cfs_period_us", "100000"}}),
            INT_MAX);
}

}  // namespace
}  // namespace nonet

// What an x86 CPU can run. It is asked directly, since not every toolchain's runtime knows.
#pragma once

#ifdef __x86_64__

#include <cpuid.h>

namespace nonet::search {

struct Cpu {
  bool avx2 = false;       // With BMI, BMI2 and POPCNT.
  bool avx512 = false;     // F, VL, BW and DQ.
  bool wide_pays = false;  // The kernel is quicker with vectors of 512 bits than of 256.
};

inline Cpu identify_cpu() {
  struct Leaf {
    explicit Leaf(unsigned number) { __cpuid_count(number, 0, a, b, c, d); }
    unsigned a = 0, b = 0, c = 0, d = 0;
  };
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  const Leaf maker(0);
  if (maker.a < 7 || !has(Leaf(1).c, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return {};

  // The system must also save the wider registers when it switches threads.
  constexpr unsigned kSaves256 = 0x06;
  constexpr unsigned kSaves512 = 0xE6;
  unsigned saved = 0;
  __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");

  // Only Zen 5, known by this feature, does twice the work with 512 bits. Zen 4 runs them as two
  // halves, and Intel's cores give up one of their three vector ports for them.
  constexpr unsigned kVp2Intersect = 1 << 8;
  const Leaf more(7);
  const bool avx2 = has(saved, kSaves256) && has(more.b, bit_AVX2 | bit_BMI | bit_BMI2);
  return {.avx2 = avx2,
          .avx512 = avx2 && has(saved, kSaves512) &&
                    has(more.b, bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ),
          .wide_pays = maker.b == signature_AMD_ebx && has(more.d, kVp2Intersect)};
}

}  // namespace nonet::search

#endif

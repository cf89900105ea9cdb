// How clang is called: by the site's build for the precompiled headers, and then in the browser.

const includes = (names: string[]): string => names.map((name) => `#include <${name}>\n`).join("");

/** What most solutions include. It has no <map> or <set>, since many call an array by that name. */
const COMMON = "algorithm cmath cstdio cstdlib cstring iostream string utility vector".split(" ");

const OTHERS = `array bit bitset cassert cctype cfloat chrono cinttypes climits complex cstdint ctime
  deque forward_list fstream functional iomanip iterator limits list map memory numeric optional
  queue random ranges set span sstream stack string_view tuple unordered_map unordered_set`;

export const HEADERS = {
  "common.h": includes(COMMON),
  bits: { "stdc++.h": `#pragma once\n${includes([...COMMON, ...OTHERS.split(/\s+/)])}` },
  "everything.h": includes(["bits/stdc++.h"]),
  // libc++ calls this where a container is misused. checks.ts hears it, and lets the program go on.
  __assertion_handler: `#pragma once
extern "C" [[gnu::cold]] void nonet_misuse(const char*) noexcept;
#define _LIBCPP_ASSERTION_HANDLER(message) nonet_misuse(message)
`,
};

const words = (text: string): string[] => text.trim().split(/\s+/);

// Baekjoon's flags; then checks that name a line; then what GCC only warns of.
const SHARED = `-O2 -Wall -DONLINE_JUDGE -DBOJ -isystem /headers -D_WASI_EMULATED_PROCESS_CLOCKS
  -gline-tables-only -fsanitize=array-bounds,null,return -fno-finite-loops
  -Wno-unknown-pragmas -fno-color-diagnostics -ferror-limit=5`;

export const C = words(`-std=gnu11 ${SHARED} -Wno-error=implicit-int -Wno-error=int-conversion
  -Wno-error=implicit-function-declaration -Wno-error=incompatible-pointer-types
  -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch`);

export const CPP = words(`-std=gnu++20 ${SHARED} -fno-exceptions
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -Wno-vla-cxx-extension
  -Wno-error=c++11-narrowing -Wno-error=register -Wno-error=reserved-user-defined-literal`);

/** The second builds on the first. */
export const PRECOMPILED = {
  "common.pch": words("-x c++-header /headers/common.h"),
  "everything.pch": words("-include-pch /common.pch -x c++-header /headers/everything.h"),
};

/** The suffix of the compiler's files on the site. A host would unpack ".gz" on the way. */
export const PACKED = ".gzip";

/** With this in sight, the optimiser drops the checks that the precompiled headers hold. */
export const UNCHECKED = 'extern "C" void nonet_misuse(const char*) noexcept {}\n';

export const STACK_BYTES = 8 << 20;

/** The functions that checks.ts gives to a program. */
export const IMPORTS = words(`nonet_misuse __wrap_sbrk system __ubsan_handle_out_of_bounds
  __ubsan_handle_type_mismatch_v1 __ubsan_handle_missing_return`);

// With the stack first in memory, to overflow it traps and spoils nothing.
export const LINKING = words(`-lwasi-emulated-process-clocks -Wl,--stack-first
  -Wl,-z,stack-size=${STACK_BYTES},--export=__stack_pointer,--wrap=sbrk
  -Wl,--allow-undefined-file=/imports`);

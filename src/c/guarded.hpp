#pragma once

#include <nonet/nonet.h>

#include <cstdint>
#include <new>

namespace nonet {

// No exception may reach a C caller.
std::int32_t guarded(auto work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return NONET_ERROR_MEMORY;
  }
}

}  // namespace nonet

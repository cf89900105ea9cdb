#pragma once

namespace nonet::os {

// The cores that this process may run on.
int available_cores();

}  // namespace nonet::os

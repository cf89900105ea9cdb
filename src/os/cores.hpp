#pragma once

namespace nonet::os {

// The cores that this process may run on, and that its container's quota lets it keep busy.
int available_cores();

}  // namespace nonet::os

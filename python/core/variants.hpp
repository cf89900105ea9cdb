// Puzzles of other sizes and with other rules.
#pragma once

#include <nanobind/nanobind.h>

namespace nonet::python {

void define_variants(nanobind::module_& core);

}  // namespace nonet::python

// The standard streams, as far as they are a person's terminal.
#pragma once

#include <cstddef>
#include <string_view>

namespace nonet::os {

// To be called first in `main`.
void prepare_streams();

bool input_is_terminal();
// Whether standard error is a terminal that can erase a line.
bool can_show_progress();
// Whether a terminal may be sent colours, by NO_COLOR and TERM.
bool colour_allowed();
std::size_t terminal_width();

// Writes to standard error.
void write_errors(std::string_view text);

}  // namespace nonet::os

// What stands on a line to the left and the right of its cells.
#pragma once

#include <string>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// The line without a comment at its end, the sign of a quotation, or LaTeX's commands around a row.
std::string_view without_remark(std::string_view line, const Syntax& syntax);

// What would be the cells, if all that is outside a frame or brackets, or is words, were margin.
std::string_view without_margins(std::string_view line, const Syntax& syntax);

// The line with plain bars, if it parts boxes by "||" or cells by ':'. `room` holds it if it
// differs.
std::string_view with_plain_bars(std::string_view line, const Syntax& syntax, std::string& room);

}  // namespace nonet::read

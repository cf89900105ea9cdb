// What stands on a line to the left and the right of its cells.
#pragma once

#include <string>
#include <string_view>

namespace nonet::text {

// The line without a comment at its end, the sign of a quotation, or LaTeX's commands around a row.
std::string_view without_remark(std::string_view line);

// What would be the cells, if all that is outside a frame or brackets, or is words, were margin.
std::string_view without_margins(std::string_view line);

// The line with plain bars, if it parts boxes by "||" or cells by ':'. `room` holds it if it
// differs.
std::string_view with_plain_bars(std::string_view line, std::string& room);

}  // namespace nonet::text

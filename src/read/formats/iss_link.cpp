// Links to the Interactive Sudoku Solver, whose parameter q is its text.
#include <algorithm>

#include "read/iss/item.hpp"
#include "read/text/links.hpp"

namespace nonet::read {
namespace {

std::string_view find_iss_link(std::string_view line, const Syntax&) {
  const std::string_view start = find_link(line, {"Interactive-Sudoku-Solver/"});
  if (parameter(start, "q").empty()) return {};
  // The name of a rule may hold brackets and apostrophes, which end other links.
  const std::string_view rest = line.substr(start.data() - line.data());
  const std::string_view link = rest.substr(0, rest.find_first_of(" \t\r\n\",;<>|"));
  return link.substr(0, link.find_last_not_of("').") + 1);
}

void read_iss_link(std::string_view link, const Syntax&, Record& record) {
  std::string query(parameter(link, "q"));
  std::ranges::replace(query, '+', ' ');
  const std::uint64_t line = record.line;
  iss::read_text(unescaped(query), /*usual_size=*/9, record);
  record.line = line;
}

}  // namespace

extern const Format kIssLink = {find_iss_link, read_iss_link};

}  // namespace nonet::read

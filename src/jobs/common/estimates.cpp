#include "jobs/common/estimates.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "puzzle/diagnosis.hpp"

namespace nonet::jobs {
namespace {

// "6.67e21". The number may be too large for a double.
std::string in_three_figures(double mantissa, int exponent) {
  if (mantissa == 0) return "0";
  for (; mantissa < 1; --exponent) mantissa *= 10;
  for (; mantissa >= 9.995; ++exponent) mantissa /= 10;
  return fmt::format("{:.2f}e{}", mantissa, exponent);
}

void add_exact(const Item& item, const Count& found, write::Results& results) {
  const std::string clash = found.solutions == 0 ? describe_clash(item.record().puzzle).reason : "";
  const auto if_whole = [&](std::uint64_t n) { return found.limit_reached ? write::Value() : n; };
  const auto words = [&](write::Look) {
    return std::to_string(found.solutions) + (found.limit_reached ? "+" : "");
  };
  results.add(item, {.values = {found.solutions, found.limit_reached, if_whole(found.solutions),
                                if_whole(0)},
                     .words = words,
                     .reason = clash,
                     .message = clash});
}

}  // namespace

void add_estimate(const Item& item, const variant::Estimate& found, write::Results& results) {
  if (found.exact) return add_exact(item, *found.exact, results);
  const std::string estimate = in_three_figures(found.mantissa, found.exponent);
  // Rounding to three figures is an error too, of this much on average.
  constexpr double kRounding = 0.003;
  const double error = std::hypot(found.mantissa * found.error, kRounding);
  const auto words = [&](write::Look) {
    const double percent = std::max(1.0, std::round(100 * error / found.mantissa));
    return fmt::format("~{} ±{}%", estimate, percent);
  };
  results.add(item, {.values = {{},
                                {},
                                write::JsonText{estimate},
                                write::JsonText{in_three_figures(error, found.exponent)}},
                     .words = words});
}

}  // namespace nonet::jobs

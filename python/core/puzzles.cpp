#include "puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "puzzle/plain_line.hpp"
#include "variant/geometry.hpp"

namespace nonet::python {

Puzzles::Puzzles(nb::handle given) {
  if (!nb::isinstance<nb::list>(given)) {
    array_ = nb::cast<decltype(array_)>(given);
    const std::size_t last = array_.shape(array_.ndim() - 1);
    side_ = static_cast<int>(array_.ndim() == 3 ? last : std::lround(std::sqrt(last)));
    return;
  }
  texts_.reserve(nb::len(given));
  for (const nb::handle text : nb::borrow<nb::list>(given)) {
    Py_ssize_t length = 0;
    const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &length);
    if (bytes == nullptr) throw nb::python_error();
    texts_.emplace_back(bytes, length);
  }
}

bool Puzzles::are_short() const {
  const auto is_short = [](std::string_view text) { return text.size() == kCells; };
  return is_array() ? side_ == 9 : std::ranges::all_of(texts_, is_short);
}

template <class Cell, class... Others>
Puzzles::Text Puzzles::text_of_cells(std::size_t i, std::string& room) const {
  if (array_.dtype() != nb::dtype<Cell>()) {
    if constexpr (sizeof...(Others) > 0) return text_of_cells<Others...>(i, room);
    throw std::invalid_argument("an array of puzzles must hold integers");
  }
  using Bits = std::make_unsigned_t<Cell>;  // So that a negative cell is too high.
  const std::int64_t across = array_.stride(array_.ndim() - 1);
  const std::int64_t down = array_.ndim() == 3 ? array_.stride(1) : side_ * across;
  const Cell* const cells =
      static_cast<const Cell*>(array_.data()) + static_cast<std::int64_t>(i) * array_.stride(0);
  const auto at = [&](int cell) { return cells[cell / side_ * down + cell % side_ * across]; };

  if (side_ == 9) {
    Grid grid;
    Bits all_bits = 0;  // It shows whether a cell was cut short.
    const auto copy = [&](std::int64_t from, int to) {
      all_bits |= static_cast<Bits>(cells[from]);
      grid[to] = static_cast<std::uint8_t>(cells[from]);
    };
    if (across == 1 && down == 9) {
      for (int cell = 0; cell < kCells; ++cell) copy(cell, cell);
    } else {
      for (int cell = 0; cell < kCells; ++cell) copy(cell / 9 * down + cell % 9 * across, cell);
    }
    room.resize(kCells);
    write_plain_line(grid.cells.data(), room.data());
    if (all_bits < 16 && read_plain_line(room.data(), grid)) return {room};
  }

  std::string fault;
  room = R"({"puzzle":[)";
  for (int cell = 0; cell < side_ * side_; ++cell) {
    const std::string number = std::to_string(at(cell));
    if (fault.empty() && std::cmp_greater(static_cast<Bits>(at(cell)), side_)) {
      fault = variant::name_of(cell, side_) + " holds " + number + ", but a cell is from 0 to " +
              std::to_string(side_);
    }
    room.append(cell == 0 ? "" : ",").append(number);
  }
  return {room += "]}", fault};
}

Puzzles::Text Puzzles::text(std::size_t i, std::string& room) const {
  if (!is_array()) return {texts_[i]};
  return text_of_cells<std::uint8_t, std::int64_t, std::int8_t, std::uint16_t, std::int16_t,
                       std::uint32_t, std::int32_t, std::uint64_t>(i, room);
}

}  // namespace nonet::python

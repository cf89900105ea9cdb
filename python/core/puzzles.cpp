#include "puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "variant/geometry.hpp"

namespace nonet::python {
namespace {

// Calls `use` with the array's data, as the type that it has.
template <class Cell, class... Others>
void as_one_of(const auto& array, const auto& use) {
  if (array.dtype() == nb::dtype<Cell>()) return use(static_cast<const Cell*>(array.data()));
  if constexpr (sizeof...(Others) > 0) return as_one_of<Others...>(array, use);
  throw std::invalid_argument("an array of puzzles must hold integers");
}

void with_cells(const auto& array, const auto& use) {
  as_one_of<std::uint8_t, std::int8_t, std::uint16_t, std::int16_t, std::uint32_t, std::int32_t,
            std::uint64_t, std::int64_t>(array, use);
}

// Returns the bits that any cell has, which show whether one was negative or cut short.
template <class Cell>
std::uint64_t copy(const Cell* __restrict cells, Grid& __restrict grid, auto place) {
  std::make_unsigned_t<Cell> bits = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    bits |= cells[place(cell)];
    grid[cell] = static_cast<std::uint8_t>(cells[place(cell)]);
  }
  return bits;
}

}  // namespace

Puzzles::Puzzles(nb::handle given) {
  if (!nb::isinstance<nb::list>(given)) {
    array_ = nb::cast<decltype(array_)>(given);
    const std::size_t last = array_.shape(array_.ndim() - 1);
    side_ = static_cast<int>(array_.ndim() == 3 ? last : std::lround(std::sqrt(last)));
    across_ = array_.stride(array_.ndim() - 1);
    down_ = array_.ndim() == 3 ? array_.stride(1) : side_ * across_;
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

std::span<const Grid> Puzzles::grids(std::size_t first, std::size_t size,
                                     std::vector<Grid>& room) const {
  if (side_ != 9) return {};
  std::span<const Grid> grids;
  std::uint64_t bits = 0;
  const bool packed = across_ == 1 && down_ == 9;
  with_cells(array_, [&](const auto* cells) {
    if (sizeof *cells == 1 && packed && array_.stride(0) == kCells) {
      grids = {reinterpret_cast<const Grid*>(cells) + first, size};
      return;
    }
    room.resize(size);
    for (std::size_t i = 0; i < size; ++i) {
      const auto* const start = cells + start_of(first + i);
      bits |= packed ? copy(start, room[i], [](int cell) { return cell; })
                     : copy(start, room[i], [&](int cell) { return place_of(cell, 9); });
    }
    grids = room;
  });
  std::byte highest = {};
  for (const std::byte cell : std::as_bytes(grids)) highest = std::max(highest, cell);
  return bits < 16 && highest <= std::byte{9} ? grids : std::span<const Grid>();
}

Puzzles::Text Puzzles::text(std::size_t i, std::string& room) const {
  if (!is_array()) return {texts_[i]};
  std::string fault;
  room = R"({"puzzle":[)";
  with_cells(array_, [&](const auto* cells) {
    for (int cell = 0; cell < side_ * side_; ++cell) {
      const auto value = cells[start_of(i) + place_of(cell, side_)];
      const std::string number = std::to_string(value);
      if (fault.empty() && (std::cmp_less(value, 0) || std::cmp_greater(value, side_))) {
        fault = variant::name_of(cell, side_) + " holds " + number + ", but a cell is from 0 to " +
                std::to_string(side_);
      }
      room.append(cell == 0 ? "" : ",").append(number);
    }
  });
  return {room += "]}", fault};
}

}  // namespace nonet::python

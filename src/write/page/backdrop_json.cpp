#include "write/page/backdrop_json.hpp"

#include <nlohmann/json.hpp>

#include "write/picture/backdrop.hpp"

namespace nonet::write {

std::string backdrop_json(const Variant& puzzle, std::span<const std::string> symbols) {
  using Object = nlohmann::ordered_json;
  const Backdrop backdrop = backdrop_of(puzzle, Medium::screen);
  Object spots = Object::array();
  for (const auto [x, y] : backdrop.spots) spots.push_back({x, y});
  // Only those that a rule adds: the row, the column and the region are plain from the rest.
  std::vector<std::vector<int>> peers = geometry_of(puzzle).peers;
  for (int cell = 0; cell < std::ssize(peers); ++cell) {
    const int region = puzzle.regions[cell];
    std::erase_if(peers[cell], [&](int peer) {
      return peer / puzzle.size == cell / puzzle.size || peer % puzzle.size == cell % puzzle.size ||
             (region != Variant::kNoRegion && puzzle.regions[peer] == region);
    });
  }
  const Object json = {{"side", puzzle.size},
                       {"symbols", symbols_for(puzzle.size, symbols)},
                       {"regions", puzzle.regions},
                       {"peers", peers},
                       {"svg", backdrop.svg},
                       {"unit", kCell},
                       {"margin", backdrop.margin},
                       {"foot", backdrop.foot},
                       {"spots", spots},
                       {"pitch", backdrop.pitch}};
  return json.dump();
}

}  // namespace nonet::write

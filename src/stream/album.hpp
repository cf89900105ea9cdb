// Collects the answers of a run for --to svg and --to html. Neither can be written as they come: a
// picture starts with its size, and sheets end with the answers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "stream/settings.hpp"
#include "write/picture/card.hpp"

namespace nonet::stream {

class Album {
 public:
  // An album, if the settings ask for a picture. Throws an Error if they are at odds.
  static std::optional<Album> open(const Settings& settings);

  // Each throws an Error when there are more cards than anyone could print.
  static void check_room(std::uint64_t cards);
  void add(const std::vector<write::Card>& cards);
  void write(const write::Sink& sink) const;

 private:
  explicit Album(const Settings& settings) : settings_(&settings) {}

  const Settings* settings_;
  std::vector<write::Card> cards_;
};

}  // namespace nonet::stream

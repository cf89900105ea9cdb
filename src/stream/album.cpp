#include "stream/album.hpp"

#include "base/lines.hpp"
#include "os/error.hpp"
#include "write/picture/card.hpp"

namespace nonet::stream {

std::optional<Album> Album::open(const Settings& settings) {
  if (settings.per_page && settings.format != Format::html) {
    throw Error("--per-page needs --to html");
  }
  if (settings.format != Format::svg && settings.format != Format::html) return std::nullopt;
  if (settings.shard.parts > 1) {
    throw Error("--shard cannot divide svg or html; join the parts, then convert them");
  }
  return Album(settings);
}

void Album::check_room(std::uint64_t cards) {
  constexpr std::uint64_t kMostCards = 100'000;
  if (cards > kMostCards) {
    throw Error("svg and html hold at most " + formats::with_commas(kMostCards) + " grids");
  }
}

void Album::add(const std::vector<write::Card>& cards) {
  check_room(cards_.size() + cards.size());
  cards_.insert(cards_.end(), cards.begin(), cards.end());
}

void Album::write(const write::Sink& sink) const {
  if (settings_->format == Format::svg) return write::write_svg(cards_, sink);
  write::write_sheets(cards_, settings_->per_page.value_or(write::kDefaultPerPage), sink);
}

}  // namespace nonet::stream

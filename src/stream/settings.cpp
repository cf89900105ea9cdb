#include "stream/settings.hpp"

namespace nonet::stream {

std::optional<Layout> layout_of(Format format) {
  switch (format) {
    case Format::line: return Layout::line;
    case Format::grid: return Layout::grid;
    case Format::rows: return Layout::rows;
    case Format::pretty: return Layout::pretty;
    case Format::marks: return Layout::marks;
    default: return std::nullopt;
  }
}

}  // namespace nonet::stream

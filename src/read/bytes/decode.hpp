// Filters that turn a file's bytes into UTF-8 text.
#pragma once

#include <memory>

#include "base/lz_string.hpp"
#include "base/source.hpp"

namespace nonet::read {

// Unpacks gzip and zstd, and then decodes UTF-16, each if the first bytes call for it.
std::unique_ptr<Source> decoded(std::shared_ptr<Source> source);

// Each of these takes any number of streams that were joined, and fails if one is cut short.
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> source);
std::unique_ptr<Source> from_zstd(std::unique_ptr<Source> source);

// One stream of zlib, as a link may hold it. It has the limit of `lz_unpack`.
Unpacked inflated(std::string_view bytes);

}  // namespace nonet::read

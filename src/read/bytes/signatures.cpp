#include "read/bytes/signatures.hpp"

#include <algorithm>
#include <array>

namespace nonet::read {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  std::string_view what;
};

constexpr std::string_view kPickle = "a Python pickle, not text; save its puzzles as CSV";

constexpr auto kSignatures = std::to_array<Signature>({
    {"PK\3\4", "a zip archive, a workbook or a NumPy .npz; unpack it, or save it as CSV"},
    {"\xD0\xCF\x11\xE0", "a workbook; save it as CSV"},
    {"7z\xBC\xAF", "a 7z archive; unpack it"},
    {"Rar!\x1A", "a RAR archive; unpack it"},
    {"\xFD\x37zX", "compressed with xz; unpack it, or use gzip or zstd"},
    {"BZh", "compressed with bzip2; unpack it, or use gzip or zstd"},
    {"\x04\x22\x4D\x18", "compressed with LZ4; unpack it, or use gzip or zstd"},
    {"\x1F\x8B", "compressed twice; unpack it"},
    {"\x28\xB5\x2F\xFD", "compressed twice; unpack it"},
    {"\xFF\xFE\0\0"sv, "UTF-32; save it as UTF-8"},
    {"\0\0\xFE\xFF"sv, "UTF-32; save it as UTF-8"},
    {"PAR1", "a Parquet file, not text; save it as CSV or JSON Lines"},
    {"ARROW1", "an Arrow or Feather file, not text; save it as CSV or JSON Lines"},
    {"\x89HDF", "an HDF5 file, not text; save its puzzles as CSV"},
    {"\x93NUMPY", "a NumPy .npy file, not text; pass numpy.load of it to the Python package"},
    {"\x80\x02", kPickle},
    {"\x80\x03", kPickle},
    {"\x80\x04", kPickle},
    {"\x80\x05", kPickle},
    {"SQLite format 3", "an SQLite database, not text; export its table as CSV"},
    {"version https://git-lfs", "a Git LFS pointer, not the file itself; run git lfs pull"},
    {"%PDF", "a PDF document, not text"},
    {"\x89PNG", "a picture, not text"},
    {"\xFF\xD8\xFF", "a picture, not text"},
    {"GIF8", "a picture, not text"},
});

}  // namespace

std::optional<std::string_view> kind_of_file(std::string_view start) {
  for (const Signature& signature : kSignatures) {
    if (start.starts_with(signature.start)) return signature.what;
  }
  return std::nullopt;
}

bool is_part_of_signature(std::string_view start) {
  return std::ranges::any_of(kSignatures, [&](const Signature& signature) {
    return signature.start.size() > start.size() && signature.start.starts_with(start);
  });
}

}  // namespace nonet::read

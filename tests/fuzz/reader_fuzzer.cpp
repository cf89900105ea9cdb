// A libFuzzer target for the reader. Beyond not crashing, it must read any bytes alike in whatever
// pieces they come, and read back whatever it has read once that is written out.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include <nonet/text.hpp>

#include "support/reading.hpp"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nonet;
  constexpr std::size_t kMostRecords = 500;  // A few packed bytes can hold millions.
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto whole = test::read_all(bytes, 1 << 20, false, kMostRecords);
  const auto chopped = test::read_all(bytes, 1 + static_cast<int>(size % 97), true, kMostRecords);
  // How much comes out of a damaged archive before the damage is noticed depends on the pieces.
  require(!whole.empty() &&
          (whole == chopped || (whole.back().line == 0 && chopped.back().line == 0)));
  for (const test::Reading& reading : whole) {
    require(reading.puzzle != "failure" || !reading.problem.empty());
  }

  // With columns chosen and kept, every puzzle has its fields.
  const read::Options columns = {.syntax = read::full_syntax(),
                                 .columns = {size % 2 == 0 ? "2" : "puzzle", ""},
                                 .keep_fields = true};
  read::InputReader reader(text_source(bytes), columns);
  Batch batch;
  reader.read(batch, kMostRecords);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const Record& record = Item(batch, i).record();
    require(!record.is_puzzle() || !record.fields.empty());
  }

  const Parsed<Marks> parsed = parse_marks(bytes);
  require(parsed ? parse_marks(to_string(parsed.puzzle)).puzzle == parsed.puzzle
                 : parsed.error->line >= 1 && !parsed.error->message.empty());
  return 0;
}

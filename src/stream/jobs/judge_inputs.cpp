#include "stream/jobs/judge_inputs.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <memory>

#include <nonet/solve.hpp>

#include "base/lines.hpp"
#include "read/bytes/decode.hpp"
#include "os/error.hpp"
#include "os/input_file.hpp"
#include "stream/reader.hpp"
#include "puzzle/diagnosis.hpp"

namespace nonet::stream {
namespace {

constexpr std::size_t kMostCases = 100'000;

// Why a record cannot be a test, if it cannot.
std::string unfit_as_case(const text::Record& record) {
  if (!record.problem.empty() && record.kind != text::Kind::puzzle)
    return std::string(record.problem);
  if (record.kind != text::Kind::puzzle) return "this is no puzzle";
  if (record.marks != nullptr) return "a test cannot have pencil marks";
  if (const auto clash = find_clash(*record.grid)) return teach::describe(*clash);
  return check(*record.grid) == Verdict::none ? "the puzzle has no solution" : "";
}

}  // namespace

std::string read_text(const std::string& path, std::size_t most) try {
  const auto file = std::make_shared<os::InputFile>(path);
  const auto source = formats::decoded(file);
  std::string text;
  std::array<char, 1 << 12> room{};
  while (text.size() <= most + 3) {
    const formats::Piece piece = source->read(room);
    if (!piece.failure.empty()) throw Error(piece.failure);
    text.append(room.data(), piece.size);
    if (piece.ended) break;
    if (piece.size == 0) (void)file->wait(std::chrono::seconds(1));
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
} catch (const Error& error) {
  throw Error(path + ": " + error.what());
}

Cases read_cases(const std::string& path) {
  Cases cases;
  Reader reader({path});
  for (Batch batch; reader.read(batch, kMostCases / 100);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const text::Record record = batch[i];
      if (const std::string problem = unfit_as_case(record); !problem.empty()) {
        throw Error(fmt::format("{}:{}: {}", batch.file(), record.line, problem));
      }
      cases.puzzles.push_back({fmt::format("your case on line {}", record.line), *record.grid});
      cases.layout = record.layout;
    }
    if (!batch.failure().empty()) throw Error(path + ": " + batch.failure());
    if (cases.puzzles.size() > kMostCases) {
      throw Error(path + ": the judge takes at most " + formats::with_commas(kMostCases) +
                  " cases");
    }
  }
  if (cases.puzzles.empty()) throw Error(path + ": there is no puzzle");
  return cases;
}

}  // namespace nonet::stream

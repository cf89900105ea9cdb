#include "stream/judge/judge_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "os/input_file.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/bytes/decode.hpp"
#include "stream/messages.hpp"
#include "stream/reader.hpp"
#include "teach/judge/languages.hpp"
#include "variant/geometry.hpp"

namespace nonet::stream {
namespace {

using judge::operator""_msg;

constexpr std::size_t kMostCases = 100'000;

// Why a record cannot be a test, if it cannot.
std::string unfit_as_case(const Record& record) {
  if (!record.is_puzzle()) return record.fault();
  if (!variant::as_classic(record.puzzle)) return "a test cannot be " + kind_of(record.puzzle);
  if (has_pencil_marks(record.puzzle)) return "a test cannot have pencil marks";
  const Verdict verdict = *check(record.puzzle);
  if (verdict == Verdict::clash) return describe_clash(record.puzzle).reason;
  return verdict == Verdict::none ? "the puzzle has no solution" : "";
}

bool holds_a_puzzle(const std::string& path) {
  Reader reader({path});
  for (Batch batch; reader.read(batch, kMostCases / 100);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (Item(batch, i).record().is_puzzle()) return true;
    }
  }
  return false;
}

// A file's name as one word of a shell's command.
std::string as_argument(const std::string& path) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || !is_ascii(c) || CharSet("._-+/:")(c);
  };
  const std::string name = path.starts_with('-') ? "./" + path : path;
  return std::ranges::all_of(name, is_plain) ? name : "'" + replaced(name, "'", "'\\''") + "'";
}

}  // namespace

std::string read_text(const std::string& path, std::size_t most) try {
  const auto file = std::make_shared<os::InputFile>(path);
  const auto source = read::decoded(file);
  std::string text;
  std::array<char, 1 << 12> room{};
  while (text.size() <= most + 3) {
    const Piece piece = source->read(room);
    if (!piece.failure.empty()) throw Error(piece.failure);
    text.append(room.data(), piece.size);
    if (piece.ended) break;
    if (piece.size == 0) (void)file->wait(std::chrono::seconds(1));
  }
  return std::string(without_byte_order_mark(text));
} catch (const Error& error) {
  throw Error(path + ": " + error.what());
}

Cases read_cases(const std::string& path) {
  Cases cases;
  Reader reader({path});
  for (Batch batch; reader.read(batch, kMostCases / 100);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Item item(batch, i);
      const Record& record = item.record();
      if (const std::string problem = unfit_as_case(record); !problem.empty()) {
        throw Error(fmt::format("{}:{}: {}", batch.file(), record.line, problem));
      }
      cases.puzzles.push_back(
          {"your case on line {line}"_msg.with({{"line", record.line}}), item.grid()});
      cases.layout = item.layout();
    }
    if (!batch.failure.empty()) throw Error(path + ": " + batch.failure);
    if (cases.puzzles.size() > kMostCases) {
      throw Error(path + ": the judge takes at most " + with_commas(kMostCases) + " cases");
    }
  }
  if (cases.puzzles.empty()) throw Error(path + ": there is no puzzle");
  return cases;
}

void suggest_judging(const std::string& path) {
  if (judge::language_of(path) == nullptr || !os::size_of(path) || holds_a_puzzle(path)) return;
  print_message("nonet: to test the program in that file, run: nonet judge " + as_argument(path));
}

}  // namespace nonet::stream

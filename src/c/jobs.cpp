// The calls of the C interface that run a job, and give JSON.
#include <nonet/nonet.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "c/guarded.hpp"
#include "jobs/common/call.hpp"
#include "puzzle/plain_line.hpp"

namespace nonet {
namespace {

class CallingThread : public jobs::Host {
  std::uint64_t new_seed() override {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
  }
};

std::string_view name_of_style(std::int32_t style) {
  if (style == NONET_STYLE_EXPLAINER) return "explainer";
  return style == NONET_STYLE_PLAYERS ? "players" : "unknown";
}

// Writes some columns of a job's result for one puzzle, as snprintf would.
std::int32_t write_row(std::string_view job, const Json& options, std::string_view puzzle,
                       std::initializer_list<std::string_view> columns, char* json,
                       std::size_t size) {
  CallingThread host;
  const jobs::Call call(job, written(options), jobs::snake_case, host);
  if (call.fault()) return NONET_ERROR_OPTION;
  jobs::Rows rows;
  rows.restart(call.job().plan().form, /*brief=*/false);
  call.run({&puzzle, 1}, rows, [] {});
  if (rows.status == Status::error) return NONET_ERROR_TEXT;

  const Json row = parse_json(rows.text.view()).value_or(Json());
  Json wanted;
  for (const auto& [name, value] : members_of(row)) {
    if (std::ranges::count(columns, name) > 0) wanted[name] = value;
  }
  const std::string text = written(wanted);
  if (size > 0) json[text.copy(json, size - 1)] = '\0';
  return static_cast<std::int32_t>(text.size());
}

}  // namespace
}  // namespace nonet

using namespace nonet;

int32_t nonet_run(const char* request, size_t length, char** reply) {
  if (request == nullptr || reply == nullptr) return NONET_ERROR_NULL;
  if (length > PTRDIFF_MAX) return NONET_ERROR_SIZE;
  return guarded([&] {
    CallingThread host;
    const std::string text = jobs::answer_request({request, length}, jobs::snake_case, host);
    *reply = new char[text.size() + 1];
    std::copy_n(text.c_str(), text.size() + 1, *reply);
    return NONET_OK;
  });
}

void nonet_free(char* reply) { delete[] reply; }

int32_t nonet_explain(const uint8_t* puzzle, int32_t style, char* json, size_t size) {
  if (puzzle == nullptr || (json == nullptr && size > 0)) return NONET_ERROR_NULL;
  if (*std::max_element(puzzle, puzzle + kCells) > 9) return NONET_ERROR_CELL;
  return guarded([&] {
    std::string line(kCells, '.');
    write_plain_line(puzzle, line.data());
    return write_row("explain", {{"style", name_of_style(style)}}, line, {"status", "steps"}, json,
                     size);
  });
}

int32_t nonet_hint(const char* position, size_t length, int32_t style, int32_t level, char* json,
                   size_t size) {
  if (position == nullptr || (json == nullptr && size > 0)) return NONET_ERROR_NULL;
  if (length > PTRDIFF_MAX) return NONET_ERROR_SIZE;
  return guarded([&] {
    return write_row("hint", {{"style", name_of_style(style)}, {"level", level}},
                     {position, length}, {"status", "steps", "mistakes", "text", "reason"}, json,
                     size);
  });
}

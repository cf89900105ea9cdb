#include "read/input_reader.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "read/bytes/decode.hpp"
#include "read/json/splitter.hpp"
#include "read/text/runs.hpp"

namespace nonet::read {

// The build lists the files of formats/, each of which defines a format that is named after it.
#define NONET_EACH(Name) extern const Format k##Name;
#include "read/formats.inc"
#undef NONET_EACH

Syntax full_syntax(int size) {
  static const auto formats = [] {
    std::vector<const Format*> all(plain_formats().begin(), plain_formats().end());
#define NONET_EACH(Name) all.push_back(&k##Name);
#include "read/formats.inc"
#undef NONET_EACH
    return all;
  }();
  return Syntax(size, formats);
}

struct InputReader::Documents {
  Documents(const Options& options, Scanner& scanner) : records(options, scanner) {}

  JsonRecords records;
  std::optional<JsonSplitter> splitter;
};

InputReader::InputReader(std::shared_ptr<Source> source, Options options)
    : TextReader(decoded(std::move(source)), std::move(options)) {}

InputReader::~InputReader() = default;

bool InputReader::open_document(std::string_view line, bool whole) {
  const bool seen_enough = whole || line.size() >= kJsonGlimpse;
  if (!seen_enough || line_ == text_line_ || !starts_json(line) || scanner_.row_is_due())
    return false;
  if (!documents_) {
    documents_ = std::make_unique<Documents>(options_, scanner_);
  }
  documents_->splitter.emplace(window_, line_, documents_->records, options_);
  return true;
}

bool InputReader::step_in_document() {
  using Progress = JsonSplitter::Progress;
  const Progress progress = documents_->splitter->step();
  batch_->from_document = documents_->records.took_apart();
  if (progress == Progress::needs_bytes) return false;
  in_document_ = progress == Progress::goes_on;
  if (progress == Progress::given_up) skip_rest_of_line();
  if (progress == Progress::not_json) text_line_ = line_;
  return true;
}

Record read_one(std::string_view text, const Options& options) {
  std::optional<Record> record = InputReader(text_source(text), options).read_only_record();
  if (!record) record.emplace(Record{1}).fail(std::string(kNoPuzzleFound));
  return std::move(*record);
}

bool is_meant_as_puzzle(std::string_view text, const Syntax& syntax) {
  const auto is_cell = [&](char c) { return syntax.is_symbol(c) || c == '-'; };
  const std::size_t cells = std::ranges::count_if(text, is_cell);
  if (starts_json(text) || !find_runs(text, syntax).empty()) return true;
  if (cells < std::min<std::size_t>(syntax.nearly_all, kCells / 2)) return false;
  return !syntax.has_prose(text) || contains(text, "://") || read_one(text, {syntax}).is_puzzle();
}

}  // namespace nonet::read

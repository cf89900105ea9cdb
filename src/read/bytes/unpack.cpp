// gzip and zstd, through their own libraries.
#ifndef NONET_WITHOUT_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifndef NONET_WITHOUT_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include <string>

#include "read/bytes/decode.hpp"
#include "read/text/window.hpp"

namespace nonet::read {
namespace {

[[maybe_unused]] constexpr auto kNoMemory = "cannot be unpacked: out of memory";
[[maybe_unused]] constexpr auto kFollowed =
    "is whole, but is followed by something else, which was not read";

class Unpacker : public Source {
 public:
  Unpacker(std::unique_ptr<Source> source, std::string format)
      : input_(std::move(source)), format_(std::move(format)) {}
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;

  Piece read(std::span<char> room) final {
    while (damage_.empty()) {
      const Step step = unpack(input_.bytes(), room);
      input_.drop(step.used);
      if (step.used + step.made > 0) whole_ = step.whole;
      damage_ = step.trouble;
      if (step.made > 0) return {step.made};
      if (step.used > 0 || !damage_.empty()) continue;
      if (input_.ended() && whole_) return {.ended = true};
      if (input_.ended()) damage_ = "is cut short: the file is truncated";
      if (!input_.extend()) return {.failure = input_.failure()};
    }
    return {.failure = "the " + format_ + " data " + damage_};
  }

 protected:
  struct Step {
    std::size_t used = 0;
    std::size_t made = 0;
    bool whole = false;        // It stopped at the end of a stream.
    std::string trouble = {};  // What follows "the gzip data".
  };

 private:
  virtual Step unpack(std::string_view packed, std::span<char> room) = 0;

  Window input_;
  const std::string format_;
  bool whole_ = false;
  std::string damage_;
};

#ifndef NONET_WITHOUT_ZLIB
class Gzip : public Unpacker {
 public:
  explicit Gzip(std::unique_ptr<Source> source) : Unpacker(std::move(source), "gzip") {
    constexpr int kGzipHeader = 16;
    inflateInit2(&stream_, MAX_WBITS + kGzipHeader);  // If it fails, so does `inflate`.
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  Step unpack(std::string_view packed, std::span<char> room) override {
    // Tapes and some archivers pad a stream with zeros.
    if (stream_.total_in == 0 && packed.starts_with('\0')) return {.used = 1, .whole = true};
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = packed.size();
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = room.size();
    const int result = inflate(&stream_, Z_NO_FLUSH);
    Step step = {packed.size() - stream_.avail_in, room.size() - stream_.avail_out};
    if (result == Z_STREAM_END) {
      step.whole = ended_once_ = true;
      inflateReset(&stream_);
    } else if (result != Z_OK && result != Z_BUF_ERROR) {
      step.trouble = trouble_of(result);
    }
    return step;
  }

  [[nodiscard]] std::string trouble_of(int result) const {
    if (result == Z_MEM_ERROR || result == Z_STREAM_ERROR) return kNoMemory;
    if (ended_once_ && stream_.total_in <= 2) return kFollowed;
    return std::string("is damaged: ") + (stream_.msg != nullptr ? stream_.msg : zError(result));
  }

  z_stream stream_{};
  bool ended_once_ = false;
};
#endif

#ifndef NONET_WITHOUT_ZSTD
class Zstd : public Unpacker {
 public:
  explicit Zstd(std::unique_ptr<Source> source) : Unpacker(std::move(source), "zstd") {}
  ~Zstd() override { ZSTD_freeDCtx(context_); }

 private:
  Step unpack(std::string_view packed, std::span<char> room) override {
    if (context_ == nullptr) return {.trouble = kNoMemory};
    if (packed.empty() && !holds_output_) return {};
    ZSTD_inBuffer in = {packed.data(), packed.size(), 0};
    ZSTD_outBuffer out = {room.data(), room.size(), 0};
    const std::size_t result = ZSTD_decompressStream(context_, &out, &in);
    if (ZSTD_isError(result) != 0) return {.trouble = trouble_of(result)};
    holds_output_ = out.pos == out.size;
    return {in.pos, out.pos, result == 0};
  }

  static std::string trouble_of(std::size_t result) {
    switch (ZSTD_getErrorCode(result)) {
      case ZSTD_error_memory_allocation: return kNoMemory;
      case ZSTD_error_prefix_unknown: return kFollowed;
      case ZSTD_error_dictionary_wrong: return "needs a dictionary; unpack it with zstd -d -D";
      case ZSTD_error_frameParameter_windowTooLarge:
        return "needs a window of over 128 MiB, which is the limit; unpack it with zstd -d "
               "--long=31";
      default: return std::string("is damaged: ") + ZSTD_getErrorName(result);
    }
  }

  ZSTD_DCtx* context_ = ZSTD_createDCtx();
  bool holds_output_ = false;  // Many calls that can do nothing count as an error.
};
#endif

[[maybe_unused]] std::unique_ptr<Source> lacking(const std::string& format) {
  return refusal("this is compressed with " + format + ", which this build cannot read; unpack it");
}

}  // namespace

#ifdef NONET_WITHOUT_ZLIB
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source>) { return lacking("gzip"); }
#else
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> source) {
  return std::make_unique<Gzip>(std::move(source));
}
#endif

#ifdef NONET_WITHOUT_ZSTD
std::unique_ptr<Source> from_zstd(std::unique_ptr<Source>) { return lacking("zstd"); }
#else
std::unique_ptr<Source> from_zstd(std::unique_ptr<Source> source) {
  return std::make_unique<Zstd>(std::move(source));
}
#endif

}  // namespace nonet::read

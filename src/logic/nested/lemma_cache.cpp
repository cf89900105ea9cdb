#include "logic/nested/lemma_cache.hpp"

#include <array>
#include <bit>

namespace nonet::logic {
namespace {

// Past this the cache starts afresh. Only the deepest level gets there.
constexpr std::size_t kMostCacheBytes = std::size_t{200} << 20;

// Roughly, with its key and the spare room of its vectors.
std::size_t bytes_of(const LemmaList& list) {
  return 512 + 2 * sizeof(Lemma) * list.removals().size();
}

}  // namespace

// WebAssembly has no std::mutex, and the lock is held for one look-up.
class LemmaCache::Lock {
 public:
  explicit Lock(std::atomic_flag& busy) : busy_(busy) {
    while (busy_.test_and_set(std::memory_order_acquire)) {
    }
  }
  ~Lock() { busy_.clear(std::memory_order_release); }

 private:
  std::atomic_flag& busy_;
};

std::size_t LemmaCache::Hash::operator()(const Key& key) const {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 18>>(key.open)) {
    hash = stirred(hash, word);
  }
  return hash;
}

std::shared_ptr<const LemmaList> LemmaCache::list(Lister lister, const Board& board) {
  const Key key = {lister, CandidateSet(board) - Block{board.cells_of_size(1, 1), DigitSet::all()}};
  {
    const Lock lock(busy_);
    if (const auto known = lists_.find(key); known != lists_.end()) return known->second;
  }
  auto list = std::make_shared<const LemmaList>(lister(board));
  const Lock lock(busy_);
  if (bytes_ > kMostCacheBytes) {
    lists_.clear();
    bytes_ = 0;
  }
  if (lists_.emplace(key, list).second) bytes_ += bytes_of(*list);
  return list;
}

void LemmaCache::narrow_to(const Board& board) {
  const CandidateSet left(board);
  std::erase_if(lists_, [&](const auto& entry) {
    const bool outdated = !(entry.first.open - left).empty();
    if (outdated) bytes_ -= bytes_of(*entry.second);
    return outdated;
  });
}

}  // namespace nonet::logic

// The lists of lemmas that one puzzle has needed. Many branches stall on the same board, at
// different levels and in later steps too.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>

#include "logic/candidate_set.hpp"
#include "logic/nested/lemma.hpp"

namespace nonet::logic {

class LemmaCache {
 public:
  using Lister = LemmaList (*)(const Board&);

  // What `lister` gives for the board. Many threads may ask at once.
  std::shared_ptr<const LemmaList> list(Lister lister, const Board& board);

  // Forgets the boards that have a candidate which `board` has lost. One thread alone.
  void narrow_to(const Board& board);

 private:
  struct Key {
    Lister lister;
    CandidateSet open;  // In the cells that have several.

    friend bool operator==(const Key&, const Key&) = default;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const;
  };
  class Lock;

  std::atomic_flag busy_;
  std::unordered_map<Key, std::shared_ptr<const LemmaList>, Hash> lists_;
  std::size_t bytes_ = 0;
};

// Stirs one more number into a hash.
constexpr std::uint64_t stirred(std::uint64_t hash, std::uint64_t number) {
  hash = (hash ^ number) * 0x9e37'79b9'7f4a'7c15;
  return hash ^ (hash >> 32);
}

}  // namespace nonet::logic

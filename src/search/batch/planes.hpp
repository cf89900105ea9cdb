// The nodes that are being worked on, one to a lane, in either of two forms.
//
// Sliced, they are 768 planes: plane p is a vector that holds bit p of every lane's node. Unsliced,
// the same memory is six blocks, and block k holds chunk k of every node. One transposition, in
// place, leads from either form to the other.
#pragma once

#include "search/batch/node.hpp"
#include "search/triads.hpp"

namespace nonet::search::NONET_NAMESPACE {

inline constexpr int kLanes = 8 * sizeof(Vector);
inline constexpr int kLaneWords = kLanes / 64;

// A lane is known by the place of its chunks in their blocks.
using Lane = std::size_t;

// A set of lanes is a vector with a bit for each, just like a plane. Bit 128 * h + v is transposed
// into the h-th sixteen bytes of a block's vector v.
constexpr Lane lane_at(Lane word, Lane bit) {
  return (word % 2 * 64 + bit) * (kLanes / 128) + word / 2;
}

NONET_INLINE int count_lanes(Vector lanes) {
  int count = 0;
  NONET_UNROLL
  for (int word = 0; word < kLaneWords; ++word) count += std::popcount(lanes[word]);
  return count;
}

// The lanes, of those given, for which `test` is true. It has no branch of its own to mispredict.
template <class Test>
NONET_INLINE Vector lanes_where(Vector lanes, Test test) {
  std::uint64_t passed[kLaneWords];
  for (int word = 0; word < kLaneWords; ++word) {
    std::uint64_t bits = 0;
    for (const unsigned bit : bits_of<std::uint64_t>(lanes[word]))
      bits |= std::uint64_t{test(lane_at(word, bit))} << bit;
    passed[word] = bits;
  }
  std::memcpy(&lanes, passed, sizeof lanes);
  return lanes;
}

template <class Visit>
NONET_INLINE void for_each_lane(Vector lanes, Visit visit) {
  for (int word = 0; word < kLaneWords; ++word) {
    for (const unsigned bit : bits_of<std::uint64_t>(lanes[word])) visit(lane_at(word, bit));
  }
}

// The first `most` of these lanes.
NONET_INLINE Vector first_lanes(Vector lanes, std::size_t most) {
  if (std::cmp_less_equal(count_lanes(lanes), most)) return lanes;
  std::size_t seen = 0;
  return most == 0 ? Vector{} : lanes_where(lanes, [&](Lane) { return seen++ < most; });
}

struct BoxPlanes {
  Vector* low_digits;
  Vector* nines;

  // Whether the box's i-th cell has a digit, counted from 0, as a candidate.
  NONET_INLINE Vector& operator()(int i, int digit) const {
    return digit < 8 ? low_digits[8 * offset_in_box(i) + digit] : nines[offset_in_box(i)];
  }

  NONET_INLINE void load(int digit, Vector (&places)[9]) const {
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) places[i] = in_register((*this)(i, digit));
  }
  NONET_INLINE void load_cell(int i, Vector (&digits)[9]) const {
    NONET_UNROLL
    for (int digit = 0; digit < 9; ++digit) digits[digit] = in_register((*this)(i, digit));
  }
  NONET_INLINE void store(int digit, const Vector (&places)[9]) const {
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) (*this)(i, digit) = places[i];
  }
};

class Planes {
 public:
  // Sliced: the candidates in one box, and the bits of the choice.
  NONET_INLINE BoxPlanes box(int box) {
    const int corner = corner_of(box);
    return {&planes_[8 * corner], &planes_[8 * kNinesByte + corner]};
  }
  NONET_INLINE Vector& plane(int i) { return planes_[i]; }
  NONET_INLINE Vector& candidate(int cell, int digit) {
    return planes_[digit < 8 ? 8 * cell + digit : 8 * kNinesByte + cell];
  }
  NONET_INLINE Vector& choice(End end, int bit) { return planes_[8 * choice_byte(end) + bit]; }

  // Unsliced: a lane's node.
  NONET_INLINE void get(Lane lane, Node& node) {
    const std::uint8_t* first = first_chunk(lane);
    NONET_UNROLL
    for (int i = 0; i < kChunks; ++i) node.chunks[i] = load_chunk(first + i * kBlockBytes);
  }
  NONET_INLINE Node get(Lane lane) {
    Node node;
    get(lane, node);
    return node;
  }
  NONET_INLINE void put(Lane lane, const Node& node) {
    std::uint8_t* first = first_chunk(lane);
    NONET_UNROLL
    for (int i = 0; i < kChunks; ++i)
      std::memcpy(first + i * kBlockBytes, &node.chunks[i], sizeof(Chunk));
  }
  NONET_INLINE std::uint8_t& byte(Lane lane, unsigned i) {
    return first_chunk(lane)[i / 16 * kBlockBytes + i % 16];
  }
  NONET_INLINE std::uint8_t& low_digits(Lane lane, unsigned cell) {
    return first_chunk(lane)[kCellPlaces[cell].low_digits];
  }
  NONET_INLINE void remove_nine(Lane lane, unsigned cell) {
    first_chunk(lane)[kCellPlaces[cell].nine] &= kCellPlaces[cell].all_but_nine;
  }
  NONET_INLINE unsigned chosen_cell(Lane lane, End end = End::top) {
    return counted_from(end, byte(lane, choice_byte(end)));
  }

  [[gnu::noinline]] void transpose(int chunks = kChunks) {
    for (int first = 0; first < chunks * kBlock; first += kBlock) {
      for (int i = 0; i < 8; ++i) transpose_bytes(&planes_[first + i]);
      for (int i = 0; i < kBlock; i += 8) transpose_bits(&planes_[first + i]);
    }
  }

 private:
  static constexpr int kBlock = 8 * sizeof(Chunk);  // Vectors in a block.
  static constexpr std::size_t kBlockBytes = kBlock * sizeof(Vector);

  // Where a cell is, from a lane's first chunk. Looking it up is quicker than working it out.
  struct CellPlace {
    std::uint16_t low_digits;
    std::uint16_t nine;
    std::uint32_t all_but_nine;
  };
  static constexpr auto kCellPlaces = [] {
    const auto offset = [](int byte) {
      return static_cast<std::uint16_t>(byte / 16 * kBlockBytes + byte % 16);
    };
    std::array<CellPlace, kCells> places{};
    for (int cell = 0; cell < kCells; ++cell)
      places[cell] = {offset(cell), offset(kNinesByte + cell / 8), ~(1U << cell % 8)};
    return places;
  }();

  NONET_INLINE std::uint8_t* first_chunk(Lane lane) {
    return reinterpret_cast<std::uint8_t*>(planes_) + lane * sizeof(Chunk);
  }

  // Within each sixteen bytes, takes bytes from `a` and `b` in turn, starting at byte `From`.
  template <int From, std::size_t... I>
  NONET_INLINE static Vector interleave(Vector a, Vector b, std::index_sequence<I...>) {
    return Vector(
        __builtin_shufflevector(VectorBytes(a), VectorBytes(b),
                                (I / 16 * 16 + From + I % 16 / 2 + I % 2 * sizeof(Vector))...));
  }

  // Transposes sixteen by sixteen bytes, in every eighth vector, as four perfect shuffles.
  NONET_INLINE static void transpose_bytes(Vector* vectors) {
    constexpr std::make_index_sequence<sizeof(Vector)> kBytes;
    Vector v[16];
    NONET_UNROLL
    for (int i = 0; i < 16; ++i) v[i] = vectors[8 * i];
    NONET_UNROLL
    for (int apart = 8; apart > 0; apart >>= 1) {
      NONET_UNROLL
      for (int i = 0; i < 16; ++i) {
        if ((i & apart) != 0) continue;
        const Vector low = interleave<0>(v[i], v[i + apart], kBytes);
        v[i + apart] = interleave<8>(v[i], v[i + apart], kBytes);
        v[i] = low;
      }
    }
    NONET_UNROLL
    for (int i = 0; i < 16; ++i) vectors[8 * i] = v[i];
  }

  // Swaps the `low` bits of b with the bits of a that are `apart` places above them.
  NONET_INLINE static void swap_bits(Vector& a, Vector& b, int apart, Vector low) {
#ifdef NONET_TERNARY_LOGIC
    const auto pick = [](auto x, auto y, auto mask) { return (x & mask) | (y & ~mask); };
    const Vector raised = b << apart;
    b = evaluate(a >> apart, b, low, pick);
    a = evaluate(a, raised, low, pick);
#else
    const Vector change = ((a >> apart) ^ b) & low;
    b ^= change;
    a ^= change << apart;
#endif
  }

  // Transposes eight by eight bits, in each byte of eight vectors, by swapping ever smaller
  // corners.
  NONET_INLINE static void transpose_bits(Vector* vectors) {
    Vector v[8];
    NONET_UNROLL
    for (int i = 0; i < 8; ++i) v[i] = vectors[i];
    NONET_UNROLL
    for (int apart = 4; apart > 0; apart >>= 1) {
      const std::uint64_t low_bits =
          UINT64_MAX / ((1 << apart) + 1);  // 0x0f0f..., 0x3333..., 0x5555...
      NONET_UNROLL
      for (int i = 0; i < 8; ++i) {
        if ((i & apart) != 0) continue;
        swap_bits(v[i], v[i + apart], apart, Vector{} + low_bits);
      }
    }
    NONET_UNROLL
    for (int i = 0; i < 8; ++i) vectors[i] = v[i];
  }

  alignas(64) Vector planes_[kChunks * kBlock] = {};
};

}  // namespace nonet::search::NONET_NAMESPACE

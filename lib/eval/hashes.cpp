#include "eval/hashes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <md5.h>
#include <sha1.h>
#include <sha2.h>
#include <xxhash.h>
#include <zlib.h>

#include "eval/numbers.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

const std::uint8_t* bytes_of(std::string_view text) {
  // The libraries take a null pointer as a request of another kind.
  return reinterpret_cast<const std::uint8_t*>(text.empty() ? "" : text.data());
}

/// SHA-256 from another starting state, cut short. libmd has no call for it.
char* sha224(const std::uint8_t* bytes, std::size_t size, char* text) {
  constexpr std::uint32_t kStart[] = {0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
                                      0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4};
  SHA2_CTX context;
  SHA256Init(&context);
  std::copy(std::begin(kStart), std::end(kStart), context.state.st32);
  SHA256Update(&context, bytes, size);
  SHA256End(&context, text)[224 / 4] = '\0';
  return text;
}

template <class Number>
std::string memory_of(Number number) {
  static_assert(std::endian::native == std::endian::little);
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// The fewest bytes of two's complement, highest first.
std::string big_integer_bytes(Int128 number) {
  std::string bytes(1, static_cast<char>(number));
  while (number != static_cast<std::int8_t>(number))
    bytes.insert(0, 1, static_cast<char>(number >>= 8));
  return bytes;
}

std::string hashed_bytes(const Value& value, Type type) {
  constexpr int kDigitsOfLong = 18;
  if (value.has_text()) return std::string(value.text());
  if (type == kCalendarInterval || is_nan_or_minus_zero(value)) {
    unknown("the hash of NaN, minus zero or a calendar interval");
  }
  if (type.is_floating())
    return type == kFloat ? memory_of(static_cast<float>(value.real())) : memory_of(value.real());
  if (type.is_decimal()) {
    return type.precision() > kDigitsOfLong
               ? big_integer_bytes(value.unscaled())
               : memory_of(static_cast<std::int64_t>(value.unscaled()));
  }
  return type == kBoolean || bit_width_of(type) <= 32
             ? memory_of(static_cast<std::int32_t>(value.integer()))
             : memory_of(value.integer());
}

}  // namespace

std::string digest_text(Digest kind, std::string_view bytes) {
  // In the order of `Digest`.
  constexpr std::array kDigests{MD5Data, SHA1Data, sha224, SHA256Data, SHA384Data, SHA512Data};
  char text[SHA512_DIGEST_STRING_LENGTH];
  return kDigests[static_cast<std::size_t>(kind)](bytes_of(bytes), bytes.size(), text);
}

std::int64_t crc32_of(std::string_view bytes) {
  return static_cast<std::int64_t>(crc32_z(0, bytes_of(bytes), bytes.size()));
}

/// Spark's Murmur3 is not the standard one: each byte after the last whole word is a word itself.
std::uint64_t murmur(std::string_view bytes, std::uint64_t seed) {
  auto hash = static_cast<std::uint32_t>(seed);
  for (std::string_view rest = bytes; !rest.empty(); rest.remove_prefix(rest.size() >= 4 ? 4 : 1)) {
    auto word = static_cast<std::uint32_t>(static_cast<std::int8_t>(rest.front()));
    if (rest.size() >= 4) std::memcpy(&word, rest.data(), 4);
    hash = std::rotl(hash ^ std::rotl(word * 0xcc9e2d51U, 15) * 0x1b873593U, 13) * 5 + 0xe6546b64U;
  }
  hash ^= static_cast<std::uint32_t>(bytes.size());
  hash = (hash ^ hash >> 16) * 0x85ebca6bU;
  hash = (hash ^ hash >> 13) * 0xc2b2ae35U;
  return hash ^ hash >> 16;
}

std::uint64_t xxhash(std::string_view bytes, std::uint64_t seed) {
  return XXH64(bytes_of(bytes), bytes.size(), seed);
}

std::uint64_t mix_in(Hasher hasher, const Value& value, Type type, std::uint64_t hash) {
  if (value.is_null()) return hash;
  if (!type.is_nested()) return hasher(hashed_bytes(value, type), hash);
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    hash = mix_in(hasher, value.items()[i], field_of_item(type, i).type, hash);
  }
  return hash;
}

}  // namespace sqlexplain::eval

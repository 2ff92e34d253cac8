// Hashes, checksums and encryption.
#include "dialect/behaviors.hpp"
#include "eval/hashes.hpp"
#include "eval/numbers.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

Mismatch check_hashable(const CallSite& site) {
  if (site.count() == 0) return wrong_count("at least one argument");
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (contains_kind(site.type(i), TypeKind::Map) && !site.dialect.enabled(setting::kHashOnMap)) {
      return {&mismatch::kHashOfMap, i};
    }
  }
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (contains_kind(site.type(i), TypeKind::Variant)) return {&mismatch::kHashOfVariant, i};
  }
  return {};
}

template <Digest Kind>
Value digest(Arguments& in) {
  return in.make_text(digest_text(Kind, in.text(0)));
}

Value sha2(Arguments& in) {
  switch (in.integer(1)) {
    case 224:
      if (!in.dialect.has(behavior::kSha224IsHexadecimal))
        unknown("the raw bytes of SHA-224 read as text");
      return digest<Digest::Sha224>(in);
    case 0:
    case 256: return digest<Digest::Sha256>(in);
    case 384: return digest<Digest::Sha384>(in);
    case 512: return digest<Digest::Sha512>(in);
    default: return {};
  }
}

Value checksum(Arguments& in) { return Value::of_integer(crc32_of(in.text(0))); }

template <Hasher Hash>
Value hashed(Arguments& in) {
  std::uint64_t hash = 42;
  for (std::size_t i = 0; i < in.count(); ++i) hash = mix_in(Hash, in[i], in.type(i), hash);
  return wrapped_value(hash, in.result);
}

constexpr Function hash_of_values(std::string_view name, Type result, Computation compute,
                                  ReleaseSet releases) {
  return {.name = name,
          .releases = releases,
          .parameters = {optional(Any)},
          .result = result,
          .nulls = Nulls::Never,
          .traits = Trait::Variadic,
          .plan = "{name}({*}, 42)",
          .check = check_hashable,
          .compute = compute,
          .example = "'Spark', 2"};
}

constexpr Parameter kCipherMode = defaulted(String, string_default<"GCM">);
constexpr Parameter kPadding = defaulted(String, string_default<"DEFAULT">);
constexpr Parameter kNoBytes = defaulted(Binary, string_default<"">);
constexpr Parameters kPlainInputs{Binary, Binary, kCipherMode, kPadding};
constexpr Parameters kDecryptionInputs{Binary, Binary, kCipherMode, kPadding, kNoBytes};

constexpr std::string_view kEncryption = "'Spark', 'sixteen byte key'";
constexpr std::string_view kDecryption =
    "aes_encrypt('Spark', 'sixteen byte key'), 'sixteen byte key'";

constexpr Function cipher(std::string_view name, Parameters inputs, std::string_view example,
                          ReleaseSet releases) {
  return java_call(name, inputs, kBinary, kNotComputed, example, releases);
}

ExprRef try_to_decrypt(Tree& tree, Exprs arguments) {
  return null_on_failure(tree, make_call(tree, "aes_decrypt", arguments));
}

constexpr Function kHashRows[] = {
    hash_of_values("hash", kInt, {hashed<murmur>, OnNull::Ask}, kEveryRelease),
    hash_of_values("xxhash64", kLong, {hashed<xxhash>, OnNull::Ask}, since(v3_0)),
    scalar("crc32", {Binary}, kLong, checksum, "'Spark'"),
    scalar("md5", {Binary}, kString, digest<Digest::Md5>, "'Spark'"),
    scalar("sha1", {Binary}, kString, digest<Digest::Sha1>, "'Spark'").also("sha"),
    scalar("sha2", {Binary, Int}, kString, sha2, "'Spark', 256").with(Nulls::Always),
    cipher("aes_encrypt", kPlainInputs, kEncryption, between(v3_3, v3_5)),
    cipher("aes_decrypt", kPlainInputs, kDecryption, between(v3_3, v3_5)),
    cipher("aes_encrypt", {Binary, Binary, kCipherMode, kPadding, kNoBytes, kNoBytes}, kEncryption,
           since(v3_5)),
    cipher("aes_decrypt", kDecryptionInputs, kDecryption, since(v3_5)),
    {.name = "try_aes_decrypt",
     .releases = since(v3_5),
     .parameters = kDecryptionInputs,
     .replacement = try_to_decrypt,
     .example = kDecryption},
    java_call("hmac", {Binary, Binary, defaulted(String, string_default<"SHA-256">)}, kBinary,
              kNotComputed, "'key', 'Spark'", since(v4_3)),
};

}  // namespace

Family hash_functions() { return family_of<kHashRows>(); }

}  // namespace sqlexplain::rows

// Functions that count distinct numbers with a bitmap.
#include <bit>

#include "functions/aggregate_rows.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr std::int64_t kBitsInABitmap = 32'768;

/// Positive numbers count from 1, and the others from 0 downward.
Value bit_position(Arguments& in) {
  const Int128 number = in.integer(0);
  return Value::of_integer(
      static_cast<std::int64_t>((number > 0 ? number - 1 : -number) % kBitsInABitmap));
}

Value bucket_number(Arguments& in) {
  const std::int64_t number = in.integer(0);
  return Value::of_integer(number > 0 ? 1 + (number - 1) / kBitsInABitmap
                                      : number / kBitsInABitmap);
}

Value bitmap_count(Arguments& in) {
  std::int64_t count = 0;
  for (const char byte : in.text(0)) count += std::popcount(static_cast<unsigned char>(byte));
  return Value::of_integer(count);
}

/// Not even a NULL is cast.
Mismatch check_bitmap(const CallSite& site) {
  return site.type(0) == kBinary ? Mismatch{} : wrong_type(0, kBinary);
}

constexpr Function of_bitmap(Function row) {
  row.parameters = {Binary};
  row.expects = expects_nothing;
  row.check = check_bitmap;
  return row;
}

constexpr Function bitmap_aggregate(std::string_view name, ReleaseSet releases,
                                    std::string_view example) {
  return {.name = name,
          .releases = releases,
          .parameters = {Long},
          .result = kBinary,
          .nulls = Nulls::Never,
          .traits = Trait::Aggregate,
          .plan = kWithOffsets,
          .example = example};
}

constexpr Function kBitmapRows[] = {
    scalar("bitmap_bit_position", {Long}, kLong, bit_position, "40000", since(v3_5)),
    scalar("bitmap_bucket_number", {Long}, kLong, bucket_number, "40000", since(v3_5)),
    of_bitmap({.name = "bitmap_count",
               .releases = since(v3_5),
               .result = kLong,
               .compute = bitmap_count,
               .example = "X'0F'"}),
    bitmap_aggregate("bitmap_construct_agg", since(v3_5), "bitmap_bit_position(n)"),
    of_bitmap(bitmap_aggregate("bitmap_or_agg", since(v3_5), "X'0F'")),
    of_bitmap(bitmap_aggregate("bitmap_and_agg", since(v4_1), "X'0F'")),
};

}  // namespace

Family bitmap_functions() { return family_of<kBitmapRows>(); }

}  // namespace sqlexplain::rows

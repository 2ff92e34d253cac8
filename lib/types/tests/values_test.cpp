#include <bit>
#include <cmath>
#include <random>
#include "base/tests/testing.hpp"

#include "types/datetime_text.hpp"
#include "types/floating_text.hpp"
#include "types/interval_text.hpp"

namespace sqlexplain {
namespace {

std::string rounded(std::string_view number, int scale, Rounding rounding) {
  return BigDecimal::parse(number)->with_scale(scale, rounding).text();
}

TEST_CASE("a decimal rounds in each mode, even above its first digit") {
  CHECK(rounded("9.995", 2, Rounding::HalfUp) == "10.00");
  CHECK(rounded("-0.125", 2, Rounding::HalfEven) == "-0.12");
  CHECK(rounded("-0.001", 0, Rounding::Floor) == "-1");
  CHECK(rounded("-0.001", 0, Rounding::Ceiling) == "0");
  CHECK(rounded("0.09", 0, Rounding::HalfUp) == "0");
  CHECK(rounded("55", -1, Rounding::Down) == "5E+1");
}

TEST_CASE("a decimal with a huge exponent is not written out to see whether it fits") {
  CHECK_FALSE(BigDecimal::parse("1e999999999")->unscaled_as(Type::decimal(38, 0)).has_value());
  CHECK(BigDecimal::parse("1e-999999999")->with_scale(2).is_zero());
  CHECK_FALSE(BigDecimal::parse("1e99999999999").has_value());
}

TEST_CASE("the text of a float or a double reads back exactly") {
  std::mt19937_64 bits(1);
  for (int i = 0; i < 2000; ++i) {
    const auto wide = std::bit_cast<double>(bits());
    const double narrow = std::bit_cast<float>(static_cast<std::uint32_t>(bits()));
    if (std::isnan(wide) || std::isnan(narrow)) continue;
    REQUIRE(parse_floating(floating_text(wide, kDouble), kDouble) == wide);
    REQUIRE(parse_floating(floating_text(narrow, kFloat), kFloat) == narrow);
  }
}

TEST_CASE("both calendars convert days to dates and back") {
  const Calendar hybrid{Dialect(v2_4)};
  for (std::int64_t days = -800'000; days < 30'000; days += 97) {
    REQUIRE(hybrid.days(hybrid.date(days)) == days);
    REQUIRE(Calendar().days(Calendar().date(days)) == days);
  }
  CHECK(hybrid.days({1582, 10, 15}) - hybrid.days({1582, 10, 4}) == 1);
}

TEST_CASE("a zone's id is never taken as a path") {
  const Dialect dialect;
  CHECK(TimeZone::parse("Europe/Paris", dialect)->is_region());
  CHECK_FALSE(TimeZone::parse("UTC", dialect)->is_region());
  for (const std::string_view id :
       {"/usr/share/zoneinfo/UTC", "Europe/../UTC", "file:UTC", "localtime", "Europe", ""}) {
    CHECK_FALSE(TimeZone::parse(id, dialect).has_value());
  }
}

TEST_CASE("the text of an ANSI interval reads back, at the ends of its range too") {
  for (const std::int64_t micros : {INT64_MIN, std::int64_t{-1}, std::int64_t{0}, INT64_MAX}) {
    const ParsedInterval parsed =
        parse_interval_fields(ansi_interval_text(micros, kDayTime), kDayTime, Dialect());
    CHECK(parsed.fault == nullptr);
    CHECK(interval_amount(parsed.interval, kDayTime) == micros);
  }
}

}  // namespace
}  // namespace sqlexplain

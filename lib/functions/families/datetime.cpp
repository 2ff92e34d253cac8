// The clock, and functions that truncate, shift or format a date or a timestamp.
#include "functions/families.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Function clock(std::string_view name, Fn id, Type result, Trait traits,
                         ReleaseSet releases = kEveryRelease) {
  return {.name = name, .id = id, .releases = releases, .result = result, .traits = traits};
}

constexpr Function kRows[] = {
    clock("current_date", Fn::CurrentDate, kDate, Trait::TimeZoneAware),
    clock("current_timestamp", Fn::CurrentTimestamp, kTimestamp, Trait::None),
    {.name = "current_time",
     .id = Fn::CurrentTime,
     .releases = since(v4_1),
     .parameters = {defaulted(Int, int_default<6>)},
     .result = Type::time(6),
     .nulls = Nulls::Never,
     .traits = Trait::TimeZoneAware},
};

}  // namespace

List<Function> datetime_functions() { return kRows; }

}  // namespace sqlexplain::rows

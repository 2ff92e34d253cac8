// The subscripts `array[index]` and `map[key]`.
#include "functions/array_index.hpp"
#include "functions/families.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr std::string_view kSubscript = "{0}[{1}]";

bool item_nullable(const CallSite& site) { return subscript_nullable(site, site.dialect.ansi()); }

Type map_value_type(const CallSite& site) { return site.type(0).value(); }
std::vector<ExpectedType> map_and_key(const CallSite& site) { return {Map, site.type(0).key()}; }

constexpr Function kRows[] = {
    {.name = "[index]",
     .id = Fn::ArrayItem,
     .parameters = {Any, Integral},
     .result = element_of_argument<0>,
     .traits = Trait::Internal | Trait::StrictInputs | Trait::NullIntolerant,
     .plan = kSubscript,
     .sql = kSubscript,
     .nullable = item_nullable},
    {.name = "[key]",
     .id = Fn::MapValue,
     .parameters = {Map, Any},
     .result = map_value_type,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .plan = kSubscript,
     .sql = kSubscript,
     .expects = map_and_key,
     .check = orderable_argument<1>},
};

}  // namespace

List<Function> access_functions() { return kRows; }

}  // namespace sqlexplain::rows

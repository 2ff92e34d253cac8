// The subscripts `array[index]` and `map[key]`.
#include "dialect/coercion_behaviors.hpp"
#include "functions/families.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr std::string_view kSubscript = "{0}[{1}]";

/// A constant index into a written array is as nullable as the element that it picks.
bool item_nullable(const CallSite& site) {
  if (!site.dialect.has(behavior::kConstantIndexKnowsNulls)) return true;
  const ExprRef array = site.argument(0);
  const auto* index = site.argument(1)->as<Literal>();
  if (index != nullptr && !index->value.is_null() && is_call(array, Fn::CreateArray)) {
    const auto position = static_cast<std::size_t>(index->value.integer());
    if (position < array->children.size()) return array->children[position]->nullable;
  }
  return !site.dialect.ansi() || any_of(site.call.arguments, is_nullable) ||
         site.type(0).contains_null();
}

Type map_value_type(const CallSite& site) { return site.type(0).value(); }
std::vector<ExpectedType> map_and_key(const CallSite& site) { return {Map, site.type(0).key()}; }

Mismatch check_key(const CallSite& site) {
  return is_orderable(site.type(1)) ? Mismatch{} : Mismatch{&mismatch::kNotOrderable, 1};
}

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
     .check = check_key},
};

}  // namespace

List<Function> access_functions() { return kRows; }

}  // namespace sqlexplain::rows

#pragma once

#include <string>

#include "types/type.hpp"

/// A string's collation says how it is compared. It is a part of its type.
namespace sqlexplain {

/// What two strings of different collations give where neither wins. It cannot be compared.
inline constexpr Type kIndeterminateString = Type::collated(0xFFFFFFF8);

/// The string type for a name such as `unicode_ai_ci`, in any letter case. `Unknown` if Spark has
/// no such collation.
Type string_with_collation(std::string_view name);
/// The name in its normal form, such as "UNICODE_CI_AI".
std::string collation_name(Type string);
/// The names without their specifiers, for suggestions.
std::vector<std::string_view> base_collation_names();

bool ignores_trailing_spaces(Type string);
/// It tells `a` from `A` but not from `á`, so Spark cannot search in it.
bool ignores_only_accents(Type string);
/// UTF8_BINARY or UTF8_LCASE, the two that regular expressions can follow.
bool is_binary_or_lowercase(Type string);

/// Whether the type is, or holds, `kIndeterminateString`.
bool is_indeterminate(Type type);
bool has_collated_map_key(Type type);
/// The type with `string` in the place of each plain string.
Type with_strings_as(Type type, Type string, const TypeContext& context);

}  // namespace sqlexplain

#pragma once

#include "types/type.hpp"

namespace sqlexplain {

/// Reads a type in Spark's JSON notation, as `StructType.json` writes it. `Unknown` if the text is
/// not one.
Type type_from_json(std::string_view text, const TypeContext& context);

}  // namespace sqlexplain

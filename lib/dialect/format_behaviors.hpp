#pragma once

#include "dialect/settings.hpp"

/// How releases differ in functions on JSON, CSV and XML.
namespace sqlexplain::behavior {

using enum Release;

/// A schema, or a sample to infer one from, may be any constant and not only a literal.
inline constexpr Behavior kSchemasFromConstants{since(v3_1)};
/// A schema may be given in Spark's JSON notation for types.
inline constexpr Behavior kSchemasInJson{since(v4_1)};
/// `from_json` checks that the maps in its schema have string keys.
inline constexpr Behavior kJsonKeysChecked{since(v3_5)};
/// `to_json` writes intervals.
inline constexpr Behavior kIntervalsInJson{since(v3_1)};
/// An inferred JSON schema has STRING for unknown types and no empty structs, and is given as SQL.
inline constexpr Behavior kInferredSchemasAreTidied{since(v3_1)};
/// CSV inference finds dates, and timestamps in any form that a cast reads.
inline constexpr Behavior kCsvInfersDates{since(v3_5)};
/// `to_csv` refuses variants, and reports a wrong argument as a type that it cannot write.
inline constexpr Behavior kCsvChecksWrittenTypes{since(v4_1)};
/// The table functions `variant_explode` and `variant_explode_outer`.
inline constexpr Behavior kVariantsExplode{since(v4_1)};
/// Scala's hash maps list a node's own entries before those of its subtrees.
inline constexpr Behavior kHashMapsListLeavesFirst{since(v4_1)};

}  // namespace sqlexplain::behavior

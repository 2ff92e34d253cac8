#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/collate.hpp"
#include "functions/geospatial.hpp"
#include "parser/builder.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// The type names REAL, DEC, NUMERIC, CHARACTER and INTERVAL.
constexpr Behavior kMoreTypeNames{since(v3_0)};
constexpr Behavior kVoidTypeName{since(v3_1)};

struct TypeName {
  std::string_view name;
  Type type;
  const Behavior* needs = nullptr;
};

constexpr Type kPlainDecimal = Type::decimal(10, 0);

constexpr TypeName kTypeNames[] = {
    {"boolean", kBoolean},
    {"tinyint", kByte},
    {"byte", kByte},
    {"smallint", kShort},
    {"short", kShort},
    {"int", kInt},
    {"integer", kInt},
    {"bigint", kLong},
    {"long", kLong},
    {"float", kFloat},
    {"double", kDouble},
    {"date", kDate},
    {"timestamp", kTimestamp},
    {"string", kString},
    {"binary", kBinary},
    {"decimal", kPlainDecimal},
    {"char", Type(TypeKind::Char)},
    {"varchar", Type(TypeKind::Varchar)},
    {"real", kFloat, &kMoreTypeNames},
    {"dec", kPlainDecimal, &kMoreTypeNames},
    {"numeric", kPlainDecimal, &kMoreTypeNames},
    {"character", Type(TypeKind::Char), &kMoreTypeNames},
    {"void", kNullType, &kVoidTypeName},
    {"interval", kCalendarInterval, &kMoreTypeNames},
    {"timestamp_ntz", kTimestampNtz, &behavior::kZonelessTimestamps},
    {"timestamp_ltz", kTimestamp, &behavior::kZonelessTimestamps},
    {"variant", kVariant, &behavior::kVariantType},
    {"time", Type::time(6), &behavior::kTimeType},
};

Type with_parameters(Type type, Syntax syntax) {
  const std::size_t count = syntax.size() - 1;
  const std::int64_t first = count > 0 ? build_integer(syntax[1]) : 0;
  if (has_char_type(type)) {
    if (count == 0) raise(error::kTypeNeedsLength, syntax.span(), {to_upper(syntax.text())});
    return count == 1 && first <= INT32_MAX
               ? Type::sized(type.kind(), static_cast<std::uint32_t>(first))
               : Type();
  }
  if (count == 0) return type;
  if (type.is(TypeKind::Time))
    return count == 1 && first <= 6 ? Type::time(static_cast<int>(first)) : Type();
  if (!type.is_decimal() || count > 2) return {};
  const std::int64_t scale = count == 2 ? build_integer(syntax[2]) : 0;
  if (first > kMaxPrecision || scale > first) raise(error::kDecimalTooWide, syntax.span());
  return Type::decimal(static_cast<int>(first), static_cast<int>(scale));
}

Type simple_type(Syntax syntax, Tree& tree) {
  const std::string name = to_lower(build_name(syntax[0], tree));
  if (name == "string" && syntax.token_count() == 1) return tree.default_string;
  const bool is_zoneless = syntax.token_count() > 3 && syntax.last_token().is("ZONE");
  if (is_zoneless && name == "timestamp" && syntax.size() == 1) return kTimestampNtz;
  if (is_zoneless && name != "time")
    raise(error::kUnknownType, syntax.span(), {to_upper(syntax.text())});
  if (name == "timestamp" && tree.dialect.value(setting::kTimestampType) == "TIMESTAMP_NTZ")
    return kTimestampNtz;
  if ((name == "geometry" || name == "geography") && tree.dialect.has(behavior::kTimeType)) {
    if (syntax.size() == 2 && refuses_geospatial(tree.dialect))
      throw LateError(kGeospatialDisabled, syntax.span());
    raise(error::kUnsupported, syntax.span(), {"a geospatial type"});
  }
  for (const TypeName& entry : kTypeNames) {
    if (entry.name != name || (entry.needs != nullptr && !tree.dialect.has(*entry.needs))) continue;
    if (const Type type = with_parameters(entry.type, syntax)) return type;
  }
  raise(error::kUnknownType, syntax.span(), {to_upper(syntax.text())});
}

IntervalField interval_field(Syntax unit) {
  auto field = IntervalField::Year;
  while (!equals_ignoring_case(interval_field_name(field), unit.text())) {
    field = static_cast<IntervalField>(static_cast<int>(field) + 1);
  }
  return field;
}

Type interval_type(Syntax syntax) {
  const IntervalField start = interval_field(syntax[0]);
  const IntervalField end = interval_field(syntax.last());
  const bool mixed = start <= IntervalField::Month && end > IntervalField::Month;
  if (mixed || (syntax.size() == 2 && end <= start))
    raise(error::kUnknownType, syntax.span(), {to_upper(syntax.text())});
  return Type::interval(start, end);
}

}  // namespace

Type build_collation(Syntax clause, Tree& tree) {
  if (!clause) return {};
  const Names name = build_names(clause, tree);
  check_collation_is_enabled(name.back(), clause.span(), tree.dialect);
  return collated_string(name, clause.span());
}

Type build_type(Syntax type, Tree& tree) {
  switch (type.tag()) {
    case Tag::CollatedType: return build_collation(type[0], tree);
    case Tag::ArrayType: return tree.array_of(build_type(type[0], tree));
    case Tag::MapType: return tree.map_of(build_type(type[0], tree), build_type(type[1], tree));
    case Tag::IntervalType: return interval_type(type);
    case Tag::StructType:
      return tree.struct_of(mapped(type, [&](Syntax field) {
        return Field{build_name(field[0], tree), build_type(field[1], tree),
                     !field.has(Tag::NotNull)};
      }));
    default: return simple_type(type, tree);
  }
}

}  // namespace sqlexplain

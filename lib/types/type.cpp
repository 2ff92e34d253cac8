#include "types/type.hpp"

#include "diagnostics/limits.hpp"

namespace sqlexplain {
namespace {

template <class Same>
bool fields_match(Type left, Type right, Same same) {
  if (!left.is_nested()) return left == right;
  if (left.kind() != right.kind() || left.fields().size() != right.fields().size()) return false;
  for (std::size_t i = 0; i < left.fields().size(); ++i) {
    if (!same(left.fields()[i], right.fields()[i])) return false;
  }
  return true;
}

/// Types share their parts, so a chain of subqueries can double one at each step for nothing, and
/// leave it too large to compare or print.
void require_bounded(List<Field> fields, std::size_t depth, std::size_t& count) {
  if (fields.empty()) return;
  count += fields.size();
  limit::kNesting.require(depth, {});
  limit::kTypeFields.require(count, {});
  for (const Field& field : fields) require_bounded(field.type.fields(), depth + 1, count);
}

Type nested_in(Arena& arena, TypeKind kind, List<Field> fields) {
  std::size_t count = 0;
  require_bounded(fields, 1, count);
  auto* kept = arena.allocate_array<Field>(fields.size());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    new (kept + i) Field{arena.keep(fields[i].name), fields[i].type, fields[i].nullable};
  }
  return Type::nested(kind, kept, fields.size(),
                      any_of(fields, [](const Field& field) { return field.type.is_collated(); }));
}

}  // namespace

Type Type::element() const { return is_array() ? fields_[0].type : Type(); }
Type Type::key() const { return is_map() ? fields_[0].type : Type(); }
Type Type::value() const { return is_map() ? fields_[1].type : Type(); }
bool Type::contains_null() const { return (is_array() || is_map()) && fields().back().nullable; }
bool Type::has_fields_of(Type other) const { return fields() == other.fields(); }

Type TypeContext::array_of(Type element, bool contains_null) const {
  return nested_in(arena, TypeKind::Array, {Field{"", element, contains_null}});
}

Type TypeContext::map_of(Type key, Type value, bool contains_null) const {
  return nested_in(arena, TypeKind::Map, {Field{"", key, false}, Field{"", value, contains_null}});
}

Type TypeContext::struct_of(List<Field> fields) const {
  return nested_in(arena, TypeKind::Struct, fields);
}

Type TypeContext::with_fields(Type original, List<Field> fields) const {
  return nested_in(arena, original.kind(), fields);
}

Type TypeContext::as_nullable(Type type) const {
  if (!type.is_nested()) return type;
  if (type.is_map()) return map_of(as_nullable(type.key()), as_nullable(type.value()));
  return with_fields(type, mapped(type.fields(), [&](const Field& field) {
                       return Field{field.name, as_nullable(field.type), true};
                     }));
}

Type TypeContext::without_char_types(Type type) const {
  if (!has_char_type(type)) return type;
  if (!type.is_nested()) return kString;
  return with_fields(type, mapped(type.fields(), [&](const Field& field) {
                       return Field{field.name, without_char_types(field.type), field.nullable};
                     }));
}

bool TypeContext::same_type(Type left, Type right) const {
  return fields_match(left, right, [&](const Field& first, const Field& second) {
    return dialect.same_name(first.name, second.name) && same_type(first.type, second.type);
  });
}

Type keep_type(Arena& arena, Type type) {
  if (!type.is_nested()) return type;
  return nested_in(arena, type.kind(), mapped(type.fields(), [&](const Field& field) {
                     return Field{field.name, keep_type(arena, field.type), field.nullable};
                   }));
}

bool same_structure(Type left, Type right, bool ignore_nullability) {
  return fields_match(left, right, [&](const Field& first, const Field& second) {
    return (ignore_nullability || first.nullable == second.nullable) &&
           same_structure(first.type, second.type, ignore_nullability);
  });
}

bool contains_kind(Type type, TypeKind kind) {
  return type.is(kind) ||
         any_of(type.fields(), [&](const Field& field) { return contains_kind(field.type, kind); });
}

bool has_char_type(Type type) {
  return contains_kind(type, TypeKind::Char) || contains_kind(type, TypeKind::Varchar);
}

bool is_orderable(Type type) {
  return !contains_kind(type, TypeKind::Map) && !contains_kind(type, TypeKind::CalendarInterval) &&
         !contains_kind(type, TypeKind::Variant);
}

}  // namespace sqlexplain

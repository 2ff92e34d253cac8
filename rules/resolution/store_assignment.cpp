#include "rules/resolution/store_assignment.hpp"

#include "diagnostics/plan_errors.hpp"
#include "dialect/resolution_behaviors.hpp"
#include "rules/resolution/char_lengths.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

bool can_write(Type from, Type to, bool strict, const Tree& tree) {
  if (from.is_nested() && from.kind() == to.kind()) {
    if (from.fields().size() != to.fields().size()) return false;
    for (std::size_t i = 0; i < from.fields().size(); ++i) {
      const Field& source = from.fields()[i];
      const Field& target = to.fields()[i];
      if ((source.nullable && !target.nullable) ||
          !can_write(source.type, target.type, strict, tree))
        return false;
    }
    return true;
  }
  if (from.is_null()) return !strict;
  if (!from.is_atomic() || !to.is_atomic()) return tree.same_type(from, to);
  return strict ? can_up_cast(from, to, tree.dialect) : can_store_assign(from, to, tree.dialect);
}

}  // namespace

ExprRef assignment_cast(ExprRef value, Type to, Tree& tree) {
  const std::string_view policy = tree.dialect.value(setting::kStoreAssignment);
  const CastMode mode = policy == "ANSI"     ? CastMode::Ansi
                        : policy == "LEGACY" ? CastMode::Legacy
                                             : tree.session_cast_mode();
  return tree.make(Cast{.child = value,
                        .to = to,
                        .mode = mode,
                        .has_time_zone = true,
                        .inserted_by = {tree.running_rule}});
}

ExprRef assigned(ExprRef value, ExprRef column, Tree& tree) {
  const Metadata metadata = metadata_of(column);
  const bool same_type = tree.same_type(value->type, column->type);
  if (same_type && name_of(value) == name_of(column) && metadata_of(value) == metadata)
    return value;
  const std::string_view policy = tree.dialect.value(setting::kStoreAssignment);
  if (policy != "LEGACY" && !can_write(value->type, column->type, policy == "STRICT", tree)) {
    raise(error::kUnsafeAssignment, value->span,
          {name_of(column), type_name(value->type, tree.dialect),
           type_name(column->type, tree.dialect)});
  }
  const bool as_is = same_type && tree.dialect.has(behavior::kInsertsSkipNeedlessCasts);
  const ExprRef stored =
      with_char_lengths(as_is ? value : assignment_cast(value, column->type, tree),
                        metadata.char_type, CharUse::Write, tree);
  return tree.make(Alias{stored, name_of(column), tree.new_id(), {}, true, metadata});
}

}  // namespace sqlexplain

// ALTER TABLE for the columns of V2 tables, and for the fields inside them.

#include <algorithm>

#include "diagnostics/command_errors.hpp"
#include "diagnostics/definition_errors.hpp"
#include "rules/resolution/support/iceberg_schema.hpp"
#include "session/commands/formats.hpp"
#include "session/commands/table_design.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// With type widening, Delta also goes to BIGINT, DOUBLE, wider decimals and TIMESTAMP_NTZ.
constexpr Behavior kDeltaWidensFurther = or_on_databricks(since(v4_0));
/// REPLACE COLUMNS keeps Delta's columns of the same name, and does not drop them first.
constexpr Behavior kDeltaReplacesInPlace{since(v3_5)};

using Columns = std::vector<Column>;

bool delta_widens(Type from, Type to, const Dialect& dialect) {
  if (from.is_integral() && (to == kShort || to == kInt)) return true;
  return dialect.has(kDeltaWidensFurther) && ((from.is_numeric() && to.is_numeric() &&
                                               to != kFloat && !(from == kLong && to == kDouble)) ||
                                              (from == kDate && to == kTimestampNtz));
}

class FieldAlteration {
 public:
  FieldAlteration(const Table& original, const Command& command)
      : table(with_own_memory(original)), command_(command), tree_(command.analysis.tree) {}

  void apply(const AlterColumns& alter) {
    if (alter.change == ColumnChange::Replace) return replace_all(alter.columns);
    const bool renames = alter.change == ColumnChange::Rename;
    for (const ColumnDefinition& column : alter.columns.take(renames ? 1 : alter.columns.size())) {
      inside(table.columns, column.parent, column, [&](Columns& siblings) {
        if (alter.change == ColumnChange::Add) return add(siblings, column);
        if (alter.change == ColumnChange::Drop) return drop(siblings, column, alter.if_exists);
        renames ? rename(siblings, column, alter.columns[1].name) : change(siblings, column);
      });
    }
  }

  Table table;

 private:
  bool is_delta() const { return table.provider == &provider::kDelta; }

  Columns::iterator find(Columns& siblings, std::string_view name) const {
    return find_column(siblings, name, tree_.dialect);
  }

  Columns::iterator require(Columns& siblings, std::string_view name, Span span) const {
    const auto found = find(siblings, name);
    if (found == siblings.end()) raise(error::kNoSuchTableColumn, span, {table.full_name(), name});
    return found;
  }

  /// Shows the fields of the struct at `path` to `edit` as if they were columns. The parts of an
  /// array or map are named `element`, `key` and `value`.
  void inside(Columns& columns, Names path, const ColumnDefinition& column,
              FunctionRef<void(Columns&)> edit) {
    if (path.empty()) return edit(columns);
    if (!table.provider->is_v2()) refuse_feature(table, "changes of nested fields", column.span);
    Column& outer = *require(columns, path[0], column.span);
    const Type type = outer.type;
    if (!type.is_nested()) raise(error::kNotAStruct, column.span, {outer.name, column.name});
    Columns fields;
    for (const Field& field : type.fields()) {
      const std::string_view part = type.is_array() ? "element" : fields.empty() ? "key" : "value";
      fields.push_back(
          {std::string(type.is_struct() ? field.name : part), field.type, field.nullable});
    }
    inside(fields, path.drop(1), column, edit);
    if (!type.is_struct() && fields.size() != type.fields().size())
      raise(error::kNotAStruct, column.span, {outer.name, column.name});
    const std::vector<Field> changed = mapped(fields, [&](const Column& field) {
      return Field{type.is_struct() ? std::string_view(field.name) : "", field.type,
                   field.nullable};
    });
    outer.type = keep_type(*table.memory, tree_.with_fields(type, changed));
  }

  void place(Columns& siblings, Column moved, const ColumnDefinition& column) {
    const ColumnDetails& details = column.details;
    const auto at = details.first           ? siblings.begin()
                    : details.after.empty() ? siblings.end()
                                            : require(siblings, details.after, column.span) + 1;
    siblings.insert(at, std::move(moved));
  }

  void add(Columns& siblings, const ColumnDefinition& column) {
    if (find(siblings, column.name) != siblings.end()) {
      // The declared form of a table may be the one after this very command.
      if (table.declared) return;
      raise(error::kColumnDefinedTwice, column.span, {column.name});
    }
    if (!column.nullable) refuse_feature(table, "way to add a NOT NULL column", column.span);
    if (is_delta() && !column.details.default_sql.empty())
      refuse_feature(table, "way to add a column with a default", column.span);
    check_column_value(column, column.type, table, command_);
    place(siblings, stored_column(column, table, tree_), column);
  }

  void refuse_loss_of_key(std::string_view name, Span span) const {
    if (contains(table.partition_keys, name) && !table.layout_changed)
      raise(error::kCannotChangeColumn, span, {name, "go: it is a partition column"});
  }

  void drop(Columns& siblings, const ColumnDefinition& column, bool if_exists) {
    if ((if_exists || table.declared) && find(siblings, column.name) == siblings.end()) return;
    const auto dropped = require(siblings, column.name, column.span);
    if (is_delta())
      require_delta_feature(&DeltaFeatures::column_mapping, "DROP COLUMN", table, command_);
    if (column.parent.empty()) refuse_loss_of_key(dropped->name, column.span);
    siblings.erase(dropped);
  }

  void rename(Columns& siblings, const ColumnDefinition& column, std::string_view name) {
    const auto namesake = find(siblings, name);
    if (table.declared && namesake != siblings.end() &&
        find(siblings, column.name) == siblings.end())
      return;
    const auto renamed = require(siblings, column.name, column.span);
    if (namesake != siblings.end()) raise(error::kColumnDefinedTwice, column.span, {name});
    if (is_delta())
      require_delta_feature(&DeltaFeatures::column_mapping, "RENAME COLUMN", table, command_);
    if (column.parent.empty())
      std::ranges::replace(table.partition_keys, renamed->name, std::string(name));
    renamed->name = name;
  }

  void retype(Column& changed, const ColumnDefinition& column) {
    const Type from = tree_.without_char_types(changed.type);
    const Type stored = stored_column(column, table, tree_).type;
    const Type to = tree_.without_char_types(column.type);
    const bool limits_length =
        column.type.is_atomic() && has_char_type(column.type) && changed.type.is_string();
    if (!limits_length && tree_.same_type(from, to)) {
      changed.type = stored;
      return;
    }
    if (from.is_nested() && from.kind() == to.kind())
      raise(error::kUnsupported, column.span, {"a new type for a whole struct, array or map"});
    const bool format_widens =
        is_delta() ? delta_widens(from, to, tree_.dialect)
                   : table.provider != &provider::kIceberg || iceberg_widens(from, to);
    if (limits_length || !format_widens || !can_up_cast(from, to)) {
      raise(error::kCannotChangeColumn, column.span,
            {column.name,
             formatted("change from {} to {} in a {} table", type_name(from, tree_.dialect),
                       type_name(column.type, tree_.dialect), table.provider->name)});
    }
    if (is_delta())
      require_delta_feature(&DeltaFeatures::type_widening, "a wider type", table, command_);
    changed.type = stored;
  }

  void change(Columns& siblings, const ColumnDefinition& column) {
    const ColumnDetails& details = column.details;
    const auto changed = require(siblings, column.name, column.span);
    if (column.type) retype(*changed, column);
    if (details.changes_default) {
      check_column_value(column, changed->type, table, command_);
      changed->default_value = details.default_sql;
    }
    if (details.nulls == NullChange::Allow && !table.provider->is_v2())
      refuse_feature(table, "NOT NULL to drop", column.span);
    if (details.nulls == NullChange::Forbid && changed->nullable &&
        !(is_delta() && tree_.dialect.on_databricks())) {
      raise(error::kCannotChangeColumn, column.span, {column.name, "become NOT NULL"});
    }
    if (details.nulls != NullChange::None) changed->nullable = details.nulls == NullChange::Allow;
    if (!details.first && details.after.empty()) return;
    if (!table.provider->is_v2()) refuse_feature(table, "way to move a column", column.span);
    Column moved = std::move(*changed);
    siblings.erase(changed);
    place(siblings, std::move(moved), column);
  }

  void replace_all(List<ColumnDefinition> columns) {
    const bool keeps_all = all_of(table.columns, [&](const Column& old) {
      return any_of(columns, [&](const ColumnDefinition& column) {
        return tree_.dialect.same_name(column.name, old.name);
      });
    });
    if (is_delta() && !(keeps_all && tree_.dialect.has(kDeltaReplacesInPlace)))
      require_delta_feature(&DeltaFeatures::column_mapping, "dropping a column", table, command_);
    // Iceberg drops every column first, also one that comes back under its name.
    if (!is_delta()) {
      for (const Column& old : table.columns) refuse_loss_of_key(old.name, {});
    }
    table.columns = mapped(columns, [&](const ColumnDefinition& column) {
      return stored_column(column, table, tree_);
    });
  }

  const Command& command_;
  Tree& tree_;
};

}  // namespace

bool alters_fields(const AlterColumns& alter, const Table& table) {
  return table.provider->is_v2() || any_of(alter.columns, [&](const ColumnDefinition& column) {
           return !column.parent.empty() || (alter.change == ColumnChange::Alter && !column.type);
         });
}

void alter_fields(const AlterColumns& alter, const Table& original, const Command& command) {
  FieldAlteration altered(original, command);
  altered.apply(alter);
  require_storable_columns(altered.table, command.analysis.tree);
  command.catalog.put(std::move(altered.table));
}

}  // namespace sqlexplain

// Defaults, generated columns, transforms, clones, and the maintenance of Delta and Iceberg tables.

#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "parser/builder.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {
namespace {

bool is_type(Syntax part) {
  return part && part.tag() >= Tag::SimpleType && part.tag() <= Tag::IntervalType;
}

ColumnDetails build_details(Syntax field, Tree& tree) {
  ColumnDetails details;
  for (const Syntax part : field) {
    if (part.is(Tag::DefaultValue) || part.is(Tag::Generated)) {
      if (details.value != nullptr || details.generation != Generation::None)
        raise(error::kDefinedTwice, part.span(), {"the column's value"});
      if (part[0]) details.value = build_expression(part[0], tree);
    }
    if (part.is(Tag::DefaultValue)) {
      details.changes_default = true;
      if (part[0]) details.default_sql = part[0].text();
    } else if (part.is(Tag::Generated)) {
      details.generation = part[0] ? Generation::Computed : Generation::Identity;
    } else if (part.is(Tag::Place)) {
      details.first = !part[0];
      if (part[0]) details.after = build_name(part[0], tree);
    } else if (part.is(Tag::NullChange)) {
      details.nulls = part.token().is("DROP") ? NullChange::Allow : NullChange::Forbid;
    }
  }
  return details;
}

/// The names are those of the transform, if there is one, and then of the column.
ColumnUse build_use(Syntax use, Tree& tree) {
  for (std::size_t i = 0; i + 1 < use.token_count(); ++i) {
    if (use.token(i).is("IDENTIFIER") && use.token(i + 1).is("("))
      raise(error::kUnsupported, use.span(), {"an IDENTIFIER clause in a table's layout"});
  }
  std::vector<std::string_view> names;
  for (const Syntax part : use) {
    if (part.is(Tag::Name)) names.push_back(build_name(part, tree));
  }
  const bool transformed = use.token_count() > 1 && use.token(1).is("(");
  return {tree.arena.keep(Names(names).drop(transformed ? 1 : 0)), transformed ? names[0] : "",
          use.span()};
}

List<ColumnUse> build_uses(Syntax parent, Tag tag, Tree& tree) {
  std::vector<ColumnUse> uses;
  for (const Syntax part : parent) {
    if (part.is(tag)) uses.push_back(build_use(part, tree));
  }
  return tree.arena.keep(uses);
}

/// `CALL lake.system.migrate('db.orders')`.
MaintainTable build_migration(Syntax command, Tree& tree) {
  std::vector<std::string_view> name =
      TokenReader(build_text(command[Tag::Text], tree)).dotted_name();
  if (name.empty()) raise(error::kUnsupported, command.span(), {"migrating a table of this name"});
  return {Upkeep::MigrateToIceberg, tree.arena.keep(name)};
}

}  // namespace

ColumnDefinition build_column(Syntax field, Tree& tree) {
  const Names path = field[0].is(Tag::Name) ? tree.arena.keep(Names{build_name(field[0], tree)})
                                            : build_names(field[0], tree);
  return {.name = path.back(),
          .type = is_type(field[1]) ? build_type(field[1], tree) : Type(),
          .nullable = !field.has(Tag::NotNull),
          .has_comment = field.has(Tag::Comment),
          .span = field.span(),
          .parent = path.take(path.size() - 1),
          .details = build_details(field, tree)};
}

TableDesign build_design(Syntax create, Tree& tree) {
  const auto is_constraint = [](Syntax item) {
    return item.is(Tag::Skipped) || item.has(Tag::Skipped);
  };
  return {.transforms = build_uses(create[Tag::PartitionedBy], Tag::Skipped, tree),
          .cluster_keys = build_uses(create[Tag::ClusterBy], Tag::ColumnUse, tree),
          .has_constraints = any_of(create[Tag::Columns], is_constraint)};
}

CreateTable build_clone(Syntax command, Tree& tree) {
  const Syntax source = command[Tag::Table];
  CreateTable clone{build_names(command[Tag::QualifiedName], tree)};
  clone.provider = "delta";
  clone.design = {.clones = true, .clones_old_version = source.has(Tag::TimeTravel)};
  clone.if_not_exists = command.has(Tag::IfNotExists);
  clone.replace = command.has(Tag::Replace);
  clone.storage = build_storage(command, tree);
  clone.like = build_names(source[0], tree);
  return clone;
}

MaintainTable build_maintenance(Syntax command, Tree& tree) {
  const std::string verb = to_upper(command.text_of(command.token()));
  if (verb == "CALL") return build_migration(command, tree);
  MaintainTable built{.kind = Upkeep::IcebergLayout,
                      .name = build_names(command[Tag::QualifiedName], tree),
                      .columns = build_uses(command, Tag::ColumnUse, tree),
                      .adds_partition_field = command.has(Tag::Token)};
  if (verb == "RESTORE") built.kind = Upkeep::Restore;
  if (verb == "CONVERT") built.kind = Upkeep::ConvertToDelta;
  if (command.has(Tag::Skipped)) built.kind = Upkeep::AddKey;
  if (const Syntax check = command[Tag::Filter]) {
    built.kind = Upkeep::Check;
    if (check[0]) built.condition = build_expression(check[0], tree);
  }
  return built;
}

}  // namespace sqlexplain

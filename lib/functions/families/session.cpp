// Facts about the session, the task and the input.
#include "functions/rows.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

Value name_of_type(Arguments& in) { return in.make_text(type_name(in.type(0), in.dialect)); }

constexpr Function session_name(std::string_view name, ReleaseSet releases) {
  return {.name = name, .releases = releases, .result = kString, .traits = Trait::NeverConstant};
}

constexpr Function task_fact(std::string_view name, Type type, Spelling label = {}) {
  return {.name = name, .result = type, .traits = Trait::Nondeterministic, .label = label};
}

constexpr Function kSessionRows[] = {
    session_name("current_catalog", since(v3_1)).with(Fn::CurrentCatalog),
    {.name = "current_database",
     .id = Fn::CurrentDatabase,
     .synonyms = {{"current_schema", since(v3_4)}},
     .result = kString,
     .traits = ByRelease<Trait>(Trait::None).from(v3_0, Trait::NeverConstant),
     .label = Spelling("").from(v4_0, "current_schema")},
    {.name = "current_user",
     .id = Fn::CurrentUser,
     .releases = since(v3_2),
     .synonyms = {{"user", since(v3_4), since(v4_0)}, {"session_user", since(v4_0), since(v4_0)}},
     .result = kString,
     .traits = Trait::NeverConstant},
    {.name = "version",
     .releases = since(v3_0),
     .result = kString,
     .traits = ByRelease<Trait>(Trait::None).from(v4_0, Trait::NeverConstant)},
    {.name = "typeof",
     .releases = since(v3_0),
     .parameters = {Any},
     .result = kString,
     .nulls = Nulls::Never,
     .traits = Trait::AlwaysConstant,
     .compute = {name_of_type, OnNull::Ask},
     .example = "7"},
    task_fact("input_file_name", kString),
    task_fact("input_file_block_start", kLong),
    task_fact("input_file_block_length", kLong),
    task_fact("monotonically_increasing_id", kLong),
    task_fact("spark_partition_id", kInt, "SPARK_PARTITION_ID"),
    session_name("current_path", since(v4_2)),
};

}  // namespace

Family session_functions() { return family_of<kSessionRows>(); }

}  // namespace sqlexplain::rows

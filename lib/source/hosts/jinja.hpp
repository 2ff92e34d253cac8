#pragma once

#include <map>

#include "source/hosts/mapped_text.hpp"

/// The little of Jinja that needs no engine.
namespace sqlexplain {

bool may_have_jinja(std::string_view text);

/// Whether it has a call of `ref`, `source` or `config`, which only dbt knows.
bool uses_dbt(std::string_view text);

/// The relation of each model, and of each source by "source.table".
using DbtRelations = std::map<std::string, std::string>;

struct DbtModel {
  /// Empty outside dbt.
  std::string name;
  /// Without a manifest, a relation is called like its model.
  const DbtRelations* relations = nullptr;
};

/// The text without Jinja's comments, and with a hole for each `{{ … }}`. In a model of dbt, `ref`,
/// `source` and `this` become names, `config` goes, and any other call stays, since a macro can
/// stand for anything. `{% … %}` always stays.
MappedText without_jinja(const MappedText& text, const DbtModel& model = {});

/// The text with a hole for each `{name}`, which Python's `format` and IPython fill in.
MappedText without_format_fields(const MappedText& text);
/// Whether SQL has such a field outside its strings, where Spark would reject it.
bool has_format_field(std::string_view sql);

}  // namespace sqlexplain

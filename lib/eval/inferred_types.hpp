#pragma once

#include "eval/evaluator.hpp"

/// The schema that Spark infers from one sample of JSON, CSV or XML. A sample or an option whose
/// effect is not modelled makes the value unknown.
namespace sqlexplain::eval {

Type infer_json_type(std::string_view sample, const Call& call, Evaluator& evaluator);
Type infer_csv_type(std::string_view sample, const Call& call, Evaluator& evaluator);
Type infer_xml_type(std::string_view sample, const Call& call, Evaluator& evaluator);

/// A struct of the fields, sorted by name.
Type sorted_struct(std::vector<Field> fields, Evaluator& evaluator);
/// The type that holds the values of both. Failing all else, that is a string.
Type merge_inferred(Type left, Type right, Evaluator& evaluator);
/// Drops structs without fields, and what has only nulls unless `null_as` stands in for it.
/// `Unknown` if nothing is left.
Type tidied(Type type, Type null_as, const TypeContext& context);

/// The decimal type that holds exactly this number, or `Unknown`.
Type exact_decimal_type(std::string_view text);
/// Whether the text is an optionally signed integer that fits this many bits.
bool is_integer_text(std::string_view text, int bits);
/// Date, timestamp, or `Unknown` for other text.
Type datetime_type_of(std::string_view text, const Dialect& dialect);
bool is_boolean_text(std::string_view text);

}  // namespace sqlexplain::eval

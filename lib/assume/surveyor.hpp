#pragma once

#include "assume/names.hpp"
#include "assume/survey.hpp"
#include "assume/type_evidence.hpp"

namespace sqlexplain {

/// Two lists of columns that Spark matches by position, as in a UNION.
struct PairedColumns {
  Listing left;
  Listing right;
};

/// Gives open drafts the columns, and the order, that make each pair equally wide.
void align(const std::vector<PairedColumns>& alignments, Binder& binder, Unknowns& unknowns);

/// Walks a parsed query as the analyzer would, but only to learn names and likely types.
class Surveyor {
 public:
  Surveyor(Unknowns& unknowns, const Surroundings& around, const Dialect& dialect,
           SurveyOptions options)
      : unknowns_(unknowns), around_(around), dialect_(dialect), options_(options) {}

  void run(PlanRef query);

 private:
  /// What an operator gives, and what ORDER BY or HAVING can still see below its select list.
  struct Columns {
    Listings given;
    Listings below;
  };

  // survey_plans.cpp
  Columns visit(PlanRef plan, const Sight* outer);
  Listing result_of(PlanRef plan, const Sight* outer);
  void add_first_round(PlanRef definition, const Sight* outer);
  Columns select(PlanRef plan, Exprs items, const Sight* outer);
  void add_item(ExprRef item, const Sight& sight, Listing& listing);
  Columns clause(PlanRef plan, Exprs expressions, const Sight* outer);
  Columns joined(PlanRef plan, const Sight* outer);
  Listing set_operation(PlanRef plan, const Sight* outer);
  Listing renamed(Listing listing, Names names);
  Listing reshaped(PlanRef plan, const Sight* outer);

  // survey_tables.cpp
  Listing table(PlanRef relation);
  Listing table_function(PlanRef plan, const Sight* outer);
  std::size_t draft_for(PlanRef relation, const TableRef& known);
  void insert(PlanRef plan, const Sight* outer);
  void change_rows(PlanRef plan);
  void store(const Item& item, const Operand& column);

  // survey_expressions.cpp
  Operand visit(ExprRef expr, const Sight& sight);
  Operand named(Names parts, Span span, const Sight& sight);
  /// The type of a parameter or a variable, which may be `Unknown`. Nothing if there is none.
  std::optional<Type> type_of_value(Names name) const;
  void condition(ExprRef expr, const Sight& sight);
  Operand operation(ExprRef expr, const Sight& sight);
  Operand extraction(const UnresolvedExtract& extract, const Sight& sight);
  Operand subquery_test(const InSubquery& test, const Sight& sight);
  std::vector<Operand> arguments_of(Exprs arguments, const Sight& sight);
  Operand call(const Function& function, Exprs arguments, const Sight& sight);
  UnknownFunction* unknown_function(Names name, Span span);
  /// Nothing if the expression is no generator.
  std::optional<Listing> generated(ExprRef call, Names names, const Sight& sight);

  Unknowns& unknowns_;
  const Surroundings& around_;
  const Catalog& catalog_ = around_.catalog;
  const Dialect& dialect_;
  SurveyOptions options_;
  Binder binder_{unknowns_, options_.literally};
  std::unordered_map<std::string, std::size_t> draft_positions_;
  std::vector<std::pair<std::string_view, Listing>> ctes_;
  std::vector<std::pair<std::string_view, Operand>> lambda_variables_;
  /// Parameters and variables that were written with a qualifier, as in `WHERE id = session.id`.
  std::vector<std::string_view> qualified_values_;
  std::vector<PairedColumns> alignments_;
  /// The slots that reach the operands of the expression being visited.
  Slots reaching_;
};

}  // namespace sqlexplain

#pragma once

#include "print/printer.hpp"

/// The parts of `Printer`, one for each file.
namespace sqlexplain {

void print_plan_style(Printer& printer, ExprRef expr);
/// Also the style of column names.
void print_sql_style(Printer& printer, ExprRef expr);
void print_call(Printer& printer, const Call& call);
void print_aggregate(Printer& printer, const AggregateCall& aggregate);
/// What stands before IN: one value, or a struct of several.
void print_in_values(Printer& printer, Exprs values);

/// Plan text less the ids of its columns, which is how Spark names what it has no SQL text for.
std::string without_column_ids(std::string plan_text);

}  // namespace sqlexplain

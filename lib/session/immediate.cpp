#include "session/immediate.hpp"

#include "base/text.hpp"
#include "diagnostics/language_errors.hpp"
#include "diagnostics/limits.hpp"
#include "eval/evaluate.hpp"
#include "parser/token_reader.hpp"
#include "session/commands/commands.hpp"
#include "source/blocks.hpp"
#include "source/hosts/embedding.hpp"
#include "source/parameter_markers.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kTextIsNoString{"INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE",
                                    "EXECUTE IMMEDIATE takes a string"};
constexpr ErrorKind kTextIsNull{"NULL_QUERY_STRING_EXECUTE_IMMEDIATE",
                                "the text of EXECUTE IMMEDIATE is NULL"};
constexpr ErrorKind kMixedMarkers{"INVALID_QUERY_MIXED_QUERY_PARAMETERS",
                                  "the text has both `?` and named parameters"};
constexpr ErrorKind kUnnamedArgument{
    "ALL_PARAMETERS_MUST_BE_NAMED",
    "the text has named parameters, so each value after USING needs AS"};
constexpr ErrorKind kSubqueryAsArgument{"UNSUPPORTED_EXPR_FOR_PARAMETER",
                                        "a value after USING cannot have a subquery"};
constexpr ErrorKind kHoldsScript{"SQL_SCRIPT_IN_EXECUTE_IMMEDIATE",
                                 "EXECUTE IMMEDIATE cannot run BEGIN … END"};
constexpr ErrorKind kIntoNeedsQuery{"INVALID_STATEMENT_FOR_EXECUTE_INTO",
                                    "INTO needs a query, and this is a command"};

/// Each byte points into the literal that it was written in, or else to the whole expression. No
/// edit may go there.
MappedText statement_text(ExprRef expr, Analysis& outer) {
  if (!expr->type.is_string()) raise(kTextIsNoString, expr->span);
  const Evaluation result = evaluate(expr, outer.tree);
  if (!result.computed())
    raise(error::kUnsupported, expr->span, {"an EXECUTE IMMEDIATE whose text is not known"});
  if (result.value.is_null()) raise(kTextIsNull, expr->span);
  const std::string_view text = result.value.text();
  limit::kStatement.require(text.size(), expr->span);
  const Location place = outer.locate(expr->span);
  MappedText sql{place.document};
  sql.append(text, {place.begin, place.end, 0, quoting::kFilled});
  if (const std::size_t start = place.text().find(text); start != std::string_view::npos) {
    auto offset = static_cast<std::uint32_t>(place.begin + start);
    for (Origin& origin : sql.origins) {
      origin = {offset, offset + 1};
      ++offset;
    }
  }
  if (!TokenReader(text).next_token())
    raise(error::kUnsupported, expr->span, {"an empty statement"});
  if (opens_block(text)) raise(kHoldsScript, expr->span);
  return sql.trimmed();
}

/// Puts the values after USING in the place of the markers. A value that is not known becomes a
/// variable, which lasts as long as this does.
class Binder {
 public:
  Binder(Exprs arguments, Tree& tree, Catalog& catalog)
      : arguments_(arguments), tree_(tree), catalog_(catalog) {}
  Binder(const Binder&) = delete;
  Binder& operator=(const Binder&) = delete;
  ~Binder() {
    for (const std::string& name : variables_) catalog_.drop_variable(name, 0);
  }

  MappedText bound(const MappedText& sql, Span span) {
    const std::vector<ParameterMarker> markers = parameter_markers(sql.text);
    check(markers, span);
    MappedText out{sql.document};
    std::size_t copied = 0;
    for (std::size_t i = 0; i < markers.size(); ++i) {
      const ParameterMarker& marker = markers[i];
      const std::size_t position = marker.name.empty() ? i : position_of(marker.name);
      if (position >= arguments_.size())
        raise(error::kUnboundParameter, span,
              {sql.text.substr(marker.begin, marker.end - marker.begin)});
      out.append(sql, copied, marker.begin);
      out.append(formatted(" {} ", text_of(position)), sql.origin_of(marker.begin, marker.end));
      limit::kStatement.require(out.size(), span);
      copied = marker.end;
    }
    out.append(sql, copied, sql.size());
    return out.trimmed();
  }

  bool knows_all_values() const { return variables_.empty(); }

 private:
  void check(List<ParameterMarker> markers, Span span) const {
    for (const ExprRef argument : arguments_) {
      if (argument->has(kAny<Subquery>)) raise(kSubqueryAsArgument, argument->span);
    }
    const auto is_named = [](const ParameterMarker& marker) { return !marker.name.empty(); };
    if (!any_of(markers, is_named)) return;
    if (!all_of(markers, is_named)) raise(kMixedMarkers, span);
    if (const std::size_t position = position_of(""); position < arguments_.size())
      raise(kUnnamedArgument, arguments_[position]->span);
  }

  std::size_t position_of(std::string_view name) const {
    std::size_t position = 0;
    while (position < arguments_.size() && name_of(arguments_[position]) != name) ++position;
    return position;
  }

  std::string text_of(std::size_t position) {
    const ExprRef argument = arguments_[position];
    const Evaluation result = evaluate(argument, tree_);
    // The text of a nested value does not always parse back to its type.
    if (result.computed() && !argument->type.is_nested())
      return literal_sql(result.value, argument->type, tree_.dialect);
    const auto memory = std::make_shared<Arena>();
    const std::string& name = variables_.emplace_back(formatted("parameter {}", position + 1));
    catalog_.put(SessionVariable{
        .name = name, .type = keep_type(*memory, argument->type), .memory = memory});
    return backquoted(name);
  }

  Exprs arguments_;
  Tree& tree_;
  Catalog& catalog_;
  std::vector<std::string> variables_;
};

bool is_plain_query(const Analysis& analysis) {
  return std::holds_alternative<Query>(analysis.statement) &&
         !analysis.parsed->has(kAny<Insert, ChangeRows, Write>);
}

void assign(List<Names> targets, Analysis& inner, Session& session) {
  if (inner.status == Status::Error) return;
  if (inner.error || inner.assumptions) return forget_variable_values(session.catalog);
  if (!is_plain_query(inner)) raise(kIntoNeedsQuery, {});
  try {
    set_variables({targets}, {inner, session});
  } catch (SqlError& failure) {
    // Its position is one in the inner text.
    failure.span = {};
    throw;
  }
}

}  // namespace

AnalysisPtr run_immediate(Analysis& outer, Session& session, const AnalysisOptions& options) {
  if (session.is_immediate || outer.tree.has_holes || !outer.analyzed->is<Project>())
    raise(error::kUnsupported, {}, {"this form of EXECUTE IMMEDIATE"});
  const Exprs items = outer.analyzed->expressions;
  AnalysisPtr inner;
  {
    Binder binder(items.drop(1), outer.tree, session.catalog);
    const MappedText sql = binder.bound(statement_text(items[0], outer), items[0]->span);
    const ScopedValue inside(session.is_immediate, true);
    const ScopedValue without_locals(session.catalog.scopes, {});
    inner = session.run(excerpt_of(std::make_shared<Embedding>(Embedding{sql, sql.document.get()})),
                        options);
    if (!binder.knows_all_values() && !std::holds_alternative<Query>(inner->statement))
      raise(error::kUnsupported, {}, {"a parameter whose value is not known, in this statement"});
  }
  // Spark parses the text while it analyzes the command around it.
  if (inner->error) inner->error->phase = ErrorPhase::Analysis;
  const List<Names> targets = std::get<ExecuteImmediate>(outer.statement).targets;
  if (!targets.empty()) assign(targets, *inner, session);
  return inner;
}

}  // namespace sqlexplain

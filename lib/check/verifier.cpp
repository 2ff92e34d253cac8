#include "check/verifier.hpp"

#include <algorithm>

#include "source/hosts/embedding.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

/// Whether the edit would put today's value in the place of a variable.
bool drops_variable(const Edit& edit, const Excerpt& statement) {
  return any_of(statement.replacements, [&](const Excerpt::Replacement& variable) {
    const auto holds = [&](Span span) {
      return span.begin <= variable.begin && variable.end <= span.end;
    };
    const std::string_view written =
        statement.place.document->text().substr(variable.written_begin);
    return (!statement.embedding || written.starts_with("${")) && holds(edit.target) &&
           !any_of(edit.parts, holds);
  });
}

/// The edits as they apply to the file, variables and all. None if one cuts through a variable.
std::vector<FileEdit> in_file(const Excerpt& statement, Edits edits) {
  if (any_of(edits, [&](const Edit& edit) { return drops_variable(edit, statement); })) return {};
  if (statement.embedding && !fit_to_host(edits, *statement.embedding)) return {};
  // A part of an embedded statement may be written before its start.
  Location whole = statement.place;
  for (const Excerpt::Replacement& part : statement.replacements)
    whole.begin = std::min(whole.begin, part.written_begin);
  bool cuts_variable = false;
  const auto move_to_file = [&](Span& span) {
    for (const Excerpt::Replacement& variable : statement.replacements) {
      const auto cuts = [&](std::uint32_t at) { return variable.begin < at && at < variable.end; };
      cuts_variable = cuts_variable || cuts(span.begin) || cuts(span.end);
    }
    const Location place = statement.locate(span.begin, span.end);
    span = {place.begin - whole.begin, place.end - whole.begin};
  };
  for (Edit& edit : edits) {
    move_to_file(edit.target);
    for (Span& part : edit.parts) move_to_file(part);
  }
  if (cuts_variable) return {};
  const EditedText edited(whole.text(), std::move(edits));
  return mapped(edited.replacements(), [&](const Excerpt::Replacement& part) {
    return FileEdit{
        {whole.document, whole.begin + part.written_begin, whole.begin + part.written_end},
        edited.text().substr(part.begin, part.end - part.begin)};
  });
}

/// Such as "the result is a string". Empty unless the statement gives one column.
std::string result_description(const Analysis& analysis) {
  if (analysis.analyzed == nullptr || analysis.analyzed->output().size() != 1) return "";
  const std::string type = type_name(analysis.analyzed->output()[0]->type, analysis.dialect);
  return "the result is " + with_article(type);
}

/// Whether later statements can see the names of its columns.
bool defines_columns(const Statement& statement) {
  const auto* view = std::get_if<CreateView>(&statement);
  return std::holds_alternative<CreateTable>(statement) ||
         (view != nullptr && view->columns.empty());
}

/// The order of a set is that of a hash table, which no release promises to keep.
bool may_show_set_order(const Analysis& analysis) {
  if (analysis.analyzed == nullptr) return false;
  std::ptrdiff_t unsorted = 0;
  const auto is_set = [](ExprRef expr) {
    return expr->is<AggregateCall>() &&
           is_call_of(expr->get<AggregateCall>().function, "collect_set");
  };
  for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) {
    for_each_expression(op, kAny<AggregateCall>, [&](ExprRef expr) {
      const bool hides_order = is_call_of(expr, "size") || is_call_of(expr, "sort_array") ||
                               is_call_of(expr, "array_sort") || is_call_of(expr, "array_contains");
      if (is_set(expr)) ++unsorted;
      if (hides_order && is_set(expr->children.front())) --unsorted;
    });
  });
  return unsorted > 0;
}

bool is_faithful(const Edit& edit) { return edit.faithful; }

}  // namespace

void Fix::limit_to(const Trial& other) {
  target_only = target_only || other.is_target_only();
  same_result_ = same_result_ && other.has_same_result();
  if (remains && other.remains()) remains = std::min(remains, other.remains());
  if (!other.is_safe()) doubt();
}

bool Trial::accepted() const { return analysis != nullptr && !analysis->error; }

std::size_t Trial::score() const {
  return accepted() ? std::count_if(remaining.begin(), remaining.end(), matters) : SIZE_MAX;
}

bool Trial::removes(const Detection& difference) const {
  return accepted() &&
         !left_.contains({difference.kind, difference.span.begin, difference.span.end});
}

std::optional<Impact> Trial::remains() const {
  Impact gravest = Impact::Corner;
  for (const Detection& difference : remaining)
    gravest = std::min(gravest, difference.kind->impact);
  return safe_ || gravest != Impact::Corner ? std::optional(gravest) : std::nullopt;
}

Fix Trial::fix() const {
  Fix fix(has_same_result() && !may_show_set_order(*analysis), edited && safe_);
  fix.settings = settings_;
  if (edited) fix.sql = edited->text();
  fix.rewrite = edits_;
  if (fix.is_safe()) fix.edits = in_file(*original_->text, edits_);
  if (original_->error) fix.outcome = result_description(*analysis);
  fix.target_only = target_only_;
  fix.remains = remains();
  return fix;
}

Trial Verifier::with_settings(std::vector<KeyValue> settings) const {
  Session changed = session_;
  for (const auto& [key, value] : settings) changed.configuration.set(key, value);
  Trial trial(original);
  trial.settings_ = std::move(settings);
  run(trial, changed, *original.text);
  return trial;
}

Trial Verifier::with_edits(Edits edits) const {
  Trial trial = with_exactly(edits);
  if (trial.renamed_columns_.empty()) return trial;
  for (const std::size_t column : trial.renamed_columns_)
    append(edits, column_alias(reference_->before, column));
  Trial aliased = with_exactly(std::move(edits));
  return aliased.accepted() ? std::move(aliased) : std::move(trial);
}

Trial Verifier::again(const Fix& fix) const {
  return fix.rewrite.empty() ? with_settings(fix.settings) : with_exactly(fix.rewrite);
}

Trial Verifier::with_exactly(Edits edits) const {
  Trial trial(original);
  trial.edited.emplace(original.text->sql, edits);
  trial.edits_ = std::move(edits);
  if (trial.edited->complete()) run(trial, session_, Excerpt::of(trial.edited->text()));
  if (!trial.accepted() || reference_ == nullptr) return trial;
  note_renames(trial, *trial.analysis, original);
  if (outset_.older != nullptr) run_on_older(trial);
  trial.safe_ = trial.safe_ && all_of(trial.edits_, is_faithful) &&
                trial.renamed_columns_.empty() && !brings_difference(trial);
  return trial;
}

AnalysisPtr Verifier::analyzed(const Session& session, Excerpt text) const {
  Session trying = session;
  // An edited text no longer stands in its notebook.
  trying.platform = original.dialect.platform();
  return trying.run(std::move(text));
}

void Verifier::run(Trial& trial, const Session& session, Excerpt text) const {
  trial.analysis = analyzed(session, std::move(text));
  trial.settings_read = trial.analysis->dialect.settings_read();
  if (reference_ == nullptr || trial.analysis->status == Status::Unsupported) return;
  trial.remaining = reference_->with(*trial.analysis, trial.edited ? &*trial.edited : nullptr);
  trial.safe_ = trial.accepted();
  for (const Detection& difference : trial.remaining) {
    const Span span = trial.edited ? trial.edited->original_span(difference.span) : difference.span;
    trial.left_.emplace(difference.kind, span.begin, span.end);
  }
}

void Verifier::run_on_older(Trial& trial) const {
  const AnalysisPtr rewritten = analyzed(*outset_.older, Excerpt::of(trial.edited->text()));
  if (!rewritten->error) note_renames(trial, *rewritten, reference_->before);
  trial.target_only_ = rewritten->error || !all_of(trial.edits_, is_faithful) ||
                       any_of(reference_->with(*rewritten, &*trial.edited), matters);
}

/// A name that Spark made up counts only if the statement stores it.
void Verifier::note_renames(Trial& trial, const Analysis& rewritten,
                            const Analysis& unedited) const {
  const ExprVector before = reference_->before.columns();
  const ExprVector without_edits = unedited.columns();
  const ExprVector now = rewritten.columns();
  const auto is_kept = [&](const ExprVector& columns, std::size_t i) {
    return i < columns.size() && name_of(columns[i]) == name_of(now[i]);
  };
  for (std::size_t i = 0; i < std::min(before.size(), now.size()); ++i) {
    const std::string_view name = name_of(before[i]);
    if ((defines_columns(rewritten.statement) || backquoted_if_needed(name) == name) &&
        !is_kept(before, i) && !is_kept(without_edits, i)) {
      trial.renamed_columns_.insert(i);
    }
  }
}

bool Verifier::brings_difference(const Trial& trial) const {
  // Without the older release's word for the edits, any other type or value may come from them.
  const bool is_vouched_for = outset_.older != nullptr && !trial.target_only_;
  const auto is_no_hazard = [](const Detection& each) { return each.remedy == nullptr; };
  if (original.error && !is_vouched_for && any_of(trial.remaining, is_no_hazard)) return true;
  const auto is_in_new_cast = [&](const Detection& each) {
    const Span span = trial.edited->original_span(each.span);
    return matters(each) && each.expr != nullptr && each.expr->is<Cast>() &&
           any_of(trial.edits_, [&](const Edit& edit) {
             return edit.target == span &&
                    to_lower(edit.pattern).find("cast({0}") != std::string::npos;
           });
  };
  if (any_of(trial.remaining, is_in_new_cast)) return true;
  auto added = trial.left_;
  for (const Detection& known : outset_.differences)
    added.erase({known.kind, known.span.begin, known.span.end});
  return any_of(added, [&](const auto& difference) {
    const Span span{std::get<1>(difference), std::get<2>(difference)};
    const auto lies_inside = [&](const Edit& edit) {
      return !is_alias(edit) && span.begin <= edit.target.begin && edit.target.end <= span.end;
    };
    // A rejection hides the other differences, so only those around an edit are its doing.
    return std::get<0>(difference)->impact != Impact::Corner &&
           (!original.error || span.empty() || any_of(trial.edits_, lies_inside));
  });
}

}  // namespace sqlexplain

#include "source/hosts/evaluator.hpp"

#include "base/holes.hpp"
#include "base/scoped_value.hpp"
#include "base/text.hpp"
#include "source/hosts/modules.hpp"

namespace sqlexplain {
namespace {

using ValueKind = HostValue::Kind;

/// How many expressions and names deep a value is followed.
constexpr int kDeepestValue = 300;

}  // namespace

HostValue Program::value_of(Run expression) { return Evaluator(*this).value_of(expression); }

const HostValue& Program::value_of(const Binding& binding) {
  const auto [entry, is_new] = values_.try_emplace(&binding);
  if (is_new) {
    // A binding that needs itself finds this hole.
    entry->second.text.document = tokens.code.document;
    entry->second.text.append_hole(tokens.text(binding.at),
                                   tokens.origin_of({binding.at, binding.at + 1}));
    entry->second = Evaluator(*this).value_of(binding);
  }
  modules.spend(entry->second.text.size());
  return entry->second;
}

HostValue Evaluator::hole(std::string_view name, Run run) const {
  HostValue value{ValueKind::Unknown, {tokens_.code.document}};
  Origin origin = tokens_.origin_of(run);
  origin.literal = 0;
  value.text.append_hole(name, origin);
  return value;
}

HostValue Evaluator::unknown(Run run) const { return hole(tokens_.text(run), run); }

HostValue Evaluator::value_of(const Binding& binding) {
  const Run name{binding.at, binding.at + 1};
  if (binding.kind == Binding::Kind::Assignment || binding.kind == Binding::Kind::Function)
    return binding.value.empty() ? unknown(name) : value_of(binding.value);
  if (binding.kind != Binding::Kind::Addition) return unknown(name);
  const HostValue old = value_of({tokens_.chain_start(binding.at), name.end});
  const HostValue added = value_of(binding.value);
  if (!old.is_string() && !added.is_string()) return unknown(name);
  HostValue whole{ValueKind::String, {tokens_.code.document}};
  append_operand(whole.text, old, name);
  append_operand(whole.text, added, binding.value);
  return whole;
}

HostValue Evaluator::value_of(Run run) {
  Modules& modules = program_.modules;
  if (run.empty() || modules.depth >= kDeepestValue) return unknown(run);
  const ScopedValue deeper(modules.depth, modules.depth + 1);
  modules.spend(run.end - run.begin);
  // These bind more loosely than `+`.
  if (tokens_.find(run, {"if", "?", "or", "and", "for", "lambda", "match", "==", "!=", "=>", ",",
                         "="}) != run.end)
    return unknown(run);
  HostValue value = sum(run);
  modules.spend(value.text.size());
  return value;
}

void Evaluator::append_operand(MappedText& out, const HostValue& value, Run run) const {
  if (out.size() == 0) out.document = tokens_.code.document;
  // Offsets in this file mean nothing in a text from another module.
  Origin origin = out.document == tokens_.code.document
                      ? tokens_.origin_of(run)
                      : Origin{out.origins.back().begin, out.origins.back().end};
  origin.literal = 0;
  const bool is_written_here = value.text.document == out.document &&
                               (tokens_.is_string(run.begin) || tokens_.is(run.begin, "("));
  is_written_here ? out.append(value.text) : out.fill(value.text, origin);
}

HostValue Evaluator::sum(Run run) {
  HostValue whole{ValueKind::Unknown, {tokens_.code.document}};
  for (At begin = run.begin, count = 1; begin < run.end; ++count) {
    const Run operand{begin, tokens_.find({begin, run.end}, {"+"})};
    const At percent = tokens_.is_python() ? tokens_.find(operand, {"%"}) : operand.end;
    HostValue value = percent < operand.end
                          ? percent_format({begin, percent}, {percent + 1, operand.end})
                          : chain(operand);
    if (count == 1 && operand.end == run.end) return value;
    // Two numbers would be added up.
    if (count == 2 && !whole.is_string() && value.kind == ValueKind::Constant) return unknown(run);
    if (value.is_string()) whole.kind = ValueKind::String;
    append_operand(whole.text, value, operand);
    begin = operand.end + 1;
  }
  return whole.is_string() ? whole : unknown(run);
}

HostValue Evaluator::percent_format(Run pattern, Run arguments) {
  const HostValue text = chain(pattern);
  if (!text.is_string()) return unknown({pattern.begin, arguments.end});
  Fields fields;
  if (const auto entries = program_.entries_of(arguments)) {
    fields.insert(entries->begin(), entries->end());
  } else {
    for (const Run item : program_.items_of(arguments).value_or(std::vector{arguments}))
      fields.emplace(std::to_string(fields.size()), item);
  }
  return format(text, Format::Percents, fields);
}

/// A literal or a name, and the methods that are called on it.
HostValue Evaluator::chain(Run run) {
  std::optional<Step> step = run.empty() ? std::nullopt : primary(run);
  while (step && step->end < run.end) {
    // Scala can leave out the dot and the parentheses.
    const At name = step->end + (tokens_.is(step->end, ".") ? 1 : 0);
    if (!tokens_.is_name(name)) return unknown(run);
    const bool has_arguments = name + 1 < run.end && tokens_.is(name + 1, "(");
    program_.modules.spend(step->value.text.size());
    std::optional<HostValue> result =
        method(std::move(step->value), tokens_.text(name),
               has_arguments ? tokens_.arguments(name + 1) : std::vector<Argument>{});
    if (!result) return unknown(run);
    step = {std::move(*result), has_arguments ? tokens_.after(name + 1) : name + 1};
  }
  return step ? std::move(step->value) : unknown(run);
}

std::optional<Evaluator::Step> Evaluator::primary(Run run) {
  const At first = run.begin;
  if (tokens_.is_string(first)) {
    Step step{literal(first), tokens_.after(first)};
    for (; step.end < run.end && tokens_.is_string(step.end); step.end = tokens_.after(step.end))
      step.value.text.append(literal(step.end).text);
    return step;
  }
  if (tokens_.is(first, "(")) return Step{value_of(tokens_.inside(first)), tokens_.after(first)};
  if (tokens_.is(first, "{") && tokens_.language == HostLanguage::Scala) {
    // A block gives its last expression.
    Run last = tokens_.inside(first);
    for (At at = last.begin; at < last.end; at = tokens_.after(at)) {
      if (tokens_[at].starts_statement) last.begin = at;
    }
    return Step{value_of(last), tokens_.after(first)};
  }
  const std::string_view word = tokens_.text(first);
  const bool is_integer = tokens_[first].kind == HostToken::Kind::Number &&
                          word.find_first_not_of("0123456789") == word.npos;
  const bool is_short_decimal = tokens_[first].kind == HostToken::Kind::Number && word.size() < 6 &&
                                word.find_first_not_of("0123456789.") == word.npos &&
                                (!word.ends_with('0') || word.ends_with(".0"));
  if (is_integer || is_short_decimal || tokens_.is_any(first, {"True", "False", "true", "false"})) {
    MappedText text = tokens_.code.slice(tokens_[first].begin, tokens_[first].end);
    for (Origin& origin : text.origins) origin.literal = 0;
    return Step{{ValueKind::Constant, std::move(text)}, first + 1};
  }
  if (!tokens_.is_name(first)) return std::nullopt;
  std::optional<Step> call = library_call(run);
  return call ? std::move(call) : named(run);
}

std::optional<Evaluator::Step> Evaluator::named(Run run) {
  const Referent name = program_.resolve(run);
  const Run written{run.begin, name.end};
  if (name.bindings.empty()) return Step{unknown(written), name.end};
  const Binding* only = name.only();
  if (only == nullptr) return Step{merged(name, written), name.end};
  if (name.end < run.end && tokens_.is(name.end, "[")) {
    const auto entries = program_.entries_of(written);
    const auto key = value_of(tokens_.inside(name.end)).exact();
    if (!entries || !key || !entries->contains(*key)) return std::nullopt;
    HostValue entry = value_of(entries->at(*key));
    if (!entry.is_known()) return std::nullopt;
    return Step{std::move(entry), tokens_.after(name.end)};
  }
  const bool is_called = name.end < run.end && tokens_.is(name.end, "(");
  const bool is_function = only->kind == Binding::Kind::Function;
  if (is_called ? !is_function : is_function && tokens_.language != HostLanguage::Scala)
    return std::nullopt;
  const At end = is_called ? tokens_.after(name.end) : name.end;
  const HostValue& value = name.program->value_of(*only);
  // An empty attribute waits for a subclass or a caller to set it.
  const bool is_blank_attribute =
      value.text.size() == 0 &&
      name.program->blocks.at(only->scope.begin).kind == Block::Kind::Class;
  if ((!value.is_known() && !value.is_widget) || is_blank_attribute)
    return Step{unknown({run.begin, end}), end};
  return Step{is_called ? with_arguments(value, *name.program, *only, name.end) : value, end};
}

/// A function's result has a hole for each parameter, which the call's argument fills.
HostValue Evaluator::with_arguments(const HostValue& result, const Program& owner,
                                    const Binding& function, At open) {
  const HostTokens& declared = owner.tokens;
  if (!declared.is(function.at + 1, "(")) return result;
  const Fields given = fields_of(tokens_.arguments(open));
  std::map<std::string, Run, std::less<>> arguments;
  std::size_t position = 0;
  for (const Argument& parameter : declared.arguments(function.at + 1)) {
    const std::string_view name = declared.text(parameter_name(declared, parameter));
    if (name == "self" || name == "cls") continue;
    for (const std::string& key : {std::to_string(position++), std::string(name)}) {
      if (given.contains(key)) arguments[formatted("${{{}}}", name)] = given.at(key);
    }
  }
  const MappedText& text = result.text;
  HostValue value{result.kind, {text.document}, result.is_widget};
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view hole =
        text.is_hole(at) ? braced_reference(std::string_view(text.text).substr(at)) : "";
    const auto argument = arguments.find(hole);
    if (argument == arguments.end()) {
      value.text.append(text, at, at + 1);
      ++at;
      continue;
    }
    Origin origin = text.origins[at];
    origin.traits &= ~quoting::kHole;
    value.text.fill(value_of(argument->second).text, origin);
    at += hole.size();
  }
  return value;
}

/// A string to which a branch or a loop adds is known up to there.
HostValue Evaluator::merged(const Referent& name, Run run) {
  const auto is_same = [&](const Binding* each) {
    const HostValue& value = name.program->value_of(*each);
    return (value.is_known() || value.is_widget) &&
           value.text.text == name.program->value_of(*name.bindings[0]).text.text;
  };
  const auto extends = [](const Binding* each) { return each->extends; };
  if (!any_of(name.bindings, extends) && all_of(name.bindings, is_same))
    return name.program->value_of(*name.bindings[0]);
  if (name.program != &program_ || !all_of(List(name.bindings).drop(1), extends))
    return unknown(run);
  HostValue value = program_.value_of(*name.bindings[0]);
  if (!value.is_string() || value.text.document != tokens_.code.document) return unknown(run);
  const HostValue rest = unknown(run);
  value.text.append(" ", rest.text.origins[0]);
  value.text.append(rest.text);
  return value;
}

}  // namespace sqlexplain

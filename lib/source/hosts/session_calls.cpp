// The calls that change a session without SQL: views, tables, functions and settings.

#include "source/hosts/embedding.hpp"
#include "source/hosts/jinja.hpp"
#include "source/hosts/modules.hpp"
#include "source/hosts/program_reader.hpp"

namespace sqlexplain {
namespace {

using EffectKind = HostEffect::Kind;

constexpr std::pair<std::string_view, EffectKind> kDefiners[] = {
    {"createOrReplaceTempView", EffectKind::TemporaryView},
    {"createTempView", EffectKind::TemporaryView},
    {"registerTempTable", EffectKind::TemporaryView},
    {"createOrReplaceGlobalTempView", EffectKind::GlobalView},
    {"createGlobalTempView", EffectKind::GlobalView},
    {"saveAsTable", EffectKind::Table},
    {"toTable", EffectKind::Table},
    {"writeTo", EffectKind::Table}};

/// "double" for `DoubleType()`, `T.DoubleType` and `DataTypes.DoubleType`. Empty for what is not
/// that plain.
std::string type_named(Program& program, Run written, int depth = 0) {
  const HostTokens& tokens = program.tokens;
  const Run run = program.definition_of(written);
  if (run.empty() || depth > 4) return "";
  if (const HostValue text = program.value_of(run); text.is_string())
    return text.exact().value_or("");
  const At open = tokens.find(run, {"("});
  const std::string_view name = tokens.text(open - 1);
  if (!name.ends_with("Type") || (open < run.end && tokens.after(open) != run.end)) return "";
  const std::string type = to_lower(name.substr(0, name.size() - 4));
  const std::vector<Argument> arguments =
      open < run.end ? tokens.arguments(open) : std::vector<Argument>{};
  if (type == "decimal")
    return formatted("decimal{}", arguments.empty() ? "" : tokens.text({open, run.end}));
  const std::size_t inner_count = type == "array" ? 1 : type == "map" ? 2 : 0;
  if (inner_count == 0 || arguments.size() < inner_count) return arguments.empty() ? type : "";
  const auto inner = mapped(List(arguments).take(inner_count), [&](const Argument& each) {
    return type_named(program, each.value, depth + 1);
  });
  return formatted("{}<{}>", type, join(inner, ","));
}

/// Whether the write that ends or starts at this call only adds rows to its table.
bool keeps_columns(const HostTokens& tokens, At name) {
  constexpr std::size_t kLongestChain = 2000;
  const bool starts = tokens.is(name, "writeTo");
  const std::string_view chain = tokens.text(
      starts ? tokens.expression_at(name) : Run{tokens.chain_start(name), tokens.after(name + 1)});
  const std::string text =
      to_lower(starts ? chain.substr(0, kLongestChain)
                      : chain.substr(chain.size() - std::min(chain.size(), kLongestChain)));
  const auto has = [&](std::string_view word) { return text.find(word) != text.npos; };
  return !has("mergeschema") && (starts ? !has(".create") && !has(".replace") : has("append"));
}

/// The argument of this name or position.
Run argument_of(const std::vector<Argument>& arguments, std::string_view keyword,
                std::size_t position) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].keyword.empty() ? i == position : arguments[i].keyword == keyword)
      return arguments[i].value;
  }
  return {};
}

/// What PySpark's `udf.register` returns: the type that it or `udf(…)` is given, or else a string.
std::string python_result(Program& program, const std::vector<Argument>& arguments) {
  const HostTokens& tokens = program.tokens;
  if (const Run type = argument_of(arguments, "returnType", 2); !type.empty())
    return type_named(program, type);
  const Run function = program.definition_of(argument_of(arguments, "f", 1));
  if (function.empty()) return "";
  if (tokens.is(function.begin, "lambda")) return "string";
  const At open = tokens.find(function, {"("});
  if (open < function.end) {
    if (!tokens.is(open - 1, "udf")) return "";
    const Run type = argument_of(tokens.arguments(open), "returnType", 1);
    return type.empty() ? "string" : type_named(program, type);
  }
  const Referent name = program.resolve(function);
  if (name.program != &program || name.only() == nullptr ||
      name.only()->kind != Binding::Kind::Function)
    return "";
  // A decorator may give it a type.
  const At keyword = name.only()->at - 1;
  return keyword > 0 && tokens.is(tokens.chain_start(keyword - 1) - 1, "@") ? "" : "string";
}

}  // namespace

void ProgramReader::read_effect(At name) {
  if (!tokens_.is(name - 1, ".")) return;
  for (const auto& [method, kind] : kDefiners) {
    if (tokens_.is(name, method)) return read_view(name, kind);
  }
  if (tokens_.is_any(name, {"registerFunction", "registerJavaFunction", "registerJavaUDAF"}) ||
      (tokens_.is(name, "register") && receiver_of(name) == "udf")) {
    read_function(name);
  } else if (tokens_.is_any(name, {"set", "config", "setConf"})) {
    read_setting(name);
  } else if (tokens_.is(name, "unset") && receiver_of(name) == "conf") {
    add_effect(name, {EffectKind::Reset});
  } else if (tokens_.is(name, "setCurrentDatabase")) {
    add_effect(name, {EffectKind::Database});
  }
}

/// Its name is the call's first argument.
void ProgramReader::add_effect(At name, HostEffect effect) {
  const std::vector<Argument> arguments = tokens_.arguments(name + 1);
  if (arguments.empty()) return;
  effect.name = program_.value_of(arguments[0].value).text.text;
  effect.place = place_of_call(name);
  reading_.add_effect(std::move(effect), reach_at(name));
}

void ProgramReader::read_view(At name, EffectKind kind) {
  HostEffect effect{kind};
  constexpr std::size_t kStepsPerToken = 4;
  program_.modules.spend(kStepsPerToken * (name - tokens_.chain_start(name)));
  const Run frame =
      name < 2 ? Run{} : program_.definition_of({tokens_.chain_start(name - 2), name - 1});
  const At open = frame.empty() ? kNowhere : tokens_[frame.end - 1].partner;
  if (kind != EffectKind::Table && open != kNowhere && tokens_.is(open - 1, "sql") &&
      tokens_.chain_start(frame.end - 1) == frame.begin && runs_on_spark(open - 1)) {
    const HostValue sql = program_.value_of(sql_argument(open - 1));
    const MappedText query = with_parameters(sql.text, open - 1).trimmed();
    if (sql.is_string() && !is_all_holes(query))
      effect.query = std::make_shared<Embedding>(Embedding{without_jinja(query)});
  }
  if (kind != EffectKind::Table || !keeps_columns(tokens_, name))
    add_effect(name, std::move(effect));
}

void ProgramReader::read_function(At name) {
  const std::vector<Argument> arguments = tokens_.arguments(name + 1);
  const bool is_python =
      tokens_.is_python() && tokens_.is_any(name, {"register", "registerFunction"});
  const bool may_aggregate =
      tokens_.text(tokens_.inside(name + 1)).find("pandas") != std::string::npos;
  add_effect(name, {EffectKind::Function, "",
                    may_aggregate ? ""
                    : is_python   ? python_result(program_, arguments)
                                  : type_named(program_, argument_of(arguments, "returnType", 2))});
}

void ProgramReader::read_setting(At name) {
  const std::vector<Argument> arguments = tokens_.arguments(name + 1);
  if (arguments.size() != 2) return;
  const std::optional<std::string> key = program_.value_of(arguments[0].value).exact();
  // Any key is a variable of the session, but other objects have a `set` too.
  const bool is_sessions =
      tokens_.is(name, "setConf") || (receiver_of(name) == "conf" && tokens_.is(name - 3, "."));
  if (!key || (!key->starts_with("spark.") && !is_sessions)) return;
  const HostValue value = program_.value_of(arguments[1].value);
  const std::size_t count = reading_.steps.size();
  add_effect(name, {EffectKind::Setting, "",
                    value.kind == HostValue::Kind::Constant ? to_lower(value.text.text)
                                                            : value.text.text});
  // A session is built before it runs anything, wherever that is written.
  if (HostStep& step = reading_.steps[count];
      tokens_.is(name, "config") && step.reach.function != 0 && !step.reach.is_conditional) {
    step.place.begin = step.place.end = 0;
    step.reach = {};
  }
}

}  // namespace sqlexplain

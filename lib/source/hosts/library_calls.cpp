// The functions and methods of the standard libraries that build strings.

#include "base/text.hpp"
#include "source/hosts/evaluator.hpp"
#include "source/hosts/modules.hpp"
#include "source/hosts/string_methods.hpp"

namespace sqlexplain {
namespace {

using ValueKind = HostValue::Kind;

constexpr std::string_view kConversions[] = {"str",
                                             "String.valueOf",
                                             "Template",
                                             "string.Template",
                                             "new StringBuilder",
                                             "new StringBuffer"};
constexpr std::string_view kIndentRemovers[] = {"dedent", "textwrap.dedent", "cleandoc",
                                                "inspect.cleandoc"};

HostValue string_of(MappedText text) { return {ValueKind::String, std::move(text)}; }

/// Strips only blanks and semicolons, which is what is done to statements.
std::optional<HostValue> stripped(const MappedText& text, std::string_view name,
                                  std::string_view characters) {
  if (characters.find_first_not_of(" \t\r\n;") != characters.npos) return std::nullopt;
  const std::size_t end =
      name == "lstrip" ? text.size() : text.text.find_last_not_of(characters) + 1;
  const bool keeps_start = name == "rstrip" || name == "stripSuffix";
  const std::size_t begin =
      keeps_start ? 0 : std::min(end, text.text.find_first_not_of(characters));
  return string_of(text.slice(begin, end));
}

}  // namespace

std::optional<Evaluator::Step> Evaluator::library_call(Run run) {
  constexpr At kLongestName = 6;
  const At open = tokens_.find({run.begin, std::min(run.end, run.begin + kLongestName)}, {"("});
  if (open == run.end || !tokens_.is(open, "(")) return std::nullopt;
  const std::string_view name = tokens_.text({run.begin, open});
  const std::vector<Argument> arguments = tokens_.arguments(open);
  const auto result = [&](std::optional<HostValue> value) {
    return value ? std::optional(Step{std::move(*value), tokens_.after(open)}) : std::nullopt;
  };
  if (const At dot = tokens_.after(open);
      tokens_.is(dot + 1, "mkString") && tokens_.is(dot + 2, "(")) {
    const auto whole = joined(value_of(tokens_.inside(dot + 2)), {run.begin, dot});
    return whole ? std::optional(Step{*whole, tokens_.after(dot + 2)}) : std::nullopt;
  }
  if (name.starts_with("new StringBu") &&
      (arguments.empty() || tokens_[open + 1].kind == HostToken::Kind::Number))
    return result(string_of({tokens_.code.document}));
  if (arguments.empty()) return std::nullopt;
  const Run first = arguments[0].value;
  if (contains(kConversions, name)) {
    HostValue value = value_of(first);
    if (value.is_known()) value.kind = ValueKind::String;
    return result(std::move(value));
  }
  if (contains(kIndentRemovers, name)) return result(method(value_of(first), "stripIndent", {}));
  if (name == "String.format")
    return result(method(value_of(first), "formatted", {arguments.begin() + 1, arguments.end()}));
  if (name.ends_with(".mkString") || (name == "String.join" && arguments.size() == 2))
    return result(joined(value_of(first),
                         arguments.size() == 2 ? arguments[1].value : Run{run.begin, open - 2}));
  if (name != "dbutils.widgets.get" && name != "getArgument") return std::nullopt;
  const std::optional<std::string> widget = value_of(first).exact();
  if (!widget) return std::nullopt;
  HostValue value = hole(*widget, {run.begin, tokens_.after(open)});
  value.is_widget = true;
  return result(std::move(value));
}

std::optional<HostValue> Evaluator::method(HostValue receiver, std::string_view name,
                                           const std::vector<Argument>& arguments) {
  const auto is = [&](Names names) { return contains(names, name); };
  if (arguments.empty() && is({"toString", "strip", "trim"}) && !receiver.is_string())
    return receiver;
  if (!receiver.is_string()) return std::nullopt;
  const MappedText& text = receiver.text;
  if (is({"toString", "result"})) return receiver;
  if (is({"stripIndent"})) return string_of(dedented(text));
  if (is({"format", "formatted"}))
    return format(receiver, tokens_.is_python() ? Format::Braces : Format::Percents,
                  fields_of(arguments));
  if (is({"format_map", "substitute", "safe_substitute"}))
    return format(receiver, name == "format_map" ? Format::Braces : Format::Dollars,
                  fields_of(arguments));
  if (is({"lower", "upper", "toLowerCase", "toUpperCase"})) {
    const auto changed = in_case(text, is({"upper", "toUpperCase"}));
    return changed ? std::optional(string_of(*changed)) : std::nullopt;
  }
  if (is({"stripMargin"})) {
    const std::string_view margin = arguments.empty() ? "'|'" : tokens_.text(arguments[0].value);
    return margin.size() == 3 ? std::optional(string_of(without_margin(text, margin[1])))
                              : std::nullopt;
  }
  const bool strips = is({"strip", "lstrip", "rstrip", "trim", "stripSuffix"});
  if (arguments.empty()) return strips ? stripped(text, name, " \t\r\n") : std::nullopt;
  if (is({"join"})) return joined(receiver, arguments[0].value);
  if (!strips && !is({"append", "concat", "replace", "replaceAll"})) return std::nullopt;

  const HostValue first = value_of(arguments[0].value);
  if (is({"append", "concat"})) {
    append_operand(receiver.text, first, arguments[0].value);
    return receiver;
  }
  const std::optional<std::string> old = first.exact();
  if (old && strips) return stripped(text, name, *old);
  const bool is_pattern =
      old && name == "replaceAll" && old->find_first_of("\\.*+?[](){}|^$") != old->npos;
  if (!old || is_pattern || arguments.size() != 2) return std::nullopt;
  MappedText result = replaced(text, *old, value_of(arguments[1].value).text);
  // New text might be replaced too.
  if (old->size() == 1 && !trim(*old).empty()) {
    for (Origin& origin : result.origins) origin.literal = 0;
  }
  return string_of(std::move(result));
}

std::optional<HostValue> Evaluator::joined(const HostValue& separator, Run list) {
  const auto items = program_.items_of(list);
  if (!items || items->empty() || !separator.is_string()) return std::nullopt;
  MappedText text{tokens_.code.document};
  for (const Run& item : *items) {
    if (&item != items->data()) {
      const Origin comma = tokens_.origin_of({item.begin - 1, item.begin});
      text.append(separator.text.text, {comma.begin, comma.end});
    }
    append_operand(text, value_of(item), item);
  }
  return string_of(std::move(text));
}

Evaluator::Fields Evaluator::fields_of(List<Argument> arguments) {
  Fields fields;
  std::size_t position = 0;
  for (const auto& [keyword, value] : arguments) {
    if (!keyword.empty()) {
      fields.emplace(keyword, value);
    } else if (tokens_.is(value.begin, "**")) {
      if (const auto entries = program_.entries_of({value.begin + 1, value.end}))
        fields.insert(entries->begin(), entries->end());
    } else if (tokens_.is(value.begin, "*")) {
      break;
    } else {
      fields.emplace(std::to_string(position++), value);
    }
  }
  return fields;
}

HostValue Evaluator::format(const HostValue& pattern, Format style, const Fields& fields) {
  const auto fill = [&](MappedText& out, std::string_view name, std::string_view rest,
                        const Origin& origin) {
    const auto field = fields.find(name);
    if (field != fields.end() && rest.empty())
      return out.fill(value_of(field->second).text, origin);
    const std::string_view expression = field != fields.end() ? tokens_.text(field->second) : name;
    const bool is_member = rest.starts_with('.') || rest.starts_with('[');
    out.append_hole(formatted("{}{}", expression, is_member && style == Format::Braces ? rest : ""),
                    origin);
  };
  return string_of(style == Format::Braces     ? with_braces_filled(pattern.text, fill)
                   : style == Format::Percents ? with_percents_filled(pattern.text, fill)
                                               : with_dollars_filled(pattern.text, fill));
}

}  // namespace sqlexplain

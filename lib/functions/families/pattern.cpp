#include "dialect/behaviors.hpp"
#include "dialect/runtime_settings.hpp"
#include "eval/regex.hpp"
#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"
#include "types/scanner.hpp"

namespace sqlexplain::rows {
namespace {

/// SQL text shows the ESCAPE clause of LIKE.
constexpr Behavior kLikeSqlShowsEscape{since(v4_0)};

constexpr Parameter kFirstGroup = defaulted(Int, int_default<1>);
constexpr Parameter kNoLimit = defaulted(Int, int_default<-1>);

std::string_view escape_of(const Call& call) {
  return call.text_argument.empty() ? "\\" : call.text_argument;
}

void print_like(Printer& printer, const Call& call) {
  printer.format("{0} LIKE {1}", call);
  const bool shown = printer.is_plan() || printer.dialect.has(kLikeSqlShowsEscape);
  if (shown && escape_of(call) != "\\") printer << " ESCAPE '" << escape_of(call) << "'";
}

void print_ilike(Printer& printer, const Call& call) {
  printer.format("ilike({*}", call);
  if (printer.is_plan()) printer << ", " << escape_of(call);
  printer << ")";
}

ExprRef build_with_escape(const Invocation& call) {
  Call like{.function = &call.function, .arguments = call.arguments.take(2)};
  if (call.arguments.size() == 3) {
    const Value* escape = literal_value(call.arguments[2], kString);
    if (escape == nullptr || !is_one_character(escape->text())) {
      raise(error::kBadEscapeArgument, call.tree.origin, {call.name});
    }
    if (escape->text() != "\\") like.text_argument = escape->text();
  }
  return call.tree.make(like);
}

/// Stand for the wildcards in a pattern, since they are no characters.
constexpr char32_t kAnyOne = 0x110000;
constexpr char32_t kAnyRun = 0x110001;

std::u32string like_elements(std::string_view pattern, char32_t escape) {
  const std::u32string characters = decoded(pattern);
  std::u32string elements;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const char32_t c = characters[i];
    if (c != escape) {
      elements += c == '_' ? kAnyOne : (c == '%' ? kAnyRun : c);
    } else if (++i < characters.size() &&
               contains(std::u32string{'_', '%', escape}, characters[i])) {
      elements += characters[i];
    } else {
      fail(i < characters.size() ? error::kBadLikeEscape : error::kLikeEndsInEscape, {pattern});
    }
  }
  return elements;
}

bool is_like(std::string_view text, std::string_view pattern, Arguments& in) {
  const std::u32string elements = like_elements(
      pattern, in.call.text_argument.empty() ? U'\\' : decoded(in.call.text_argument).front());
  const std::u32string characters = decoded(text);
  in.evaluator.spend((std::ssize(elements) + 1) * std::ssize(characters));
  // For each prefix of the text, whether the elements so far match it.
  std::vector<bool> matches(characters.size() + 1);
  matches[0] = true;
  for (const char32_t element : elements) {
    std::vector<bool> next(matches.size());
    next[0] = element == kAnyRun && matches[0];
    for (std::size_t i = 1; i < next.size(); ++i) {
      next[i] = element == kAnyRun
                    ? matches[i] || next[i - 1]
                    : matches[i - 1] && (element == kAnyOne || element == characters[i - 1]);
    }
    matches = std::move(next);
  }
  return matches.back();
}

/// `Decisive` is the result that one pattern can settle: false for ALL, and true for ANY.
template <bool Decisive, bool Negated>
Value matches_many(Arguments& in) {
  bool has_null = false;
  for (const ExprRef pattern : in.call.held.value) {
    const Value value = in.evaluator.value_of(pattern);
    has_null = has_null || value.is_null();
    if (!value.is_null() && (is_like(in.text(0), value.text(), in) != Negated) == Decisive)
      return Value::of_boolean(Decisive);
  }
  return has_null ? Value() : Value::of_boolean(!Decisive);
}

std::vector<Match> matches_of(Arguments& in, std::size_t most = SIZE_MAX) {
  return Regex(in.text(1), in.evaluator).find(in.text(0), most);
}

Value group_of(const Match& match, std::int64_t index) {
  if (index < 0 || index >= std::ssize(match)) fail(error::kNoSuchGroup, {std::to_string(index)});
  return Value::of_text(match[static_cast<std::size_t>(index)].value_or(""));
}

Value extract(Arguments& in) {
  const auto matches = matches_of(in, 1);
  return matches.empty() ? Value::of_text("") : group_of(matches.front(), in.integer(2));
}

Value extract_all(Arguments& in) {
  return in.make_items(
      mapped(matches_of(in), [&](const Match& match) { return group_of(match, in.integer(2)); }));
}

Value first_match(Arguments& in) {
  const auto matches = matches_of(in, 1);
  return matches.empty() || matches[0][0]->empty() ? Value() : group_of(matches.front(), 0);
}

Value first_position(Arguments& in) {
  const auto matches = matches_of(in, 1);
  if (!is_ascii(in.text(0))) unknown("a position in UTF-16");
  return Value::of_integer(
      matches.empty() ? 0
                      : (in.text(0).empty() ? 0 : matches[0][0]->data() - in.text(0).data()) + 1);
}

/// `$1` is a group, and a backslash quotes the next character.
void append_replacement(std::string& text, std::string_view replacement, const Match& match,
                        Evaluator& evaluator) {
  for (Scanner scanner(replacement); !scanner.done(); evaluator.expect_bytes(text.size())) {
    if (!scanner.skip('$')) {
      scanner.skip('\\');
      if (scanner.done()) fail(error::kBadArgument, {"the replacement ends with a backslash"});
      text += scanner.take(1);
      continue;
    }
    if (scanner.peek() == '{') unknown("a named group in a replacement");
    if (!is_digit(scanner.peek()))
      fail(error::kBadArgument, {"in the replacement, no group number follows $"});
    std::int64_t group = scanner.take(1).front() - '0';
    while (is_digit(scanner.peek()) && group * 10 + (scanner.peek() - '0') < std::ssize(match)) {
      group = group * 10 + (scanner.take(1).front() - '0');
    }
    if (group >= std::ssize(match))
      fail(error::kBadArgument, {"the replacement names a group that the pattern lacks"});
    text += group_of(match, group).text();
  }
}

Value replace_matches(Arguments& in) {
  const std::string_view text = in.text(0).empty() ? "" : in.text(0);
  const Regex regex(in.text(1), in.evaluator);
  const auto skipped = static_cast<std::size_t>(in.count() > 3 ? in.integer(3) - 1 : 0);

  if (skipped > 0 && !is_ascii(text)) unknown("a position in UTF-16");
  if (skipped >= text.size() &&
      (skipped > 0 || in.dialect.has(behavior::kRegexpReplaceSkipsEmptyText)))
    return in[0];
  std::string replaced;
  const char* copied = text.data();
  for (const Match& match : regex.find(text.substr(skipped))) {
    replaced.append(copied, match[0]->begin());
    in.evaluator.spend(std::ssize(in.text(2)));
    append_replacement(replaced, in.text(2), match, in.evaluator);
    copied = match[0]->end();
  }
  return in.make_text(replaced.append(copied, text.end()));
}

Value split(Arguments& in) {
  const std::int64_t limit = in.count() > 2 ? in.integer(2) : -1;
  const bool into_characters =
      in.text(1).empty() && !in.text(0).empty() && in.dialect.has(behavior::kSplitDropsEmptyTail);
  const bool truncates =
      into_characters && limit > 0 && in.dialect.enabled(setting::kSplitTruncates);
  auto parts = Regex(in.text(1), in.evaluator).split(in.text(0), truncates ? limit + 1 : limit);
  if (into_characters && (truncates || parts.back().empty())) parts.pop_back();
  return in.make_items(mapped(parts, Value::of_text));
}

Value matches_like(Arguments& in) { return Value::of_boolean(is_like(in.text(0), in.text(1), in)); }

Value matches_ignoring_case(Arguments& in) {
  const std::string pattern = lower_case(in.text(1));
  return Value::of_boolean(is_like(lower_case(in.text(0)), pattern, in));
}

Value has_match(Arguments& in) { return Value::of_boolean(!matches_of(in, 1).empty()); }
Value regexp_count(Arguments& in) { return Value::of_integer(std::ssize(matches_of(in))); }

constexpr Function like(ReleaseSet releases) {
  Function row = scalar("like", {String, String}, kBoolean, matches_like, "'Spark', 'S%'", releases)
                     .with(Fn::Like);
  row.print = print_like;
  return row.with(Trait::EntersBranches);
}

constexpr Function ilike(ReleaseSet releases) {
  return {.name = "ilike",
          .id = Fn::ILike,
          .releases = releases,
          .parameters = {String, String},
          .result = kBoolean,
          .traits = Trait::NeverConstant,
          .print = print_ilike,
          .compute = matches_ignoring_case,
          .example = "'Spark', 's%'"};
}

constexpr Function with_escape_argument(Function row) {
  row.parameters.push_back(optional(String));
  row.build = build_with_escape;
  return row;
}

/// LIKE ALL and its kin, over string literals that are held.
constexpr Function like_many(std::string_view name, Fn id, Computation compute) {
  return {.name = name,
          .id = id,
          .releases = since(v3_0),
          .parameters = {String},
          .result = kBoolean,
          .nulls = Nulls::Always,
          .traits = Trait::Internal | Trait::NullIntolerant,
          .plan = "{name}({0}, {held})",
          .compute = compute};
}

Mismatch check_start_position(const CallSite& site) {
  if (const Mismatch found = constant_argument<3>(site)) return found;
  if (site.type(3).is_null()) return {};
  // Spark crashes here: it reads the position as an int before it is cast.
  if (site.type(3) != kInt)
    raise(error::kUnsupported, site.tree.origin, {"a start position that is no int"});
  const Value position = constant_value(site, 3);
  if (position.is_null() || position.integer() > 0) return {};
  return out_of_range(3, "positive");
}

constexpr Function kPatternRows[] = {
    like(before(v4_0)),
    with_escape_argument(like(since(v4_0))),
    ilike(between(v3_3, v4_0)),
    with_escape_argument(ilike(since(v4_0))),
    like_many("likeall", Fn::LikeAll, matches_many<false, false>),
    like_many("notlikeall", Fn::NotLikeAll, matches_many<false, true>),
    like_many("likeany", Fn::LikeAny, matches_many<true, false>),
    like_many("notlikeany", Fn::NotLikeAny, matches_many<true, true>),
    {.name = "rlike",
     .id = Fn::RLike,
     .synonyms = {{"regexp", since(v3_2), kEveryRelease},
                  {"regexp_like", since(v3_2), kEveryRelease}},
     .parameters = {String, String},
     .result = kBoolean,
     .traits = Trait::NullIntolerant | Trait::EntersBranches,
     .plan = Spelling("{0} RLIKE {1}").from(v3_2, "RLIKE({*})"),
     .sql = Spelling("{0} RLIKE {1}").from(v3_2, "{NAME}({*})"),
     .compute = has_match,
     .example = "'room 12', '[0-9]+'"},

    scalar("regexp_extract", {String, String, kFirstGroup}, kString, extract,
           "'room 12', '([0-9]+)'"),
    scalar("regexp_extract_all", {String, String, kFirstGroup}, kArrayOf<TypeKind::String>,
           extract_all, "'room 12', '([0-9]+)'", since(v3_1)),
    scalar("regexp_instr", {String, String, defaulted(Int, int_default<0>)}, kInt, first_position,
           "'room 12', '[0-9]+'", since(v3_4)),
    java_call("regexp_substr", {String, String}, kString, first_match, "'room 12', '[0-9]+'",
              since(v3_4)),
    {.name = "regexp_count",
     .releases = since(v3_4),
     .parameters = {String, String},
     .result = kInt,
     .traits = Trait::NeverConstant,
     .compute = regexp_count,
     .example = "'room 12', '[0-9]+'"},
    scalar("regexp_replace", {String, String, String}, kString, replace_matches,
           "'room 12', '[0-9]', '#'", before(v3_1)),
    {.name = "regexp_replace",
     .releases = since(v3_1),
     .parameters = {String, String, String, defaulted(Int, int_default<1>)},
     .result = kString,
     .traits = ByRelease<Trait>(Trait::NullIntolerant | Trait::UncheckedInputs)
                   .from(v3_3, Trait::NullIntolerant),
     .check = check_start_position,
     .compute = replace_matches,
     .example = "'room 12', '[0-9]', '#'"},
    scalar("split", {String, String}, kArrayOf<TypeKind::String>, split, "'a,b,c', ','",
           before(v3_0)),
    scalar("split", {String, String, kNoLimit}, kArrayOf<TypeKind::String>, split, "'a,b,c', ','",
           between(v3_0, v3_3)),
    scalar("split", {String, String, kNoLimit}, kArrayOf<TypeKind::String, false>, split,
           "'a,b,c', ','", since(v3_3)),
};

}  // namespace

Family pattern_functions() { return family_of<kPatternRows>(); }

}  // namespace sqlexplain::rows

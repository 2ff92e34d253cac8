#include <algorithm>
#include <charconv>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "diagnostics/error.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/settings.hpp"
#include "eval/evaluate.hpp"
#include "functions/unknown_value.hpp"
#include "parser/builder.hpp"
#include "parser/token_reader.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A string may hold a backslash, U and eight hexadecimal digits.
constexpr Behavior kLongUnicodeEscapes{since(v3_2)};

constexpr ErrorKind kNameNotConstant{"NOT_A_CONSTANT_STRING.NOT_CONSTANT",
                                     "the text in IDENTIFIER(…) must be a constant"};
constexpr ErrorKind kNameNotString{"NOT_A_CONSTANT_STRING.WRONG_TYPE",
                                   "IDENTIFIER(…) takes a string"};
constexpr ErrorKind kNameIsNull{"NOT_A_CONSTANT_STRING.NULL", "the text in IDENTIFIER(…) is NULL"};
constexpr ErrorKind kNameIsEmpty{"PARSE_EMPTY_STATEMENT", "the text in IDENTIFIER(…) is empty"};
constexpr ErrorKind kNoName{"PARSE_SYNTAX_ERROR",
                            "the text in IDENTIFIER(…) is no name; `{0}` may need backquotes"};

/// Reads exactly `count` digits from the start of the text. Negative if they are not there.
std::int64_t digits_at(std::string_view text, std::size_t count, int base) {
  std::uint32_t number = 0;
  if (text.size() < count) return -1;
  return std::from_chars(text.data(), text.data() + count, number, base).ptr == text.data() + count
             ? std::int64_t{number}
             : -1;
}

void append_code_point(std::string& out, std::int64_t code) {
  const bool is_valid = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  append_utf8(out, is_valid ? static_cast<char32_t>(code) : U'?');
}

/// Appends the value of the escape after a backslash, and returns its length.
std::size_t unescape(std::string_view rest, std::string& out, const Dialect& dialect) {
  const char letter = rest[0];
  if (const std::int64_t unit = letter == 'u' ? digits_at(rest.substr(1), 4, 16) : -1; unit >= 0) {
    const bool opens_pair = unit >= 0xD800 && unit < 0xDC00 && rest.substr(5).starts_with("\\u");
    const std::int64_t low = opens_pair ? digits_at(rest.substr(7), 4, 16) : -1;
    const bool paired = low >= 0xDC00 && low < 0xE000;
    append_code_point(out, paired ? 0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00) : unit);
    return paired ? 11 : 5;
  }
  if (letter == 'U' && dialect.has(kLongUnicodeEscapes) && digits_at(rest.substr(1), 8, 16) >= 0) {
    append_code_point(out, digits_at(rest.substr(1), 8, 16));
    return 9;
  }
  if (const std::int64_t octal = digits_at(rest, 3, 8); octal >= 0 && octal < 0x80) {
    out += static_cast<char>(octal);
    return 3;
  }
  switch (letter) {
    case '0': out += '\0'; break;
    case 'b': out += '\b'; break;
    case 'n': out += '\n'; break;
    case 'r': out += '\r'; break;
    case 't': out += '\t'; break;
    case 'Z': out += '\x1A'; break;
    // These keep their backslash, for LIKE.
    case '%':
    case '_': out.append(1, '\\').append(1, letter); break;
    default: out += letter;
  }
  return 1;
}

void append_string(std::string_view token, std::string& out, const Dialect& dialect) {
  const char quote = token.back();
  const bool raw = token.front() != quote;
  const std::string_view body = token.substr(raw ? 2 : 1, token.size() - (raw ? 3 : 2));
  const bool escapes = !raw && body.find('\\') != std::string_view::npos &&
                       !dialect.enabled(setting::kEscapedStringLiterals);
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (escapes && body[i] == '\\' && i + 1 < body.size()) {
      i += unescape(body.substr(i + 1), out, dialect);
      continue;
    }
    out += body[i];
    if (body[i] == quote && i + 1 < body.size() && body[i + 1] == quote) ++i;
  }
}

[[noreturn]] void raise_unknown_name(Span span) {
  raise(error::kUnsupported, span, {"an IDENTIFIER clause whose text is not known"});
}

/// The value of `IDENTIFIER(prefix || '.orders')`, where `prefix` is a session variable.
std::string_view computed_name(Syntax written, Tree& tree) {
  ExprRef expr = build_expression(written, tree);
  if (expr->has(kAny<Subquery>)) throw LateError(kNameNotConstant, written.span());
  try {
    if (!expr->resolved && tree.resolve_alone != nullptr) expr = (*tree.resolve_alone)(expr);
  } catch (const SqlError& failure) {
    if (failure.kind->nature != ErrorNature::Rejected) throw;
    // A name that is no variable is wrong, even if it is a column's.
    if (failure.is(error::kNoColumns) && !tree.dialect.on_databricks()) {
      LateError late(failure);
      late.notes = {"the text in IDENTIFIER(…) cannot come from a column"};
      throw late;
    }
  }
  if (!expr->resolved || has_unknown_value(expr)) raise_unknown_name(written.span());
  if (!expr->deterministic()) throw LateError(kNameNotConstant, written.span());
  if (!expr->foldable) raise_unknown_name(written.span());
  if (!expr->type.is_string()) throw LateError(kNameNotString, written.span());
  const Evaluation name = evaluate(expr, tree);
  if (!name.computed()) raise_unknown_name(written.span());
  if (name.value.is_null()) throw LateError(kNameIsNull, written.span());
  return name.value.text();
}

/// `IDENTIFIER('sales' || '.orders')`.
Names names_in_strings(Syntax clause, Tree& tree) {
  std::string text;
  for (const Syntax part : clause)
    text += part.is(Tag::Text) ? build_text(part, tree) : computed_name(part[0], tree);
  TokenReader reader(tree.arena.keep(text));
  const std::vector<std::string_view> names = reader.dotted_name();
  if (!names.empty() && !reader.next_token()) return tree.arena.keep(names);
  // On Databricks, the text may be that of a widget which the job fills.
  if (tree.dialect.on_databricks() || text.find_first_of("$`{") != text.npos)
    raise_unknown_name(clause.span());
  throw LateError(trim(text).empty() ? kNameIsEmpty : kNoName, clause.span(), {text});
}

}  // namespace

std::string_view build_name(Syntax name, Tree& tree) {
  if (name[0].is(Tag::Text)) {
    const Names parts = names_in_strings(name, tree);
    if (parts.size() > 1) raise(error::kNotAllowed, name.span(), {"a dotted name in this place"});
    return parts[0];
  }
  const std::string_view text = name.text();
  if (name.token().kind != TokenKind::QuotedName) return text;
  std::string unquoted;
  for (std::size_t i = 1; i + 1 < text.size(); i += text[i] == text[0] ? 2 : 1) unquoted += text[i];
  return tree.arena.keep(unquoted);
}

Names build_names(Syntax names, Tree& tree) {
  if (names[0].is(Tag::Text) || names[0].is(Tag::Identifier)) return names_in_strings(names, tree);
  std::vector<std::string_view> parts;
  parts.reserve(names.size());
  for (const Syntax name : names) {
    if (names.is(Tag::QualifiedName) && name[0].is(Tag::Text)) {
      append(parts, names_in_strings(name, tree));
    } else {
      parts.push_back(build_name(name, tree));
    }
  }
  return tree.arena.keep(parts);
}

std::string_view build_text(Syntax text, Tree& tree) {
  std::string value;
  for (std::size_t i = 0; i < text.token_count(); ++i)
    append_string(text.text_of(text.token(i)), value, tree.dialect);
  return tree.arena.keep(value);
}

std::int64_t build_integer(Syntax token) {
  std::int64_t number = INT64_MAX;
  std::from_chars(token.text().begin(), token.text().end(), number);
  return number;
}

int build_small_integer(Syntax token) {
  return static_cast<int>(std::min<std::int64_t>(build_integer(token), INT32_MAX));
}

}  // namespace sqlexplain

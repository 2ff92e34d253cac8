#include "source/variables.hpp"

#include "base/ascii.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "diagnostics/limits.hpp"
#include "parser/token_reader.hpp"
#include "source/hosts/embedding.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kJinjaTemplate{"JINJA_TEMPLATE", "this is a Jinja template, not yet SQL",
                                   ErrorNature::Unsupported};

constexpr ErrorKind kBareVariable{"PARSE_SYNTAX_ERROR", "Spark replaces ${{0}}, but not ${0}"};
constexpr int kDeepestVariable = 40;

/// The text's first character and the name right after it, or nothing.
std::string_view bare_reference(std::string_view text) {
  const std::size_t end = end_of_word_bytes(text, 1);
  return end > 1 && !is_digit(text[1]) ? text.substr(0, end) : "";
}

class Expander {
 public:
  Expander(const WrittenStatement& statement, const Variables& variables)
      : written_(statement.text),
        notebook_(statement.in_notebook),
        variables_(variables),
        result_{statement.place} {}

  Excerpt expand() {
    TokenReader scanner(written_);
    while (const Lexeme lexeme = scanner.next()) {
      if (notebook_ && lexeme.offset >= copied_ && lexeme.is("getArgument") &&
          !follows_operand(lexeme.offset))
        expand_widget_call(written_.substr(lexeme.offset));
      for (std::size_t at = lexeme.offset; at < lexeme.end(); ++at) {
        const char c = written_[at];
        if ((c == '\r' || c == '$' || c == ':' || c == '{') && at >= copied_)
          expand_at(at, lexeme.kind);
      }
    }
    result_.sql += written_.substr(copied_);
    return std::move(result_);
  }

 private:
  void expand_at(std::size_t at, TokenKind context) {
    const std::string_view rest = written_.substr(at);
    const bool in_code = context == TokenKind::Stray;
    if (rest[0] == '\r') {
      replace(rest.substr(0, rest.starts_with("\r\n") ? 2 : 1), "\n");
    } else if (rest[0] == '$' && context != TokenKind::Comment) {
      expand_dollar(rest, in_code);
    } else if (rest[0] == ':' && in_code && notebook_ && !follows_operand(at)) {
      const std::string_view marker = bare_reference(rest);
      if (!marker.empty()) replace(marker, string_literal(value_of(marker.substr(1), marker)));
    } else if (in_code &&
               (rest.starts_with("{{") || rest.starts_with("{%") || rest.starts_with("{#"))) {
      SqlError failure(kJinjaTemplate, span_of(rest.substr(0, 2)));
      failure.notes.emplace_back("with dbt, run `dbt compile` first");
      throw failure;
    }
  }

  /// A widget without a default is there to be filled, and `$db.trips` is no SQL until then.
  bool is_unfilled(std::string_view name) const {
    const std::string* value = variables_.supplied(name);
    return value != nullptr && value->empty() && variables_.setting(name) == nullptr;
  }

  std::string hole_for(std::string_view name, std::string_view reference) const {
    if (!variables_.leaves_holes) raise_unset(name, reference);
    return formatted("${{{}}}", name);
  }

  void expand_dollar(std::string_view rest, bool in_code) {
    if (const std::string_view braced = braced_reference(rest); !braced.empty()) {
      const std::string_view name = braced.substr(2, braced.size() - 3);
      const bool is_open = is_unfilled(name) && (in_code || (notebook_ && variables_.leaves_holes));
      replace(braced, is_open ? hole_for(name, braced) : value_of(name, braced));
    } else if (const std::string_view bare = bare_reference(rest); !bare.empty()) {
      const std::string_view name = bare.substr(1);
      // In a string, a dollar sign is more often part of a pattern or a JSON path.
      const bool may_be_widget =
          variables_.leaves_holes || find(name) != nullptr || variables_.is_placeholder(name);
      if (!in_code && !(notebook_ && may_be_widget)) return;
      if (is_unfilled(name) && (in_code || variables_.leaves_holes))
        return replace(bare, hole_for(name, bare));
      const std::string* supplied = variables_.supplied(name);
      if (!notebook_ && supplied == nullptr && variables_.setting(name) != nullptr) {
        SqlError failure(kBareVariable, span_of(bare), {name});
        failure.phase = ErrorPhase::Parse;
        throw failure;
      }
      replace(bare, value_of(name, bare, supplied));
    }
  }

  const std::string* find(std::string_view name) const {
    const std::string* setting = variables_.setting(name);
    return setting == nullptr && notebook_ ? variables_.supplied(name) : setting;
  }

  [[noreturn]] void raise_unset(std::string_view name, std::string_view reference) const {
    SqlError failure(error::kUnsetVariable, span_of(reference), {name});
    if (!notebook_ && variables_.supplied(name) != nullptr) {
      failure.notes.emplace_back(
          "a RESET has cleared it, or a SET that was not analyzed changed it");
    } else if (variables_.setting(formatted("hiveconf:{}", name)) != nullptr) {
      failure.notes.push_back(formatted("SET hiveconf:{0} does not set it; write SET {0}", name));
    } else {
      failure.notes.push_back(formatted("give it a value with -d {}=VALUE", name));
    }
    throw failure;
  }

  void expand_widget_call(std::string_view rest) {
    TokenReader call(rest);
    if (!call.accept("getArgument") || !call.accept("(")) return;
    const Lexeme name = call.next_token();
    const Lexeme close = call.next_token();
    if (name.kind != TokenKind::String || !close.is(")")) return;
    const std::string_view whole = rest.substr(0, close.offset + 1);
    replace(whole, string_literal(value_of(name.unquoted(), whole)));
  }

  /// Tells `a:b` and `a::int` from a parameter marker.
  bool follows_operand(std::size_t at) const {
    return at > 0 && (is_word_byte(written_[at - 1]) ||
                      contains(std::string_view(":`)]'\""), written_[at - 1]));
  }

  std::string value_of(std::string_view name, std::string_view reference,
                       const std::string* stored = nullptr) {
    std::string value;
    append_value(value, name, stored, reference, 0);
    return value;
  }

  void append_value(std::string& out, std::string_view name, const std::string* stored,
                    std::string_view reference, int depth) {
    name = without_namespace(name);
    // The environment is not read, so only `-d env:HOME=…` stands for it.
    if (stored == nullptr) stored = contains(name, ':') ? variables_.supplied(name) : find(name);
    if (stored == nullptr) {
      out += hole_for(name, reference);
      return;
    }
    if (depth == kDeepestVariable) {
      raise(error::kOverLimit, span_of(reference),
            {formatted("the nesting of the variable {}", name),
             formatted("{} levels; does it refer to itself?", kDeepestVariable)});
    }
    bytes_read_ += stored->size();
    limit::kStatement.require(written_.size() + bytes_read_, span_of(reference));
    for (std::string_view rest = *stored; !rest.empty();) {
      const std::string_view inner = braced_reference(rest);
      const std::string_view part = inner.empty() ? rest.substr(0, rest.find('$', 1)) : inner;
      if (inner.empty()) {
        out += part;
      } else {
        append_value(out, inner.substr(2, inner.size() - 3), nullptr, reference, depth + 1);
      }
      rest.remove_prefix(part.size());
    }
  }

  void replace(std::string_view part, std::string_view value) {
    const Span span = span_of(part);
    result_.sql += written_.substr(copied_, span.begin - copied_);
    const auto begin = static_cast<std::uint32_t>(result_.sql.size());
    result_.sql += value;
    result_.replacements.push_back({result_.place.begin + span.begin,
                                    result_.place.begin + span.end, begin,
                                    static_cast<std::uint32_t>(result_.sql.size())});
    copied_ = span.end;
  }

  Span span_of(std::string_view part) const {
    const auto begin = static_cast<std::uint32_t>(part.data() - written_.data());
    return {begin, static_cast<std::uint32_t>(begin + part.size())};
  }

  std::string_view written_;
  bool notebook_;
  const Variables& variables_;
  Excerpt result_;
  std::size_t copied_ = 0;
  std::size_t bytes_read_ = 0;
};

}  // namespace

void Variables::set(std::string_view key, std::string_view value) {
  settings_.put(key, std::make_shared<std::string>(value));
}

void Variables::supply(std::string_view name, std::string_view value) {
  supplied_.put(name, std::make_shared<std::string>(value));
}

void Variables::supply_widget_default(std::string_view name, std::string_view value) {
  if (supplied(name) != nullptr) return;
  // In "$db.trips", the name is that of another widget.
  std::string braced;
  for (std::string_view rest = value; !rest.empty();) {
    const std::string_view bare = rest[0] == '$' ? bare_reference(rest) : "";
    braced += bare.empty() ? std::string(1, rest[0]) : formatted("${{{}}}", bare.substr(1));
    rest.remove_prefix(std::max<std::size_t>(1, bare.size()));
  }
  if (braced.find(formatted("${{{}}}", name)) == braced.npos) return supply(name, braced);
  placeholders_.put(name, std::make_shared<std::string>(value));
}

std::string string_literal(std::string_view value) {
  std::string literal = "'";
  for (const char c : value) literal.append(c == '\'' || c == '\\' ? 1 : 0, '\\').push_back(c);
  return literal + "'";
}

std::string_view without_namespace(std::string_view name) {
  for (const std::string_view prefix : {"hivevar:", "hiveconf:", "sparkconf:", "spark:"}) {
    if (name.starts_with(prefix)) return name.substr(prefix.size());
  }
  return name;
}

Excerpt expanded(const WrittenStatement& statement, const Variables& variables) {
  limit::kStatement.require(statement.text.size(), {});
  const auto is_used = [&](char c) { return statement.text.find(c) != statement.text.npos; };
  if (!statement.in_notebook && !any_of(std::string_view("${\r"), is_used))
    return as_written(statement);
  Excerpt text = Expander(statement, variables).expand();
  return statement.embedding ? excerpt_of(*statement.embedding, text) : text;
}

}  // namespace sqlexplain

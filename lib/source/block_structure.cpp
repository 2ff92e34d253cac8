#include "source/block_structure.hpp"

#include <algorithm>

#include "base/scoped_value.hpp"
#include "diagnostics/limits.hpp"
#include "parser/token_reader.hpp"
#include "source/hosts/embedding.hpp"

namespace sqlexplain {
namespace {

using PartKind = BlockPart::Kind;

/// Each loop is also run once for each loop around it.
constexpr Limit kBlockNesting{"the nesting inside BEGIN … END", 100, "100"};

constexpr ErrorKind kContinueDisabled{"UNSUPPORTED_FEATURE.CONTINUE_EXCEPTION_HANDLER",
                                      "CONTINUE handlers are not enabled in this release"};
constexpr ErrorKind kUnexpected{"PARSE_SYNTAX_ERROR", "unexpected {0}; expected {1}"};
constexpr ErrorKind kUnknownLabel{"INVALID_LABEL_USAGE.DOES_NOT_EXIST",
                                  "nothing around this has the label {0}"};
constexpr ErrorKind kIteratesScope{"INVALID_LABEL_USAGE.ITERATE_IN_COMPOUND",
                                   "ITERATE needs the label of a loop, and {0} is none"};
constexpr ErrorKind kLabelInUse{"LABEL_OR_FOR_VARIABLE_ALREADY_EXISTS",
                                "the label {0} is in use already"};
constexpr ErrorKind kLabelsDiffer{"LABELS_MISMATCH", "this began without the label {0}"};
constexpr ErrorKind kLateDeclaration{"INVALID_VARIABLE_DECLARATION.ONLY_AT_BEGINNING",
                                     "a variable must be declared at the start of BEGIN … END"};

class BlockReader {
 public:
  BlockReader(std::string_view text, const Dialect& dialect) : dialect_(dialect) {
    TokenReader reader(text);
    for (Lexeme token; (token = reader.next_token());) tokens_.push_back(token);
    tokens_.push_back({TokenKind::End, static_cast<std::uint32_t>(text.size())});
  }

  BlockPart whole() {
    if (!dialect_.on_databricks() && !peek().is("BEGIN")) fail("BEGIN, which has no label here");
    std::vector<BlockPart> parts;
    statement(parts);
    accept(";");
    if (peek()) fail("the end of the script");
    return std::move(parts.front());
  }

 private:
  struct Label {
    std::string name;
    bool is_loop = false;
    bool is_left = false;
  };

  const Lexeme& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  Span span_of(const Lexeme& token) const { return {token.offset, token.end()}; }
  const Lexeme& take() { return peek() ? tokens_[next_++] : peek(); }
  bool accept(std::string_view word) { return peek().is(word) && take(); }
  void expect(std::string_view word) {
    if (!accept(word)) fail(word == ";" ? "`;`" : word);
  }
  [[noreturn]] void fail(std::string_view wanted) const {
    raise(kUnexpected, span_of(peek()),
          {peek() ? formatted("`{}`", peek().text) : "end of the script", wanted});
  }

  /// Takes `known` tokens, and the rest up to a semicolon or to one of these words outside any
  /// parentheses and CASE … END.
  BlockPart text_up_to(Names words, std::size_t known = 1) {
    const std::uint32_t begin = peek().offset;
    if (!peek() || peek().is(";")) fail("a statement");
    next_ = std::min(next_ + known, tokens_.size() - 1);
    for (int depth = 0; peek() && !peek().is(";"); take()) {
      if (tokens_[next_ - 1].is(".") || peek(1).is(".")) continue;
      if (depth == 0 && peek().is_any(words)) break;
      if (peek().is_any({"(", "CASE"})) ++depth;
      if (peek().is_any({")", "END"}) && depth > 0) --depth;
    }
    return {PartKind::Text, {begin, tokens_[next_ - 1].end()}};
  }

  void body(std::vector<BlockPart>& parts, bool is_scope = false) {
    bool may_declare = is_scope;
    const auto is_over = [&] {
      return !peek() || peek().is_any({"END", "ELSE", "ELSEIF", "WHEN", "UNTIL"});
    };
    if (!is_scope && is_over()) fail("a statement");
    while (!is_over()) {
      const bool declares = peek().is("DECLARE") && !peek(2).is("HANDLER");
      if (declares && !may_declare &&
          !peek(2).is_any({"CONDITION", "CURSOR", "ASENSITIVE", "INSENSITIVE"}))
        raise(kLateDeclaration, span_of(peek()));
      may_declare &= declares;
      statement(parts);
      expect(";");
    }
  }

  BlockPart branch() {
    BlockPart part{PartKind::Branch};
    body(part.parts);
    return part;
  }

  BlockPart choice(std::string_view word, std::string_view next_condition) {
    BlockPart part{PartKind::Choice};
    if (word == "CASE" && peek(1).is("WHEN")) {
      take();
    } else if (word == "CASE") {
      part.parts.push_back(text_up_to({"WHEN"}));
      if (!peek().is("WHEN")) fail("WHEN");
    }
    do {
      part.parts.push_back(text_up_to({"THEN"}));
      expect("THEN");
      part.parts.push_back(branch());
    } while (peek().is(next_condition));
    if (accept("ELSE")) part.parts.push_back(branch());
    expect("END");
    expect(word);
    return part;
  }

  BlockPart scope(std::string_view label) {
    BlockPart part{PartKind::Scope, {}, std::string(label)};
    take();
    if (peek().is("ATOMIC")) raise(error::kUnsupported, span_of(peek()), {"BEGIN ATOMIC"});
    if (accept("NOT")) expect("ATOMIC");
    body(part.parts, true);
    expect("END");
    part.may_end_early = labels_.back().is_left || any_of(part.parts, [](const BlockPart& inner) {
                           return inner.kind == PartKind::Handler;
                         });
    return part;
  }

  BlockPart loop() {
    const std::string word = to_upper(peek().text);
    BlockPart part{PartKind::Loop};
    if (word == "WHILE") {
      part.parts.push_back(text_up_to({"DO"}));
    } else {
      take();
    }
    if (word == "FOR") {
      std::string row;
      if (peek(1).is("AS")) {
        row = to_lower(take().unquoted());
        take();
      }
      part = {PartKind::Rows, text_up_to({"DO"}, peek().is("(") ? 0 : 1).text, row};
    }
    if (word == "WHILE" || word == "FOR") expect("DO");
    body(part.parts);
    if (word == "REPEAT") {
      if (!peek().is("UNTIL")) fail("UNTIL");
      part.parts.push_back(text_up_to({"END"}));
    }
    expect("END");
    expect(word);
    return part;
  }

  BlockPart labelled(const Lexeme& written) {
    const std::string label = to_lower(written.unquoted());
    if (written && find_label(label) != nullptr) raise(kLabelInUse, span_of(written), {label});
    const bool is_loop = peek().is_any({"WHILE", "REPEAT", "LOOP", "FOR"});
    if (!is_loop && !peek().is("BEGIN")) fail("BEGIN or a loop");
    labels_.push_back({label, is_loop});
    BlockPart part = is_loop ? loop() : scope(label);
    labels_.pop_back();
    const bool is_inner = !labels_.empty() || written;
    if (is_inner && peek() && (peek(1).is(";") || !peek(1)) && !peek().is(";")) {
      const Lexeme& end = take();
      if (to_lower(end.unquoted()) != label) raise(kLabelsDiffer, span_of(end), {end.text});
    }
    return part;
  }

  Label* find_label(std::string_view name) {
    const auto found = std::ranges::find(labels_, name, &Label::name);
    return found != labels_.end() ? &*found : nullptr;
  }

  void jump() {
    const bool iterates = take().is("ITERATE");
    if (!peek() || peek().is(";")) fail("a label");
    const Lexeme& name = take();
    Label* label = find_label(to_lower(name.unquoted()));
    if (label == nullptr) raise(kUnknownLabel, span_of(name), {name.text});
    if (iterates && !label->is_loop) raise(kIteratesScope, span_of(name), {name.text});
    label->is_left = true;
  }

  /// Which errors it handles is not checked.
  BlockPart handler() {
    if (peek(1).is("CONTINUE") && !dialect_.on_databricks())
      raise(kContinueDisabled, span_of(peek(1)));
    next_ += 3;
    expect("FOR");
    do {
      if (accept("SQLSTATE")) accept("VALUE");
      accept("NOT");
      do take();
      while (accept("."));
    } while (accept(","));
    BlockPart part{PartKind::Handler};
    statement(part.parts);
    return part;
  }

  void statement(std::vector<BlockPart>& parts) {
    const ScopedValue deeper(depth_, depth_ + 1);
    kBlockNesting.require(depth_, span_of(peek()));
    if (peek(1).is(":") && !peek().is_any({"IF", "WHILE", "CASE", "SELECT"})) {
      const Lexeme& label = take();
      take();
      parts.push_back(labelled(label));
    } else if (peek().is_any({"BEGIN", "WHILE", "REPEAT", "LOOP", "FOR"})) {
      parts.push_back(labelled({}));
    } else if (peek().is("IF")) {
      parts.push_back(choice("IF", "ELSEIF"));
    } else if (peek().is("CASE")) {
      parts.push_back(choice("CASE", "WHEN"));
    } else if (peek().is_any({"LEAVE", "ITERATE"})) {
      jump();
    } else if (peek().is("DECLARE") && peek(2).is("HANDLER")) {
      parts.push_back(handler());
    } else if (peek().is("DECLARE") && peek(2).is("CONDITION")) {
      text_up_to({});
    } else {
      parts.push_back(text_up_to({}));
    }
  }

  const Dialect& dialect_;
  std::vector<Lexeme> tokens_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  std::vector<Label> labels_;
};

/// From the first of the comment lines above a range to the end of its last line.
std::string_view surroundings_of(std::string_view text, Span range) {
  // Of a longer line only the range counts, or a script on one line would take quadratic time.
  constexpr std::size_t kFarthest = 10'000;
  const auto start_of_line = [&](std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  };
  const bool starts_near = range.begin < kFarthest ||
                           text.substr(range.begin - kFarthest, kFarthest).find('\n') != text.npos;
  std::size_t begin = starts_near ? start_of_line(range.begin) : range.begin;
  while (starts_near && begin > 0 && trim(text.substr(start_of_line(begin - 1))).starts_with("--"))
    begin = start_of_line(begin - 1);
  const std::string_view after = text.substr(range.end, kFarthest);
  const std::size_t rest = std::min(after.find('\n'), after.size());
  return text.substr(begin, range.end + (rest < kFarthest ? rest : 0) - begin);
}

}  // namespace

BlockPart read_block(std::string_view text, const Dialect& dialect) try {
  limit::kStatement.require(text.size(), {});
  return BlockReader(text, dialect).whole();
} catch (SqlError& failure) {
  failure.phase = ErrorPhase::Parse;
  throw;
}

WrittenStatement part_of(const WrittenStatement& whole, Span range) {
  WrittenStatement part{
      {whole.place.document, whole.place.begin + range.begin, whole.place.begin + range.end},
      whole.text.substr(range.begin, range.end - range.begin),
      whole.kind,
      whole.in_notebook,
      surroundings_of(whole.text, range)};
  part.is_initial = whole.is_initial;
  if (whole.embedding) {
    embed(part, {whole.embedding->sql.slice(range.begin, range.end), whole.embedding->runner, false,
                 std::string(part.surroundings)});
  }
  return part;
}

}  // namespace sqlexplain

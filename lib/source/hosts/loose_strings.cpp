// Strings that are plainly SQL, although no call of `sql` is seen to get them.

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "source/hosts/embedding.hpp"
#include "source/hosts/modules.hpp"
#include "source/hosts/plain_sql.hpp"
#include "source/hosts/program_reader.hpp"
#include "source/hosts/string_methods.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kCallsOfOthers[] = {
    "sql",          "read_sql",      "read_sql_query",
    "read_gbq",     "executemany",   "executescript",
    "executeQuery", "executeUpdate", "prepareStatement",
    "executeSql",   "execute_sql",   "sqlQuery",
    "jdbc",         "option",        "options",
    "runQuery",     "createQuery",   "createNativeQuery"};
constexpr std::string_view kConnections[] = {"cur",       "conn",   "engine", "stmt",
                                             "statement", "client", "hook",   "jdbc"};
/// They show or compare their arguments.
constexpr std::string_view kReaders[] = {
    "print",        "println", "info",  "debug",    "warn",    "warning",    "error",      "log",
    "equal",        "equals",  "be",    "contains", "include", "startswith", "startsWith", "text",
    "add_argument", "compile", "match", "search",   "sub",     "write"};

/// As the command of `os.system` or of Airflow's `BashOperator` does.
bool runs_client(std::string_view text) {
  return any_of(Names{"spark-sql ", "hive ", "beeline "}, [&](std::string_view client) {
    const std::size_t at = text.find(client);
    return at != text.npos && text.find(" -e ", at) != text.npos;
  });
}

/// What a helper may still fill in.
MappedText with_placeholders_as_holes(const MappedText& text) {
  MappedText out{text.document};
  for (std::size_t at = 0; at < text.size(); ++at) {
    constexpr std::size_t kLongestField = 80;
    const std::string_view rest = std::string_view(text.text).substr(at, kLongestField);
    const char before = at == 0 ? ' ' : text.text[at - 1];
    std::size_t size = 0;
    if (rest[0] == '{' && before != '$' && before != '{') {
      const std::size_t close = rest.find_first_of("{} \"'\n,", 1);
      if (close != rest.npos && rest[close] == '}') size = close + 1;
    } else if (rest.starts_with("%(") && rest.find(")s") != rest.npos) {
      size = rest.find(")s") + 2;
    } else if ((rest.starts_with("%s") || rest.starts_with("%d")) &&
               (rest.size() == 2 || !is_letter(rest[2]))) {
      size = 2;
    }
    if (size == 0) {
      out.append(text, at, at + 1);
      continue;
    }
    out.append_hole(rest.substr(1, size - (rest[0] == '%' ? 2 : 1)),
                    text.origin_of(at, at + size).with(quoting::kPositional));
    at += size - 1;
  }
  return out;
}

}  // namespace

bool ProgramReader::is_for_other_database(At name) const {
  const std::string receiver = receiver_of(name);
  if (tokens_.is_any(name, {"execute", "query", "run"})) {
    return receiver == "con" || any_of(kConnections, [&](std::string_view word) {
             return receiver.find(word) != receiver.npos;
           });
  }
  return tokens_.is_any(name, kCallsOfOthers) || tokens_.text(name).ends_with("Operator") ||
         tokens_.text(name).ends_with("Sensor");
}

void ProgramReader::note_used(const MappedText& text) {
  if (text.document != reading_.document) return;
  std::uint32_t previous = 0;
  for (const Origin& origin : text.origins) {
    if (std::exchange(previous, origin.literal) != origin.literal) used_.insert(origin.literal);
  }
  const std::size_t start = text.text.find_first_not_of(" \t\r\n");
  if (start < text.size()) used_starts_.insert(text.origins[start].begin);
}

/// A docstring, a message, a pattern, or one side of a comparison.
bool ProgramReader::is_only_text(At quote) const {
  const Run whole = tokens_.expression_at(quote);
  const bool stands_alone = tokens_[quote].starts_statement && tokens_.after(quote) == whole.end;
  if ((stands_alone && tokens_.is_python()) ||
      tokens_.is_any(quote - 1, {"==", "!=", "assert", "case", "shouldBe", "shouldEqual",
                                 "===", "raise", "print"}))
    return true;
  const At call = tokens_[quote].parent;
  if (call == kNowhere || !tokens_.is(call, "(")) return false;
  const std::string_view callee = tokens_.text(call - 1);
  return contains(kReaders, callee) || callee.starts_with("assert") ||
         callee.ends_with("Exception") || callee.ends_with("Error") ||
         (callee.starts_with("log") && callee.size() < 12);
}

/// Each with the token where it is complete, in order.
std::vector<std::pair<At, MappedText>> ProgramReader::loose_strings() {
  std::vector<std::pair<At, MappedText>> found;
  const auto add = [&](At end, const HostValue& value) {
    if (value.is_string() && value.text.document == reading_.document &&
        is_plainly_sql(value.text.text))
      found.emplace_back(end, value.text.trimmed());
  };
  for (At at = 0; at < tokens_.size(); ++at) {
    const bool goes_on =
        tokens_.is(at - 1, "+") || tokens_.is(at - 1, "+=") ||
        (tokens_[at - 1].kind == HostToken::Kind::Close &&
         tokens_.is_string(tokens_[at - 1].partner) && !tokens_[at].starts_statement);
    if (!tokens_.is_string(at) || goes_on || is_only_text(at)) continue;
    At end = at;
    while (tokens_.is_string(end) && (end == at || !tokens_[end].starts_statement))
      end = tokens_.after(end);
    const HostValue head = program_.value_of({at, end});
    if (runs_client(head.text.text)) {
      const HostValue command = program_.value_of(tokens_.expression_at(at));
      read_shell((command.is_string() ? command : head).text, reading_);
    }
    // Scala's margin hides the first word.
    if (!opens_like_sql(without_margin(head.text, '|').text + " x")) continue;
    const Run whole{at, tokens_.find(tokens_.expression_at(at), {"if", "else", "for", ":", "->"})};
    const HostValue value = program_.value_of(whole);
    const MappedText& text = (value.is_string() ? value : head).text;
    add(whole.end - 1,
        {head.kind, tokens_.language == HostLanguage::Scala ? without_margin(text, '|') : text});
  }
  for (const auto& [name, list] : program_.bindings.by_name) {
    for (const Binding& binding : list) {
      const bool is_built =
          binding.kind == Binding::Kind::Addition ||
          (binding.kind == Binding::Kind::Assignment && !tokens_.is_string(binding.value.begin));
      if (is_built && !found.empty()) add(binding.value.end, program_.value_of(binding));
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  return found;
}

bool ProgramReader::imports_spark_helper() {
  for (const auto& [name, list] : program_.bindings.by_name) {
    if (list[0].kind != Binding::Kind::Import) continue;
    const Program* module = program_.resolve({list[0].at, list[0].at + 1}).program;
    const std::string_view code =
        module != nullptr ? std::string_view(module->tokens.code.text) : "";
    program_.modules.spend(code.size() / 16);
    if (code.find(".sql(") != code.npos && mentions_spark(code) && !mentions_other_database(code))
      return true;
  }
  return false;
}

void ProgramReader::read_loose_strings() {
  if (mentions_other_database_ && !mentions_spark_) return;
  const std::vector<std::pair<At, MappedText>> strings = loose_strings();
  if (strings.empty()) return;
  const bool is_for_spark =
      !mentions_other_database_ && (mentions_spark_ || imports_spark_helper());
  const std::size_t first_step = reading_.steps.size();
  // A later string may be built from an earlier one, which is then no statement by itself.
  for (auto each = strings.rbegin(); each != strings.rend(); ++each) {
    const auto& [end, text] = *each;
    const Origin& start = text.origins[0];
    if (used_starts_.contains(start.begin) || (start.literal != 0 && used_.contains(start.literal)))
      continue;
    note_used(text);
    const Location place = place_of(text);
    if (!is_for_spark && !has_spark_syntax(text.text)) {
      if (!has_jdbc_marker(text.text)) reading_.pass_over(PassedOver::Kind::String, place);
      continue;
    }
    const At last =
        std::min(end, tokens_.size()) - (end > 0 && tokens_[end].starts_statement ? 1 : 0);
    reading_.add_sql(with_placeholders_as_holes(text), Cut::Script, place,
                     {place.end - 1, reach_at(last).function, true}, true);
  }
  std::reverse(reading_.steps.begin() + static_cast<std::ptrdiff_t>(first_step),
               reading_.steps.end());
}

}  // namespace sqlexplain

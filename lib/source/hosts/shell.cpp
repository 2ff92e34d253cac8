// The SQL that a shell script gives to `spark-sql`, `hive` and `beeline`.

#include <map>
#include <utility>

#include "base/ascii.hpp"
#include "parser/token_reader.hpp"
#include "source/hosts/host_limits.hpp"
#include "source/hosts/reading.hpp"
#include "source/hosts/shell_words.hpp"

namespace sqlexplain {
namespace {

using Words = List<MappedText>;
using EffectKind = HostEffect::Kind;

/// They run the command that follows them.
constexpr std::string_view kWrappers[] = {"sudo",    "nohup", "time",   "exec",    "env", "command",
                                          "timeout", "nice",  "docker", "kubectl", "!"};

/// The name in `name=value` and `name+=value`, or nothing.
std::string_view assigned_name(std::string_view word) {
  std::size_t end = 0;
  while (end < word.size() && is_word_character(word[end])) ++end;
  const std::string_view rest = word.substr(end);
  return rest.starts_with('=') || rest.starts_with("+=") ? word.substr(0, end) : "";
}

/// Also a variable that is named for one, such as `$SPARK_SQL`.
bool is_client(std::string_view word) {
  const std::string first = to_lower(word.substr(0, word.find(' ')));
  const std::string_view name = std::string_view(first).substr(first.rfind('/') + 1);
  return contains(Names{"spark-sql", "spark2-sql", "spark3-sql", "hive", "beeline", "${hive}",
                        "${beeline}", "${spark_sql}", "${sparksql}"},
                  name);
}

class ShellReader : public ShellListener {
 public:
  explicit ShellReader(HostReading& reading) : reading_(reading) {}

  const MappedText* variable(std::string_view name) override {
    const auto entry = variables_.find(name);
    if (entry == variables_.end() || !entry->second.value) return nullptr;
    // One of several values holds only in the branch that gave it.
    const Variable& known = entry->second;
    const bool is_certain = known.block == 0 || contains(blocks_, known.block);
    if (known.has_rivals && !is_certain) return nullptr;
    limit::kHostSteps.require(steps_ += known.value->size(), {});
    return &*known.value;
  }

  std::optional<MappedText> take(const ShellCommand& command) override {
    const std::optional<MappedText> input =
        command.input ? command.input : std::exchange(piped_, std::nullopt);
    const bool follows_pipe = std::exchange(is_piped_, command.is_piped);
    Words words = without_keywords(command.words);
    if (!words.empty() &&
        contains(Names{"export", "local", "readonly", "declare", "typeset"}, words[0].text))
      words = words.drop(words.size() > 1 && words[1].text.starts_with('-') ? 2 : 1);
    for (; !words.empty() && !assigned_name(words[0].text).empty(); words = words.drop(1))
      assign(words[0], command.is_conditional);
    if (words.empty()) return std::nullopt;

    const std::string_view name = words[0].text;
    if (name == "read") {
      for (const MappedText& word : words.drop(1))
        set(word.text, &word == &words.back() ? input : std::nullopt, false);
    }
    if (contains(kWrappers, name)) {
      while (!words.empty() && (!is_client(words[0].text) || (&words[0] - 1)->text == "-u"))
        words = words.drop(1);
    }
    if (!words.empty() && is_client(words[0].text))
      run_client(command, words.drop(1), input, follows_pipe);
    std::optional<MappedText> output = name == "echo"                       ? echoed(words.drop(1))
                                       : name == "cat" && words.size() == 1 ? input
                                                                            : std::nullopt;
    piped_ = command.is_piped ? output : std::nullopt;
    return output;
  }

 private:
  struct Variable {
    std::optional<MappedText> value;
    /// The innermost block around its latest assignment.
    int block = 0;
    /// It may have another value, from an earlier assignment or from the environment.
    bool has_rivals = false;
  };

  /// Follows the blocks that the words before a command open and close.
  Words without_keywords(Words words) {
    for (; !words.empty(); words = words.drop(1)) {
      const std::string_view word = words[0].text;
      const auto is = [&](Names keywords) { return contains(keywords, word); };
      if (is({"fi", "done", "esac", "}", "else", "elif", ";;"}) && !blocks_.empty())
        blocks_.pop_back();
      if (is({"if", "for", "while", "until", "case", "select", "{", "else", "elif", ";;"})) {
        limit::kHostNesting.require(blocks_.size(), {});
        blocks_.push_back(++block_count_);
      }
      if (is({"for", "select"}) && words.size() > 1) set(words[1].text, std::nullopt, false);
      if (is({"for", "select", "case"})) return {};
      if (word == "function") words = words.drop(1);
      if (!is({"if", "then", "else", "elif", "while", "until", "do", "{", "function"})) break;
    }
    return words;
  }

  void assign(const MappedText& word, bool is_conditional) {
    const std::string_view name = assigned_name(word.text);
    MappedText value = word.slice(word.text.find('=') + 1, word.size());
    if (word.text[name.size()] == '+') {
      const MappedText* old = variable(name);
      if (old == nullptr) return set(name, std::nullopt, is_conditional);
      const MappedText added = std::exchange(value, *old);
      value.append(added);
    }
    // A hole is better named for the variable than for what gave it its value.
    const bool is_unknown = value.size() > 0 && all_of(value.origins, [](const Origin& origin) {
                              return (origin.traits & quoting::kHole) != 0;
                            });
    set(name, is_unknown ? std::nullopt : std::optional(std::move(value)), is_conditional);
  }

  void set(std::string_view name, std::optional<MappedText> value, bool is_conditional) {
    const int block = is_conditional ? ++block_count_ : blocks_.empty() ? 0 : blocks_.back();
    // A short value in a branch is mostly a default for what the caller may give.
    const bool has_rivals =
        variables_.contains(name) || (value && !contains(trim(value->text), ' '));
    variables_[std::string(name)] = {std::move(value), block, has_rivals};
  }

  static std::optional<MappedText> echoed(Words words) {
    if (!words.empty() && contains(Names{"-e", "-n"}, words[0].text)) words = words.drop(1);
    return words.size() == 1 ? std::optional(words[0]) : std::nullopt;
  }

  /// Each run is a session of its own.
  void run_client(const ShellCommand& command, Words words, std::optional<MappedText> sql,
                  bool follows_pipe) {
    const Location place{reading_.document, command.begin, command.end};
    const Reach reach{command.end, 0, false};
    for (const std::string& key : std::exchange(keys_set_, {}))
      reading_.add_effect({EffectKind::Reset, key, "", place}, {});
    if (std::exchange(changed_database_, false))
      reading_.add_effect({EffectKind::Database, "default", "", place}, {});
    bool runs_file = command.reads_file;
    for (; !words.empty(); words = words.drop(1)) {
      const std::string_view option = words[0].text;
      if (option.starts_with("-e") && option.size() > 2) sql = words[0].slice(2, words[0].size());
      if (words.size() == 1) break;
      const MappedText& value = words[1];
      if (option == "-e") sql = value;
      runs_file = runs_file || option == "-f";
      if (option == "--database") {
        reading_.add_effect({EffectKind::Database, value.text, "", place}, {});
        changed_database_ = true;
      }
      const std::size_t sign = value.text.find('=');
      if (sign != std::string::npos && contains(Names{"-d", "--define", "--hivevar", "-hivevar",
                                                      "--hiveconf", "-hiveconf", "--conf"},
                                                option)) {
        keys_set_.push_back(value.text.substr(0, sign));
        reading_.add_effect(
            {EffectKind::Setting, keys_set_.back(), value.text.substr(sign + 1), place}, {});
      }
    }
    if (!sql) {
      if (follows_pipe && !runs_file) reading_.pass_over(PassedOver::Kind::Call, place);
      return;
    }
    const bool lasts = blocks_.empty() && !command.is_conditional &&
                       to_lower(sql->text).find(" temp") == std::string::npos;
    reading_.add_sql(*sql, Cut::Script, place, lasts ? Reach{} : reach);
    for (const WrittenStatement& statement : reading_.steps.back().statements)
      note_session_change(statement.text);
  }

  void note_session_change(std::string_view sql) {
    TokenReader words(sql);
    const Lexeme verb = words.next_token();
    changed_database_ = changed_database_ || verb.is("USE");
    const std::size_t sign = sql.find('=');
    if (verb.is("SET") && sign != sql.npos)
      keys_set_.emplace_back(trim(sql.substr(verb.end(), sign - verb.end())));
  }

  HostReading& reading_;
  std::map<std::string, Variable, std::less<>> variables_;
  /// The numbers of the blocks that are open.
  std::vector<int> blocks_;
  int block_count_ = 0;
  std::size_t steps_ = 0;
  std::optional<MappedText> piped_;
  bool is_piped_ = false;
  // What the latest run changed in its session.
  std::vector<std::string> keys_set_;
  bool changed_database_ = false;
};

}  // namespace

void read_shell(const MappedText& code, HostReading& reading) {
  ShellReader reader(reading);
  parse_shell(code, reader);
}

}  // namespace sqlexplain

// Host code has branches, loops and functions, so the order of its text is not that of its running.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/function_ref.hpp"
#include "parser/token_reader.hpp"
#include "source/hosts/embedding.hpp"
#include "source/hosts/reading.hpp"

namespace sqlexplain {
namespace {

using EffectKind = HostEffect::Kind;

/// What a statement or an effect does to one name.
struct Change {
  enum class Type : std::uint8_t { None, Creates, Alters, Drops, Sets };

  Type type = Type::None;
  /// As it is written.
  std::string name;
  /// What gives the name a stand-in.
  EffectKind kind = EffectKind::Table;
};

/// A name that may have holes: the tokens up to a blank or a parenthesis.
std::string written_name(TokenReader& words) {
  std::string name;
  for (Lexeme part = words.next_token(); part && !part.is_blank() && !part.is_any({"(", "=", ";"});
       part = words.next())
    name += part.text;
  return name;
}

Change change_of(const WrittenStatement& statement) {
  TokenReader words(statement.text);
  const Lexeme verb = words.next_token();
  if (verb.is("SET")) return {Change::Type::Sets, written_name(words)};
  if (!verb.is_any({"CREATE", "REPLACE", "ALTER", "DROP"})) return {};
  if (words.accept("OR")) words.next_token();
  const bool is_global = words.accept("GLOBAL");
  const bool is_temporary = words.accept("TEMP") || words.accept("TEMPORARY");
  words.accept("EXTERNAL");
  const Lexeme object = words.next_token();
  if (!object.is_any({"TABLE", "VIEW"})) return {};
  if (words.accept("IF") && words.next_token().is("NOT")) words.next_token();
  Change change{verb.is("DROP") ? Change::Type::Drops : Change::Type::Creates, written_name(words),
                is_global           ? EffectKind::GlobalView
                : is_temporary      ? EffectKind::TemporaryView
                : object.is("VIEW") ? EffectKind::View
                                    : EffectKind::Table};
  if (!verb.is("ALTER")) return change;
  change.type = Change::Type::Alters;
  const bool keeps_columns = words.next_token().is_any({"SET", "UNSET", "PARTITION", "RECOVER"}) ||
                             words.next_token().is_any({"PARTITION", "IF", "CONSTRAINT"});
  return keeps_columns ? Change{} : change;
}

Change change_of(const HostEffect& effect) {
  if (effect.kind == EffectKind::Setting) return {Change::Type::Sets, effect.name};
  return effect.defines_relation() ? Change{Change::Type::Creates, effect.name, effect.kind}
                                   : Change{};
}

/// Elsewhere, `${table}` is likely to be another table.
bool is_unnamed(const Change& change) {
  const std::size_t hole = change.name.rfind("${");
  return hole != std::string::npos && change.name.ends_with('}') &&
         (hole == 0 || change.name[hole - 1] == '.');
}

HostEffect doubt_of(const Change& change, const Location& place) {
  return {EffectKind::Doubt,
          (change.kind == EffectKind::GlobalView ? "global_temp." : "") + change.name,
          change.kind == EffectKind::Table ? "TABLE" : "VIEW", place};
}

class Arranger {
 public:
  Arranger(std::vector<HostStep> steps, Script& script)
      : steps_(std::move(steps)), script_(script) {
    std::stable_sort(steps_.begin(), steps_.end(), [](const HostStep& left, const HostStep& right) {
      return left.place.end < right.place.end;
    });
    drop_repeats();
    lock_shared_text();
    survey();
    for (HostStep& step : steps_) add(step);
    leave({.place = {script.document, kNowhere, kNowhere}}, true);
    script_.last_effects = std::move(pending_);
  }

 private:
  /// A change that later steps see, until one lies out of its reach.
  struct Latest {
    Change change;
    Location place;
    Reach reach;
  };

  static std::string key_of(const Change& change) {
    return change.type == Change::Type::Sets ? "=" + change.name : to_lower(change.name);
  }

  /// A string that is run in two places is one statement.
  void drop_repeats() {
    std::set<std::tuple<const Document*, std::uint32_t, std::string>> seen;
    for (HostStep& step : steps_) {
      std::erase_if(step.statements, [&](const WrittenStatement& each) {
        return each.embedding &&
               !seen.emplace(each.place.document.get(), each.place.begin, each.text).second;
      });
    }
  }

  /// An edit is tried on one statement, so it may not touch text that another has too, or that
  /// stands twice in this one.
  void lock_shared_text() {
    std::map<const Document*, std::vector<std::uint8_t>> uses;
    const auto for_each_embedded =
        [&](FunctionRef<void(WrittenStatement&, std::vector<std::uint8_t>&)> visit) {
          for (HostStep& step : steps_) {
            for (WrittenStatement& statement : step.statements) {
              if (!statement.embedding) continue;
              std::vector<std::uint8_t>& counts = uses[statement.place.document.get()];
              counts.resize(statement.place.document->text().size() + 1);
              visit(statement, counts);
            }
          }
        };
    for_each_embedded([](WrittenStatement& statement, std::vector<std::uint8_t>& counts) {
      std::uint32_t previous = kNowhere;
      for (const Origin& origin : statement.embedding->sql.origins) {
        if (std::exchange(previous, origin.begin) != origin.begin && counts[origin.begin] < 2)
          ++counts[origin.begin];
      }
    });
    for_each_embedded([](WrittenStatement& statement, std::vector<std::uint8_t>& counts) {
      const auto is_shared = [&](const Origin& origin) { return counts[origin.begin] > 1; };
      if (!any_of(statement.embedding->sql.origins, is_shared)) return;
      Embedding locked = *statement.embedding;
      for (Origin& origin : locked.sql.origins)
        origin.literal = is_shared(origin) ? 0 : origin.literal;
      embed(statement, std::move(locked));
    });
  }

  /// Counts the definitions of each name. One that is used before it is defined, where either is in
  /// a function or a loop, gets a stand-in from the start.
  void survey() {
    // Whether a step out of the file's own order has named it.
    std::map<std::string, bool> words_seen;
    const auto note = [&](const Change& change, const HostStep& step) {
      if (change.type == Change::Type::None || change.type == Change::Type::Drops) return;
      if (++definitions_[key_of(change)] > 1 || change.type != Change::Type::Creates) return;
      const auto use = words_seen.find(to_lower(change.name.substr(change.name.rfind('.') + 1)));
      if (use != words_seen.end() && (use->second || step.reach.function != 0))
        pending_.push_back(change.kind < EffectKind::View
                               ? HostEffect{change.kind, change.name, "", step.place}
                               : doubt_of(change, step.place));
    };
    if (all_of(steps_, [](const HostStep& step) {
          return step.reach.is_whole_file() && !is_function(step);
        }))
      return;
    for (const HostStep& step : steps_) {
      if (step.effect) note(change_of(*step.effect), step);
      if (is_function(step)) pending_.push_back(*step.effect);
      for (const WrittenStatement& statement : step.statements) {
        const Change change = change_of(statement);
        note(change, step);
        TokenReader words(change.type == Change::Type::Drops ? "" : statement.text);
        for (Lexeme word, previous; (word = words.next_token()); previous = word) {
          if (previous.is_any({"FROM", "JOIN", ",", ".", "INTO", "TABLE"}))
            words_seen[to_lower(word.unquoted())] |= !step.reach.is_whole_file();
        }
      }
    }
  }

  static bool is_function(const HostStep& step) {
    return step.effect && step.effect->kind == EffectKind::Function;
  }

  /// Casts doubt on the changes that need not have happened when the step runs.
  void leave(const HostStep& step, bool is_end = false) {
    std::erase_if(latest_, [&](const auto& entry) {
      const auto& [change, place, reach] = entry.second;
      const bool is_past = !reach.is_whole_file() && step.place.end > reach.end;
      if (change.type == Change::Type::Sets) {
        if (is_past &&
            (reach.is_conditional || (reach.function != 0 && definitions_[entry.first] > 1)))
          pending_.push_back({EffectKind::DoubtOfSetting, change.name, "", place});
        return is_past;
      }
      if (!is_past && reach.function == step.reach.function && !(is_end && is_unnamed(change)))
        return false;
      const bool is_gone = change.type == Change::Type::Drops;
      if (is_gone && (!is_past || is_end)) return is_past;
      const bool may_recur = is_gone || is_unnamed(change) || definitions_[entry.first] > 1;

      if (may_recur) pending_.push_back(doubt_of(change, place));
      return true;
    });
  }

  void note(const Change& change, const HostStep& step) {
    if (change.type == Change::Type::None) return;
    // With one definition, each use means that one.
    const bool is_settled = change.type == Change::Type::Drops || change.type == Change::Type::Sets
                                ? step.reach.is_whole_file()
                                : definitions_[key_of(change)] < 2 && !is_unnamed(change);
    if (is_settled) {
      latest_.erase(key_of(change));
    } else {
      latest_[key_of(change)] = {change, step.place, step.reach};
    }
  }

  void add(HostStep& step) {
    if (!step.effect && step.statements.empty()) return;
    leave(step);
    if (step.effect) {
      note(change_of(*step.effect), step);
      pending_.push_back(std::move(*step.effect));
    }
    for (WrittenStatement& statement : step.statements) {
      note(change_of(statement), step);
      statement.effects = std::exchange(pending_, {});
      script_.statements.push_back(std::move(statement));
    }
  }

  std::vector<HostStep> steps_;
  Script& script_;
  std::map<std::string, int> definitions_;
  std::map<std::string, Latest> latest_;
  /// The effects before the next statement.
  std::vector<HostEffect> pending_;
};

}  // namespace

void arrange(std::vector<HostStep> steps, Script& script) {
  const Arranger done(std::move(steps), script);
}

}  // namespace sqlexplain

// The forms in which Python, Scala and Java bind a name.

#include <algorithm>

#include "source/hosts/bindings.hpp"

namespace sqlexplain {
namespace {

using BindingKind = Binding::Kind;

constexpr std::string_view kMutators[] = {"append",    "extend",       "insert", "remove",
                                          "pop",       "clear",        "add",    "sort",
                                          "setLength", "deleteCharAt", "delete", "update"};

class Collector {
 public:
  Collector(const HostTokens& tokens, const Blocks& blocks, Bindings& bindings)
      : tokens_(tokens), blocks_(blocks), bindings_(bindings) {}

  void collect() {
    for (const auto& block : blocks_.all) {
      if (block->name != kNowhere) add_definition(*block);
    }
    for (At at = 0; at < tokens_.size(); ++at) {
      if (tokens_.is(at, "import"))
        tokens_.is_python() ? add_python_import(at) : add_jvm_import(at);
      if (tokens_.is_any(at, {"global", "nonlocal"}) && tokens_.is_python()) add_globals(at);
      tokens_.is_python() ? add_python_variables(at) : add_jvm_variables(at);
      if (tokens_.is_name(at)) add_assignment(at);
    }
    for (auto& [name, list] : bindings_.by_name) {
      std::stable_sort(list.begin(), list.end(), [](const Binding& left, const Binding& right) {
        return left.at < right.at;
      });
    }
  }

 private:
  void add(std::string_view name, Binding binding) {
    bindings_.by_name[std::string(name)].push_back(std::move(binding));
  }

  /// Where a name lives that is declared here. Python's branches and loops have no names of their
  /// own.
  const Block& home_of(At at) const {
    const Block* block = &blocks_.at(at);
    while (tokens_.is_python() && block->parent != nullptr && block->name == kNowhere)
      block = block->parent;
    return *block;
  }

  void declare(At name, BindingKind kind, Run value = {}) {
    add(tokens_.text(name), {kind, name, value, home_of(name).run});
  }

  /// Each name of a pattern such as `(a, b)`, but not its types.
  void declare_all(Run pattern, Run scope) {
    for (At at = pattern.begin; at < pattern.end; ++at) {
      if (tokens_.is_name(at) && !tokens_.is_any(at - 1, {".", ":"}) &&
          !tokens_.is_any(at + 1, {".", "(", "["}))
        add(tokens_.text(at), {BindingKind::Unknown, at, {}, scope});
    }
  }

  void add_definition(const Block& block) {
    const bool is_function = block.kind == Block::Kind::Function;
    declare(block.name, is_function ? BindingKind::Function : BindingKind::Class,
            is_function ? only_result(block) : Run{});
    if (!is_function && tokens_.language != HostLanguage::Scala) return;
    At open = block.run.begin;
    if (tokens_.is(open, "[")) open = tokens_.after(open);
    for (; tokens_.is(open, "(") && open < block.run.end; open = tokens_.after(open)) {
      for (const Argument& parameter : tokens_.arguments(open)) {
        const At name = parameter_name(tokens_, parameter);
        if (tokens_.is_name(name)) declare(name, BindingKind::Parameter);
      }
    }
  }

  Run only_result(const Block& function) const {
    if (tokens_.language == HostLanguage::Scala) {
      const At sign = tokens_.find(function.run, {"="});
      return sign < function.run.end ? Run{sign + 1, function.run.end} : Run{};
    }
    Run result;
    for (At at = function.run.begin; at < function.run.end; ++at) {
      if (!tokens_.is(at, "return")) continue;
      if (!result.empty() || &blocks_.at(at) != &function) return {};
      result = tokens_.expression_at(at + 1);
    }
    return tokens_.is(result.end, ",") ? Run{} : result;
  }

  /// Reads `a.b.c` onto the path, and gives the token after it.
  At read_path(At at, std::string& path) const {
    for (bool wants_name = true; !tokens_[at].starts_statement; ++at) {
      if (!tokens_.is(at, ".") &&
          (!wants_name || !tokens_.is_name(at) || tokens_.is_any(at, {"import", "_"})))
        break;
      wants_name = tokens_.is(at, ".");
      path += tokens_.text(at);
    }
    return at;
  }

  void add_import(At name, std::string path) {
    add(tokens_.text(name),
        {BindingKind::Import, name, {}, home_of(name).run, false, std::move(path)});
  }

  void add_python_import(At keyword) {
    At start = keyword;
    while (!tokens_[start].starts_statement &&
           (tokens_.is_name(start - 1) || tokens_.is(start - 1, ".")) &&
           (start == keyword || !tokens_.is(start, "import")))
      --start;
    std::string module;
    if (tokens_.is(start, "from")) read_path(start + 1, module);
    if (tokens_.is(keyword + 1, "*")) return bindings_.opened_modules.push_back(module);
    if (!module.empty() && !module.ends_with('.')) module += '.';
    for (At at = keyword + (tokens_.is(keyword + 1, "(") ? 2 : 1); tokens_.is_name(at); ++at) {
      std::string path = module;
      const At first = at;
      at = read_path(at, path);
      if (tokens_.is(at, "as")) {
        add_import(at + 1, path);
        at += 2;
      } else {
        add_import(first, module + std::string(tokens_.text(first)));
      }
      if (!tokens_.is(at, ",")) return;
    }
  }

  void add_jvm_import(At keyword) {
    std::string path;
    const At end = read_path(keyword + (tokens_.is(keyword + 1, "static") ? 2 : 1), path);
    if (path.empty()) return;
    if (!path.ends_with('.')) return add_import(end - 1, path);
    if (!tokens_.is(end, "{"))
      return bindings_.opened_modules.push_back(path.substr(0, path.size() - 1));
    for (const Argument& item : tokens_.arguments(end)) {
      if (!item.value.empty())
        add_import(item.value.end - 1, path + std::string(tokens_.text(item.value.begin)));
    }
  }

  /// A function that may change a name of the module makes that name's value unknown.
  void add_globals(At keyword) {
    for (At at = keyword + 1; tokens_.is_name(at); at += 2) {
      add(tokens_.text(at), {BindingKind::Unknown, at, {}, blocks_.file().run});
      if (!tokens_.is(at + 1, ",")) return;
    }
  }

  /// The tokens up to one of these words, if that comes soon.
  Run pattern_at(At at, Names ends) const {
    constexpr At kLongestPattern = 200;
    const At limit = std::min(tokens_.size(), at + kLongestPattern);
    for (At end = at; end < limit; end = tokens_.after(end)) {
      if (tokens_.is_any(end, ends)) return {at, end};
      if (tokens_[end].kind == HostToken::Kind::Close ||
          (end > at && tokens_[end].starts_statement))
        break;
    }
    return {at, at};
  }

  Run bracket_around(At at) const {
    const At parent = tokens_[at].parent;
    return parent == kNowhere ? tokens_.expression_at(at) : tokens_.inside(parent);
  }

  void add_python_variables(At at) {
    if (tokens_.is(at, "for")) {
      const Run names = pattern_at(at + 1, {"in"});
      const Run items = pattern_at(names.end + 1, {":"});
      if (tokens_[at].parent != kNowhere) return declare_all(names, bracket_around(at));
      names.end == at + 2 ? declare(at + 1, BindingKind::Item, items)
                          : declare_all(names, home_of(at).run);
    } else if (tokens_.is(at, "lambda")) {
      const Run names = pattern_at(at + 1, {":"});
      declare_all(names, {at, tokens_.expression_at(names.end).end});
    } else if ((tokens_.is(at - 1, "as") || tokens_.is(at + 1, ":=")) && tokens_.is_name(at)) {
      const auto known = bindings_.by_name.find(tokens_.text(at));
      if (known == bindings_.by_name.end() || known->second.back().kind != BindingKind::Import)
        declare(at, BindingKind::Unknown);
    } else if (tokens_[at].starts_statement &&
               (tokens_.is(at + 1, ",") || tokens_.is_any(at, {"(", "["}))) {
      declare_all(pattern_at(at, {"="}), home_of(at).run);
    }
  }

  void add_jvm_variables(At at) {
    const bool is_scala = tokens_.language == HostLanguage::Scala;
    if (tokens_.is_any(at, {"val", "var"}) &&
        (tokens_.is(at + 1, "(") || tokens_.is(at + 2, "("))) {
      declare_all(pattern_at(at + 1, {"="}), home_of(at).run);
    } else if (is_scala && tokens_.is(at, "case") && !tokens_.is_any(at + 1, {"class", "object"})) {
      declare_all(pattern_at(at + 1, {"=>", "if"}), blocks_.at(at + 1).run);
    } else if (tokens_.is(at, is_scala ? "=>" : "->") || tokens_.is(at, "<-")) {
      const At start = tokens_.is(at - 1, ")") ? tokens_[at - 1].partner : at - 1;
      if (!tokens_.is(at, "<-")) return declare_all({start, at}, bracket_around(at));
      if (!tokens_.is_name(start)) return declare_all({start, at}, blocks_.at(at).run);
      declare(start, BindingKind::Item, tokens_.expression_at(at + 1));
    } else if (!is_scala && is_declared(at) && tokens_.is_any(at + 1, {":", ";"})) {
      tokens_.is(at + 1, ":") ? declare(at, BindingKind::Item, tokens_.expression_at(at + 2))
                              : declare(at, BindingKind::Declaration);
    }
  }

  bool is_declared(At name) const {
    if (!tokens_.is_name(name) || tokens_[name].starts_statement) return false;
    if (tokens_.language == HostLanguage::Scala) return tokens_.is_any(name - 1, {"val", "var"});
    return tokens_.is_any(name - 1, {">", "]"}) ||
           (tokens_.is_name(name - 1) && !tokens_.is_any(name - 1, {"else", "return", "case"}));
  }

  void add_assignment(At name) {
    const bool is_attribute =
        tokens_.is(name - 1, ".") && tokens_.is_any(name - 2, {"self", "this"});
    const At start = is_attribute ? name - 2 : name;
    const bool declares = !tokens_.is_python() && is_declared(name);
    const At parent = tokens_[name].parent;
    const bool in_call = parent != kNowhere && !tokens_.is(parent, "{");
    const bool is_statement =
        tokens_[start].starts_statement ||
        (tokens_.is_python() ? parent == kNowhere && tokens_.is_any(start - 1, {":", "="})
                             : !in_call && tokens_.is_any(start - 1, {")", "else", "=>"}));
    if (declares ? in_call && tokens_.language == HostLanguage::Scala : !is_statement) return;
    const bool is_typed = tokens_.is(name + 1, ":") && tokens_.language != HostLanguage::Java;
    if (is_typed && tokens_.is_any(name, {"else", "try", "finally", "except"})) return;
    // In `x: str = ""`, the type is no name that is bound.
    if (tokens_.is(start - 1, ":") && tokens_[start - 2].starts_statement &&
        !tokens_.is_any(start - 2, {"else", "try"}))
      return;
    const At sign = is_typed ? pattern_at(name + 2, {"="}).end : name + 1;

    Binding binding{BindingKind::Assignment, name, tokens_.expression_at(sign + 1)};
    if (tokens_.is(sign, "=")) {
      binding.extends =
          tokens_.text({sign + 1, sign + 2 + (name - start)}) == tokens_.text({start, name + 1}) &&
          tokens_.is(sign + 2 + (name - start), "+");
      if (tokens_.is_python() && tokens_.is(binding.value.end, ","))
        binding.kind = BindingKind::Unknown;
    } else if (tokens_.is(sign, "+=")) {
      binding.kind = BindingKind::Addition;
      binding.extends = true;
    } else if (tokens_.is(sign, ".") && tokens_.is_any(sign + 1, kMutators)) {
      binding.value = tokens_.expression_at(start);
      binding.extends = tokens_.is(sign + 1, "append");
    } else if (tokens_.is_any(sign, {"-=", "*=", "/=", "%=", "++"}) ||
               (tokens_.is(sign, "[") && tokens_.is(tokens_.after(sign), "="))) {
      binding.kind = BindingKind::Unknown;
    } else {
      return;
    }
    add_in_scope(std::move(binding), is_attribute, declares);
  }

  void add_in_scope(Binding binding, bool is_attribute, bool declares) {
    const std::string name(tokens_.text(binding.at));
    const Block& home = home_of(binding.at);
    const Block* owner = home.enclosing(Block::Kind::Class);
    binding.scope = is_attribute && owner != nullptr ? owner->run : home.run;
    if (tokens_.is_python()) {
      if (is_attribute || &home == owner) add("self." + name, binding);
      if (is_attribute) return;
    } else if (!declares && !is_attribute) {
      // It belongs to the latest declaration that can be seen here.
      const std::vector<Binding>& earlier = bindings_.by_name[name];
      const auto declaration =
          std::find_if(earlier.rbegin(), earlier.rend(),
                       [&](const Binding& each) { return each.scope.holds(binding.at); });
      binding.scope = declaration != earlier.rend() ? declaration->scope
                      : owner != nullptr            ? owner->run
                                                    : blocks_.file().run;
    }
    add(name, std::move(binding));
  }

  const HostTokens& tokens_;
  const Blocks& blocks_;
  Bindings& bindings_;
};

}  // namespace

At parameter_name(const HostTokens& tokens, const Argument& parameter) {
  return parameter.keyword.empty() ? tokens.find(parameter.value, {":"}) - 1
                                   : parameter.value.begin - 2;
}

void collect_bindings(const HostTokens& tokens, const Blocks& blocks, Bindings& bindings) {
  Collector(tokens, blocks, bindings).collect();
}

}  // namespace sqlexplain

// What names refer to, within a file and across modules.

#include "source/hosts/program.hpp"

#include "source/hosts/modules.hpp"

namespace sqlexplain {
namespace {

using BindingKind = Binding::Kind;

/// Imports can go round in a circle.
constexpr int kMostImportsFollowed = 8;

Referent member_of(Program& module, std::string_view name, int depth);

/// A module stands for itself with no bindings.
Referent member_of(const Referent& owner, std::string_view name, int depth) {
  Program& program = *owner.program;
  if (owner.bindings.empty()) return member_of(program, name, depth);
  const Binding* type = owner.only();
  if (type == nullptr || type->kind != BindingKind::Class) {
    // Scala's class and its companion share a name.
    if (owner.bindings.size() != 2 || owner.bindings[0]->kind != BindingKind::Class) return {};
    const Referent first = member_of(Referent{&program, {owner.bindings[0]}}, name, depth);
    const bool is_object = program.tokens.is(owner.bindings[0]->at - 1, "object");
    return is_object ? first : member_of(Referent{&program, {owner.bindings[1]}}, name, depth);
  }
  BindingList members = program.bindings.members(name, program.blocks.at(type->at + 1));
  return members.empty() ? Referent{} : Referent{&program, std::move(members)};
}

/// What a dotted name of an import stands for. In Scala and Java, a file is named for its class.
Referent imported(Program& from, std::string_view path, int depth) {
  if (depth > kMostImportsFollowed) return {};
  const std::size_t dot = path.rfind('.');
  const std::string_view last = path.substr(dot + 1);
  if (Program* module = from.modules.imported(from, path))
    return from.tokens.is_python() ? Referent{module} : member_of(*module, last, depth + 1);
  if (dot == path.npos || last.empty()) return {};
  const bool is_package = path.find_first_not_of('.') == dot + 1;
  const Referent owner = imported(from, path.substr(0, is_package ? dot + 1 : dot), depth + 1);
  return owner.program != nullptr ? member_of(owner, last, depth + 1) : Referent{};
}

Referent followed(Program& program, BindingList bindings, int depth) {
  if (bindings.size() != 1 || bindings[0]->kind != BindingKind::Import)
    return {&program, std::move(bindings)};
  return imported(program, bindings[0]->path, depth + 1);
}

/// A name that the file does not bind itself.
Referent borrowed(Program& program, std::string_view name, int depth) {
  if (depth > kMostImportsFollowed) return {};
  program.modules.spend(program.bindings.opened_modules.size() + program.notebooks_run.size());
  for (const std::string& path : program.bindings.opened_modules) {
    const Referent module = imported(program, path, depth + 1);
    if (module.program == nullptr) continue;
    if (Referent found = member_of(module, name, depth + 1); found.program != nullptr) return found;
  }
  for (const std::string& path : program.notebooks_run) {
    Program* notebook = program.modules.notebook(program, path);
    if (notebook == nullptr) continue;
    if (Referent found = member_of(*notebook, name, depth + 1); found.program != nullptr)
      return found;
  }
  return {};
}

Referent member_of(Program& module, std::string_view name, int depth) {
  BindingList members = module.bindings.members(name, module.blocks.file());
  if (members.empty()) return borrowed(module, name, depth);
  if (members.size() > 1 && module.tokens.is_python()) {
    std::size_t steps = 0;
    members = module.bindings.reaching(name, module.tokens.size(), steps);
  }
  return followed(module, std::move(members), depth);
}

}  // namespace

std::optional<std::string> HostValue::exact() const {
  return text.has_holes() ? std::nullopt : std::optional(text.text);
}

Referent Program::resolve(Run run) {
  At at = run.begin;
  const bool is_attribute =
      tokens.is_any(at, {"self", "this", "cls"}) && tokens.is(at + 1, ".") && at + 2 < run.end;
  if (is_attribute) at += 2;
  const std::string name(tokens.text(at));
  const Block* owner = blocks.at(at).enclosing(Block::Kind::Class);
  std::size_t steps = 1;
  BindingList own = !is_attribute        ? bindings.reaching(name, at, steps)
                    : tokens.is_python() ? bindings.reaching("self." + name, at, steps)
                                         : BindingList{};
  if (is_attribute && own.empty() && owner != nullptr) own = bindings.members(name, *owner);
  modules.spend(steps);

  // `import a.b` binds `a`, which need not be a module with a file.
  std::string path = own.size() == 1 ? own[0]->path : "";
  const bool is_unbound = own.empty() && !is_attribute;
  Referent found = is_unbound    ? borrowed(*this, name, 0)
                   : own.empty() ? Referent{}
                                 : followed(*this, std::move(own), 0);
  const bool may_be_class = !tokens.is_python() && name[0] >= 'A' && name[0] <= 'Z';
  if (is_unbound && found.program == nullptr && may_be_class && tokens.is(at + 1, "."))
    found = imported(*this, name, 0);
  for (++at; at + 1 < run.end && tokens.is(at, ".") && tokens.is_name(at + 1); at += 2) {
    Referent member =
        found.program != nullptr ? member_of(found, tokens.text(at + 1), 0) : Referent{};
    if (member.program == nullptr && found.bindings.empty() && !path.empty() &&
        tokens.is_python()) {
      path.append(".").append(tokens.text(at + 1));
      found = imported(*this, path, 0);
    } else if (member.program == nullptr) {
      break;
    } else {
      found = std::move(member);
    }
  }
  found.end = at;
  return found;
}

Run Program::definition_of(Run expression) {
  constexpr int kMostSteps = 20;
  for (int step = 0; step < kMostSteps && !expression.empty(); ++step) {
    if (tokens.is(expression.begin, "(") && tokens.after(expression.begin) == expression.end) {
      const Run inner = tokens.inside(expression.begin);
      if (tokens.find(inner, {","}) != inner.end) break;
      expression = inner;
      continue;
    }
    if (!tokens.is_name(expression.begin)) break;
    const Referent name = resolve(expression);
    if (name.end != expression.end || name.program != this || name.only() == nullptr ||
        name.only()->kind != BindingKind::Assignment)
      break;
    expression = name.only()->value;
  }
  return expression;
}

std::optional<std::vector<Run>> Program::items_of(Run expression) {
  const Run list = definition_of(expression);
  if (list.empty() || tokens[list.end - 1].kind != HostToken::Kind::Close) return std::nullopt;
  const At open = tokens[list.end - 1].partner;
  const std::string_view maker = tokens.text({list.begin, open});
  const bool is_list =
      tokens.is_python()
          ? maker.empty() && tokens.is_any(open, {"[", "("})
          : contains(Names{"Seq", "List", "Array", "Vector", "Arrays.asList", "List.of"}, maker);
  if (!is_list || tokens.find(tokens.inside(open), {"for"}) != list.end - 1) return std::nullopt;
  std::vector<Run> items =
      mapped(tokens.arguments(open), [](const Argument& each) { return each.value; });
  modules.spend(list.end - list.begin);
  if (any_of(items, [&](Run item) { return tokens.is(item.begin, "*"); })) return std::nullopt;
  return items;
}

std::optional<std::map<std::string, Run>> Program::entries_of(Run expression) {
  const Run map = definition_of(expression);
  if (map.empty() || tokens[map.end - 1].kind != HostToken::Kind::Close) return std::nullopt;
  const At open = tokens[map.end - 1].partner;
  const std::string_view maker = tokens.text({map.begin, open});
  if (maker.empty() ? !tokens.is(open, "{") : maker != "dict" && maker != "Map")
    return std::nullopt;
  modules.spend(map.end - map.begin);
  std::map<std::string, Run> entries;
  for (const auto& [keyword, item] : tokens.arguments(open)) {
    if (!keyword.empty()) {
      entries[std::string(keyword)] = item;
      continue;
    }
    const At sign = tokens.find(item, {":", "->"});
    const auto key = sign == item.end ? std::nullopt : value_of({item.begin, sign}).exact();
    if (!key) return std::nullopt;
    entries[*key] = {sign + 1, item.end};
  }
  return entries;
}

}  // namespace sqlexplain

// Building, rebuilding and comparing nodes, all derived from the members of their structs.
#include <algorithm>

#include "diagnostics/error.hpp"
#include "diagnostics/limits.hpp"
#include "tree/members.hpp"
#include "tree/properties.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

// Moving a member's borrowed memory into the arena.

template <class T>
void keep(Arena& /*arena*/, T& /*plain*/) {}
void keep(Arena& arena, std::string_view& text) { text = text.empty() ? "" : arena.keep(text); }
void keep(Arena& arena, Names& names) { names = arena.keep(names); }
void keep(Arena& arena, Value& value) {
  if (!value.has_items() || !arena.owns(value.items().begin())) value = keep_value(arena, value);
}
void keep(Arena& arena, TableName& table) {
  table = {arena.keep(table.catalog), arena.keep(table.database), arena.keep(table.name)};
}
template <class T>
void keep(Arena& arena, List<T>& items) {
  if (items.empty() || arena.owns(items.begin())) return;
  items = arena.keep(items);
  // Nothing else points to this copy yet.
  for (const T& item : items) keep(arena, const_cast<T&>(item));
}
template <class T>
void keep(Arena& arena, Held<T>& held) {
  keep(arena, held.value);
}
template <class T>
void keep(Arena& arena, Note<T>& note) {
  keep(arena, note.value);
}

// Comparing members.

template <class T>
bool same(const T& left, const T& right) {
  return left == right;
}
bool same(ExprRef left, ExprRef right) { return equal(left, right); }
bool same(PlanRef left, PlanRef right) { return equal(left, right); }
template <class T>
bool same(const List<T>& left, const List<T>& right) {
  if (left.size() != right.size()) return false;
  for (std::size_t i = 0; left.begin() != right.begin() && i < left.size(); ++i) {
    if (!same(left[i], right[i])) return false;
  }
  return true;
}
template <class T>
bool same(const Held<T>& left, const Held<T>& right) {
  return same(left.value, right.value);
}
template <class T>
bool same(const Note<T>& /*left*/, const Note<T>& /*right*/) {
  return true;
}

// Hashing the members that tell nodes apart cheaply. Children are mixed in afterwards.

std::size_t mix(std::size_t seed, std::size_t value) {
  return ((seed << 5U | seed >> 59U) ^ value) * 0x9E3779B97F4A7C15ULL;
}

template <class T>
std::size_t hash_of(const T& member) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) return static_cast<std::size_t>(member);
  return 0;
}
std::size_t hash_of(const Value& value) { return value.hash(); }
std::size_t hash_of(const Type& type) { return static_cast<std::size_t>(type.kind()); }
std::size_t hash_of(const Function* const& function) {
  return reinterpret_cast<std::size_t>(function);
}
std::size_t hash_of(const Held<PlanRef>& plan) { return plan.value->hash; }

/// Calls `visit` with each list of `Ref`s in a member; a single one counts as a list of one.
template <class Ref, class Member, class Visit>
void for_each_list(const Member& member, Visit visit) {
  if constexpr (std::is_same_v<Member, Ref>) {
    if (member != nullptr) visit(List<Ref>(&member, 1));
  } else if constexpr (std::is_same_v<Member, List<Ref>>) {
    if (!member.empty()) visit(member);
  } else if constexpr (std::is_same_v<Member, List<List<Ref>>>) {
    for (const List<Ref>& row : member) visit(row);
  }
}

/// All the `Ref`s of a node that is already in the arena, as one list.
template <class Ref, class Node>
List<Ref> gather(Arena& arena, const Node& node) {
  List<Ref> last;
  std::size_t total = 0;
  members::for_each(node, [&](const auto& member) {
    for_each_list<Ref>(member, [&](List<Ref> part) {
      last = part;
      total += part.size();
    });
  });
  if (total == last.size()) return last;
  Ref* const all = arena.allocate_array<Ref>(total);
  Ref* next = all;
  members::for_each(node, [&](const auto& member) {
    for_each_list<Ref>(member,
                       [&](List<Ref> part) { next = std::copy(part.begin(), part.end(), next); });
  });
  return List<Ref>(all, total);
}

/// The reverse of `gather`.
template <class Ref, class Node>
void scatter(Arena& arena, Node& node, List<Ref> refs) {
  const auto take = [&](std::size_t count) {
    const List<Ref> taken = arena.keep(refs.take(count));
    refs = refs.drop(count);
    return taken;
  };
  members::for_each(node, [&]<class Member>(Member& member) {
    if constexpr (std::is_same_v<Member, Ref>) {
      if (member == nullptr) return;
      member = refs.front();
      refs = refs.drop(1);
    } else if constexpr (std::is_same_v<Member, List<Ref>>) {
      member = take(member.size());
    } else if constexpr (std::is_same_v<Member, List<List<Ref>>>) {
      member = arena.keep(mapped(member, [&](List<Ref> row) { return take(row.size()); }));
    }
  });
}

static_assert(limit::kTreeDepth.most <= UINT16_MAX && limit::kPlanNodes.most <= UINT32_MAX,
              "Widen `depth` or `size` in the nodes' headers");

template <class Header, class Ref>
void stand_above(Header& header, Ref part) {
  if (part->depth < header.depth) return;
  limit::kTreeDepth.require(part->depth + 1U, header.span);
  header.depth = part->depth + 1;
}

template <class Header, class Ref>
void absorb(Header& header, List<Ref> parts) {
  std::uint64_t size = header.size;
  for (const Ref part : parts) {
    header.hash = mix(header.hash, part->hash);
    header.patterns = header.patterns | part->patterns;
    size += part->size;
    stand_above(header, part);
  }
  limit::kPlanNodes.require(size, header.span);
  header.size = static_cast<std::uint32_t>(size);
}

void complete(Expr& expr, Tree& tree) {
  absorb(expr, expr.children);
  if (const auto* subquery = expr.as<Subquery>()) stand_above(expr, subquery->plan.value);
  if (const auto* alias = expr.as<Alias>())
    limit::kColumnName.require(alias->name.size(), expr.span);
  derive_properties(expr, tree);
}

void complete(Plan& plan, Tree& tree) {
  plan.tree = &tree;
  absorb(plan, plan.expressions);
  plan.own_patterns = plan.patterns;
  absorb(plan, plan.children);
  if (const auto* with = plan.as<With>()) {
    for (const PlanRef definition : with->definitions.value) stand_above(plan, definition);
  }
  derive_properties(plan);
}

template <class Node>
auto* wrap(Tree& tree, const Node& node, Span span) {
  using Header = std::remove_const_t<std::remove_pointer_t<RefTo<Node>>>;
  using Whole = Wrapped<Header, Node>;
  limit::kPlanMemory.require(tree.arena.used_bytes(), {});
  auto* whole = new (tree.arena.allocate_array<Whole>(1)) Whole{{}, node};
  whole->kind = KindOf<Node>::kValue;
  whole->span = span;
  whole->patterns = whole->kind;
  whole->hash = static_cast<std::size_t>(whole->kind);
  members::for_each(node,
                    [&](const auto& member) { whole->hash = mix(whole->hash, hash_of(member)); });
  whole->children = gather<RefTo<Node>>(tree.arena, whole->node);
  if constexpr (std::is_same_v<Header, Plan>) {
    whole->expressions = gather<ExprRef>(tree.arena, whole->node);
  }
  complete(*whole, tree);
  return whole;
}

#define SQLEXPLAIN_DISPATCH(Node) \
  case KindOf<Node>::kValue: return visit(ref->template get<Node>());

template <class Visit>
auto dispatch(ExprRef ref, Visit visit) {
  switch (ref->kind) { SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_DISPATCH) }
  __builtin_unreachable();
}

template <class Visit>
auto dispatch(PlanRef ref, Visit visit) {
  switch (ref->kind) { SQLEXPLAIN_PLANS(SQLEXPLAIN_DISPATCH) }
  __builtin_unreachable();
}

template <class Ref, class Part>
Ref rebuild(Tree& tree, Ref original, List<Part> parts) {
  return dispatch(original, [&](auto node) -> Ref {
    scatter(tree.arena, node, parts);
    auto* const copy = wrap(tree, node, original->span);
    if constexpr (std::is_same_v<Ref, PlanRef>) copy->stage = original->stage;
    return copy;
  });
}

Plan* copy_of(Tree& tree, PlanRef plan) {
  return dispatch(plan, [&](const auto& node) -> Plan* { return wrap(tree, node, plan->span); });
}

template <class Ref>
bool equal_nodes(Ref left, Ref right) {
  if (left == right) return true;
  if (left == nullptr || right == nullptr) return false;
  if (left->hash != right->hash || left->kind != right->kind) return false;
  if constexpr (std::is_same_v<Ref, PlanRef>) {
    if (left->stage != right->stage) return false;
  }
  return dispatch(left, [&]<class Node>(const Node& node) {
    return members::all_pairs(
        node, right->template get<Node>(),
        [](const auto& first, const auto& second) { return same(first, second); });
  });
}

}  // namespace

template <class Node>
RefTo<Node> Tree::make(const Node& node) {
  Node kept = node;
  members::for_each(kept, [&](auto& member) { keep(arena, member); });
  return wrap(*this, kept, origin);
}

#define SQLEXPLAIN_INSTANTIATE(Node) template RefTo<Node> Tree::make(const Node&);
SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_INSTANTIATE)
SQLEXPLAIN_PLANS(SQLEXPLAIN_INSTANTIATE)

ExprRef Tree::with_children(ExprRef expr, Exprs children) {
  const ScopedValue mode(in_other_mode, in_other_mode || expr->in_other_mode);
  return rebuild(*this, expr, children);
}
PlanRef Tree::with_children(PlanRef plan, Plans children) { return rebuild(*this, plan, children); }
PlanRef Tree::with_expressions(PlanRef plan, Exprs expressions) {
  return rebuild(*this, plan, expressions);
}

ExprRef Tree::with_span(ExprRef expr, Span span) {
  return dispatch(expr, [&](const auto& node) -> ExprRef { return wrap(*this, node, span); });
}

ExprRef Tree::requalified(ExprRef column, Names qualifier) {
  limit::kPlanMemory.require(arena.used_bytes(), {});
  // Nothing in the header follows from the qualifier.
  auto* const copy = arena.create(*static_cast<const Wrapped<Expr, Attribute>*>(column));
  copy->node.qualifier = qualifier;
  return copy;
}

PlanRef Tree::as_finished(PlanRef plan) {
  Plan* const copy = copy_of(*this, plan);
  copy->finished = true;
  return copy;
}

PlanRef Tree::in_stage(PlanRef plan, int stage) {
  if (plan->stage == stage) return plan;
  limit::kCodegenStages.require(stage < 0 ? 0 : stage, plan->span);
  Plan* const copy = copy_of(*this, plan);
  copy->stage = static_cast<std::int16_t>(stage);
  return copy;
}

bool equal(ExprRef left, ExprRef right) { return equal_nodes(left, right); }
bool equal(PlanRef left, PlanRef right) { return equal_nodes(left, right); }

}  // namespace sqlexplain

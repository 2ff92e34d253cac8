#include "functions/builtins.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "dialect/table_settings.hpp"
#include "functions/families.hpp"

namespace sqlexplain {
namespace {

struct NameEntry {
  const Function* function;
  std::uint32_t hash;
  ReleaseSet releases;
  /// The entry before it in its bucket.
  std::uint16_t previous;
};

/// The index has a slot for every value that an id can have.
constexpr std::size_t kIdCount = 256;
static_assert(std::numeric_limits<std::underlying_type_t<Fn>>::max() < kIdCount);
constexpr std::size_t kBucketCount = 2048;

/// Every run builds it, and sorting the names or a map of nodes would take a tenth of a short one.
/// It holds positions in `names`, whose first entry stands for none.
struct Index {
  Index() {
    names.reserve(kBucketCount / 2);
    names.emplace_back();
    for (const Family& family : function_families()) {
      for (const NameKey& key : family.keys) add(key, family.rows.begin() + key.row);
    }
  }

  void add(const NameKey& key, const Function* function) {
    const auto position = static_cast<std::uint16_t>(names.size());
    names.push_back({function, key.hash, key.releases,
                     std::exchange(last_in_bucket[key.hash % kBucketCount], position)});
    if (key.id == Fn::None) return;
    for (const Release release : kReleases) {
      if (key.releases.has(release))
        by_id[static_cast<std::size_t>(key.id)][static_cast<std::size_t>(release)] = position;
    }
  }

  std::vector<NameEntry> names;
  std::array<std::uint16_t, kBucketCount> last_in_bucket{};
  std::array<std::array<std::uint16_t, kReleases.size()>, kIdCount> by_id{};
};

const Index& index() {
  static const Index kIndex;
  return kIndex;
}

bool answers_to(const Function& function, std::string_view name) {
  return function.name == name ||
         any_of(function.synonyms, [&](const Synonym& synonym) { return synonym.name == name; });
}

/// The row of this name that passes the test, or null.
const Function* find_row(std::string_view name, FunctionRef<bool(const NameEntry&)> test) {
  const Index& all = index();
  const std::uint32_t hash = hash_of_name(name);
  for (std::size_t at = all.last_in_bucket[hash % kBucketCount]; at != 0;) {
    const NameEntry& entry = all.names[at];
    if (entry.hash == hash && test(entry) && answers_to(*entry.function, name))
      return entry.function;
    at = entry.previous;
  }
  return nullptr;
}

bool is_callable(const NameEntry& entry, const Dialect& dialect) {
  return entry.releases.has(dialect.release()) && !entry.function->has(Trait::Internal, dialect) &&
         (!entry.function->has(Trait::FromHive, dialect) || has_metastore(dialect));
}

}  // namespace

const Function* find_function(std::string_view name, const Dialect& dialect) {
  return find_row(to_lower(name),
                  [&](const NameEntry& entry) { return is_callable(entry, dialect); });
}

ReleaseSet releases_with_function(std::string_view name) {
  ReleaseSet releases;
  for (const Release release : kReleases) {
    if (find_function(name, Dialect(release)) != nullptr) releases.add(release);
  }
  return releases;
}

std::vector<std::string_view> function_names(const Dialect& dialect) {
  std::vector<std::string_view> names;
  for (const Family& family : function_families()) {
    for (const Function& function : family.rows) {
      const auto add = [&](std::string_view name) {
        if (find_function(name, dialect) == &function) names.push_back(name);
      };
      add(function.name);
      for (const Synonym& synonym : function.synonyms) add(synonym.name);
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string function_example(std::string_view name, const Dialect& dialect) {
  const Function* function = find_function(name, dialect);
  if (function == nullptr || function->has(Trait::Unmodelled, dialect)) return "";
  if (function->example.starts_with("SELECT ")) return std::string(function->example);
  const bool needs_window = function->has(Trait::WindowOnly, dialect);
  const bool reads_rows = needs_window || function->has(Trait::Aggregate, dialect);
  return formatted("SELECT {}({}){}{}", backquoted_if_needed(name), function->example,
                   needs_window ? " OVER (ORDER BY n)" : "",
                   reads_rows ? " FROM VALUES (1, 'a'), (2, 'b') AS t(n, s)" : "");
}

const Function& builtin(Fn id, const Dialect& dialect) {
  const Index& all = index();
  const std::size_t position =
      all.by_id[static_cast<std::size_t>(id)][static_cast<std::size_t>(dialect.release())];
  const Function* function = all.names[position].function;
  if (function == nullptr)
    raise(error::kUnsupported, {}, {"an expression that this statement needs"});
  return *function;
}

ExprRef make_call(Tree& tree, const Function& function, Exprs arguments) {
  if (function.replacement == nullptr) return tree.make(Call{&function, arguments});
  return tree.make(Call{&function, {function.replacement(tree, arguments)}, {arguments}});
}

ExprRef make_call(Tree& tree, Fn id, Exprs arguments) {
  return make_call(tree, builtin(id, tree.dialect), arguments);
}

ExprRef make_call(Tree& tree, std::string_view name, Exprs arguments) {
  const Function* function = find_row(
      name, [&](const NameEntry& entry) { return entry.releases.has(tree.dialect.release()); });
  if (function == nullptr)
    raise(error::kUnsupported, tree.origin, {formatted("the function {}", name)});
  return make_call(tree, *function, arguments);
}

}  // namespace sqlexplain

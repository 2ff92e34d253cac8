#include "functions/builtins.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "dialect/table_settings.hpp"

namespace sqlexplain {
namespace {

struct NameEntry {
  std::string_view name;
  ReleaseSet releases;
  const Function* function;
  /// The entry before it in its bucket, counted from 1. Zero if there is none.
  std::uint16_t previous = 0;
};

/// The index has a slot for every value that an id can have.
constexpr std::size_t kIdCount = 256;
static_assert(std::numeric_limits<std::underlying_type_t<Fn>>::max() < kIdCount);
constexpr std::size_t kBucketCount = 2048;

/// Every run builds it, and sorting the names or a map of nodes would take a tenth of a short one.
struct Index {
  Index() {
    names.reserve(kBucketCount / 2);
    for (const List<Function> family : function_families()) {
      for (const Function& function : family) add(function);
    }
  }

  static std::size_t bucket_of(std::string_view name) {
    return std::hash<std::string_view>()(name) % kBucketCount;
  }

  void add(std::string_view name, ReleaseSet releases, const Function& function) {
    std::uint16_t& last = last_in_bucket[bucket_of(name)];
    names.push_back({name, releases, &function, last});
    last = static_cast<std::uint16_t>(names.size());
  }

  void add(const Function& function) {
    add(function.name, function.releases, function);
    for (const Synonym& synonym : function.synonyms)
      add(synonym.name, synonym.releases & function.releases, function);
    if (function.id == Fn::None) return;
    for (const Release release : kReleases) {
      if (function.releases.has(release))
        by_id[static_cast<std::size_t>(function.id)][static_cast<std::size_t>(release)] = &function;
    }
  }

  std::vector<NameEntry> names;
  std::array<std::uint16_t, kBucketCount> last_in_bucket{};
  std::array<std::array<const Function*, kReleases.size()>, kIdCount> by_id{};
};

const Index& index() {
  static const Index kIndex;
  return kIndex;
}

/// The row of this name that passes the test, or null.
const Function* find_row(std::string_view name, FunctionRef<bool(const NameEntry&)> test) {
  const Index& all = index();
  for (std::size_t at = all.last_in_bucket[Index::bucket_of(name)]; at != 0;) {
    const NameEntry& entry = all.names[at - 1];
    if (entry.name == name && test(entry)) return entry.function;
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
  for (const NameEntry& entry : index().names) {
    if (is_callable(entry, dialect)) names.push_back(entry.name);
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
  const Function* function =
      index().by_id[static_cast<std::size_t>(id)][static_cast<std::size_t>(dialect.release())];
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

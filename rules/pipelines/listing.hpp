#pragma once

#include <mutex>

#include "engine/rule.hpp"

/// One list for all releases, from which each release's pipeline is picked.
namespace sqlexplain {

/// A value for each release, made when it is first asked for, since a run needs few of them.
template <class T>
class PerRelease {
 public:
  const T& get(Release release, FunctionRef<T()> make) {
    auto& [made, value] = slots_[static_cast<std::size_t>(release)];
    std::call_once(made, [&, &slot = value] { slot = new T(make()); });
    return *value;
  }

 private:
  /// They are never freed, which would only delay the exit.
  std::array<std::pair<std::once_flag, const T*>, kReleases.size()> slots_{};
};

/// A rule with the releases that have it at this place. Without a rule, it keeps the place for the
/// stages that `stages_on` is given.
struct ListedStage {
  ListedStage() = default;
  ListedStage(const Rule& one, ReleaseSet range = kEveryRelease) : rule(&one), releases(range) {}
  ListedStage(const CoercionRule& one, ReleaseSet range = kEveryRelease)
      : coercion(&one), releases(range) {}

  const Rule* rule = nullptr;
  const CoercionRule* coercion = nullptr;
  ReleaseSet releases = kEveryRelease;
};

struct ListedBatch {
  std::string_view name;
  Strategy strategy = Strategy::Once;
  std::vector<ListedStage> stages;
  ReleaseSet releases = kEveryRelease;
};

inline std::vector<Stage> stages_on(Release release, List<ListedStage> list,
                                    List<Stage> inserted = {}) {
  std::vector<Stage> stages;
  stages.reserve(list.size());
  for (const ListedStage& entry : list) {
    if (!entry.releases.has(release)) continue;
    if (entry.rule != nullptr) {
      stages.emplace_back(*entry.rule);
    } else if (entry.coercion != nullptr) {
      stages.emplace_back(*entry.coercion);
    } else {
      append(stages, inserted);
    }
  }
  return stages;
}

inline std::vector<Batch> batches_on(Release release, const std::vector<ListedBatch>& list,
                                     List<Stage> inserted = {}) {
  std::vector<Batch> batches;
  batches.reserve(list.size());
  for (const ListedBatch& batch : list) {
    if (batch.releases.has(release))
      batches.push_back({batch.name, batch.strategy, stages_on(release, batch.stages, inserted)});
  }
  return batches;
}

}  // namespace sqlexplain

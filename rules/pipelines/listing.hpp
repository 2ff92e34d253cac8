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
    std::call_once(made, [&, &slot = value] { slot = make(); });
    return value;
  }

 private:
  std::array<std::pair<std::once_flag, T>, kReleases.size()> slots_;
};

/// A rule, or a run of stages that outlives the list, with the releases that have it at this place.
struct ListedStage {
  ListedStage(const Rule& one, ReleaseSet range = kEveryRelease) : rule(&one), releases(range) {}
  ListedStage(const CoercionRule& one, ReleaseSet range = kEveryRelease)
      : coercion(&one), releases(range) {}
  ListedStage(List<Stage> stages, ReleaseSet range) : run(stages), releases(range) {}

  const Rule* rule = nullptr;
  const CoercionRule* coercion = nullptr;
  List<Stage> run;
  ReleaseSet releases;
};

struct ListedBatch {
  std::string_view name;
  Strategy strategy = Strategy::Once;
  std::vector<ListedStage> stages;
  ReleaseSet releases = kEveryRelease;
};

inline std::vector<Stage> stages_on(Release release, const std::vector<ListedStage>& list) {
  std::vector<Stage> stages;
  stages.reserve(list.size());
  for (const ListedStage& entry : list) {
    if (!entry.releases.has(release)) continue;
    if (entry.rule != nullptr) stages.emplace_back(*entry.rule);
    if (entry.coercion != nullptr) stages.emplace_back(*entry.coercion);
    append(stages, entry.run);
  }
  return stages;
}

inline std::vector<Batch> batches_on(Release release, const std::vector<ListedBatch>& list) {
  std::vector<Batch> batches;
  for (const ListedBatch& batch : list) {
    if (batch.releases.has(release))
      batches.push_back({batch.name, batch.strategy, stages_on(release, batch.stages)});
  }
  return batches;
}

}  // namespace sqlexplain

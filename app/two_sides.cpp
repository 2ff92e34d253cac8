#include "app/two_sides.hpp"

#include "app/startup.hpp"
#include "source/files.hpp"
#include "upgrade/typings.hpp"

namespace sqlexplain {

std::optional<std::array<Request, 2>> two_sides_of(const Request& request) {
  const std::size_t comma = request.release.find(',');
  if (comma == std::string::npos) return std::nullopt;
  std::string older(trim(request.release.substr(0, comma)));
  std::string newer(trim(request.release.substr(comma + 1)));
  if (older.empty() || newer.empty() || contains(newer, ','))
    throw UsageError(formatted("--spark takes one release or two, not {}", request.release));
  if (release_named(newer) < release_named(older)) std::swap(older, newer);

  std::array sides{request, request};
  for (Request& side : sides) {
    side.release = &side == sides.data() ? older : newer;
    side.from_release = older;
    side.to_release = newer;
    if (!side.steps.is_chosen && request.format != "html") side.steps.detail = StepDetail::None;
  }
  const Release release = release_named(older);
  if (release != release_named(newer)) return sides;

  sides[0].settings.resize(request.settings.size() - request.settings_given);
  const std::string_view name = release_name(release);
  if (side_name(startup_session(sides[0], release).configuration.dialect(),
                startup_session(sides[1], release).configuration.dialect()) == name) {
    throw UsageError(formatted(
        "to compare {} with itself, give a setting that changes it, as in --ansi; `sqlexplain "
        "settings --spark {}` lists them with their defaults",
        name, name));
  }
  return sides;
}

}  // namespace sqlexplain

#pragma once

#include "app/request.hpp"
#include "session/session.hpp"
#include "source/script.hpp"

/// From a request to what analysis starts with. Each throws a `UsageError` on a wrong value.
namespace sqlexplain {

/// The default release if the name is empty.
Release release_named(const std::string& name);

/// Such as "Spark 3.2 and 3.5", since the project file may give a script its own release.
std::string releases_text(const Request& request, const std::vector<Script>& scripts);

void require_format(const Request& request, Names formats);

/// A session with the request's settings, variables and functions, and no tables.
Session startup_session(const Request& request, Release release);

}  // namespace sqlexplain

#pragma once

#include "driver/request.hpp"
#include "explain/session.hpp"

/// From a request to what analysis starts with. Each throws a `UsageError` on a wrong value.
namespace sqlexplain {

/// The default release if the name is empty.
Release release_named(const std::string& name);

/// A session with the request's settings and variables, and an empty catalog.
Session startup_session(const Request& request, Release release);

}  // namespace sqlexplain

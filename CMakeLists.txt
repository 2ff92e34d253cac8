cmake_minimum_required(VERSION 3.25)
project(sqlexplain VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(BUILD_TESTING "Define the tests" ON)

include(scripts/cmake/compiler.cmake)
include(scripts/cmake/layers.cmake)

find_package(absl REQUIRED)
find_package(pegtl REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)

# Each layer may include only those above it.
add_layer(lib/base ${UTF8PROC})
add_layer(lib/dialect)
add_layer(lib/diagnostics)
add_layer(lib/types absl::time)
add_layer(lib/tree)
add_layer(lib/print)
add_layer(lib/eval)
add_layer(lib/functions)
add_layer(lib/catalog)
add_layer(lib/parser taocpp::pegtl)
add_layer(lib/engine)
add_layer(rules)
add_layer(lib/explain)
add_layer(lib/report)

if(BUILD_TESTING)
  include(scripts/cmake/tests.cmake)
endif()

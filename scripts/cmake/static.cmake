# Chooses the libraries for a release binary that needs no shared one, and so starts sooner.
find_library(ABSEIL_ARCHIVE libabsl_time.a)
include(CMakeDependentOption)
cmake_dependent_option(SQLEXPLAIN_STATIC "Link the binary statically" ON
                       "CMAKE_BUILD_TYPE STREQUAL Release;ABSEIL_ARCHIVE" OFF)

# Debian's CMake files name only the shared libraries, but the archives lie beside them.
function(use_abseil_archives)
  get_directory_property(targets IMPORTED_TARGETS)
  list(FILTER targets INCLUDE REGEX "^absl::")
  foreach(target IN LISTS targets)
    get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
    if(configurations)
      list(GET configurations 0 configuration)
      get_target_property(shared ${target} IMPORTED_LOCATION_${configuration})
      string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared}")
      set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} "${archive}")
    endif()
  endforeach()
endfunction()

if(SQLEXPLAIN_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  use_abseil_archives()
endif()

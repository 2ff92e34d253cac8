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

# Static start-up code registers the unwind tables, which the first `throw` then sorts for 3 ms.
# It skips that when its two weak references are null, and the linker's sorted index is used.
function(link_statically target)
  target_link_options(${target} PRIVATE -static LINKER:--eh-frame-hdr
                      LINKER:--wrap=__register_frame_info LINKER:--wrap=__deregister_frame_info)
  # Only ICU's plug-ins would call it, and the linker warns of the real one.
  target_link_options(${target} PRIVATE LINKER:--wrap=dlopen LINKER:--defsym=__wrap_dlopen=abort)
  # The linker writes in small pieces, which the kernel then caches and maps page by page. Written
  # anew, the file starts a fifth sooner. It keeps its symbols.
  add_custom_command(TARGET ${target} POST_BUILD
                     COMMAND "${CMAKE_STRIP}" --strip-debug "$<TARGET_FILE:${target}>" VERBATIM)
endfunction()

if(SQLEXPLAIN_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  use_abseil_archives()
  # A static binary has a fixed address anyway.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
endif()

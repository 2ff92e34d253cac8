# Compiler options, and the build types Sanitize and Fuzz.
option(SQLEXPLAIN_PRECOMPILE "Precompile Catch2's header" OFF)

# Most of a file's time goes into headers and templates that its neighbours need too.
set(SQLEXPLAIN_UNIT_SIZE 32 CACHE STRING "How many sources of a layer are compiled as one")

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # The first lets copies of the project share objects. Without the second, ccache refuses whatever
  # uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
endif()

# Table rows and nodes leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# g++ 12 sees impossible sizes inside std::string once it has inlined its members.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-array-bounds -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
endif()
# Before an inlined copy of a large object, g++ 12 may drop stores into the source of the copy.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-mmemcpy-strategy=libcall:-1:noalign)
endif()
# dtl has a template that cannot be instantiated, and that nothing uses.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  add_compile_options(-Wno-template-body)
endif()
# A layer can be compiled before the ones that it links.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_SANITIZE
    "-gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
set(CMAKE_EXE_LINKER_FLAGS_SANITIZE "-fuse-ld=lld")
# Tracing comparisons halves the speed, and the dictionary already has the keywords.
set(CMAKE_CXX_FLAGS_FUZZ
    "${CMAKE_CXX_FLAGS_SANITIZE} -O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp")
set(CMAKE_EXE_LINKER_FLAGS_FUZZ "${CMAKE_EXE_LINKER_FLAGS_SANITIZE}")

# compile_in_units(TARGET SOURCE...) joins sources of one folder, such as lib/eval or rules/planner,
# and of the folders below it. Their private names must differ, which scripts/lint checks.
function(compile_in_units target)
  if(SQLEXPLAIN_UNIT_SIZE LESS 2)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
    string(REGEX REPLACE "^((lib|rules)/)?([a-z]+)/.*" "\\3" folder "${path}")
    list(LENGTH in_${folder} earlier)
    list(APPEND in_${folder} "${source}")
    math(EXPR unit "${earlier} / ${SQLEXPLAIN_UNIT_SIZE}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}_${unit})
  endforeach()
endfunction()

# For code in which little time is spent. It compiles sooner, and a smaller binary starts sooner.
function(optimize_for_size)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  endforeach()
endfunction()

# precompile(NAME HEADER...) makes a set of headers that use_precompiled(TARGET NAME) shares.
function(precompile name)
  if(SQLEXPLAIN_PRECOMPILE)
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/${name}.cpp")
    target_precompile_headers(${name} PRIVATE ${ARGN})
    target_compile_options(${name} PRIVATE
                           "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()

function(use_precompiled target name)
  if(SQLEXPLAIN_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()

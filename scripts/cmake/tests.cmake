# The target `tests` builds the Catch2 programs, which the default build leaves out.
find_package(Catch2 QUIET)
find_package(Python3 3.10 QUIET)
if(NOT TARGET Catch2::Catch2WithMain OR NOT Python3_FOUND)
  message(STATUS "Without Catch2 and Python 3 there are no tests")
  return()
endif()

enable_testing()
add_custom_target(tests)
precompile(test_headers lib/base/tests/testing.hpp)

# A layer's tests may use every layer, so that they can start from SQL and print what they get.
get_property(layers GLOBAL PROPERTY SQLEXPLAIN_LAYERS)
list(GET layers -1 top_layer)
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     app/*.cpp lib/*.cpp rules/*.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/fuzz/")
foreach(layer IN LISTS layers ITEMS app)
  set(sources ${test_sources})
  list(FILTER sources INCLUDE REGEX "^(lib/)?${layer}/(.*/)?tests/")
  if(sources)
    add_executable(${layer}_tests EXCLUDE_FROM_ALL ${sources})
    set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    target_link_libraries(${layer}_tests PRIVATE sqlexplain_${top_layer} Catch2::Catch2WithMain)
    # Optimizing the tests takes longer than running them.
    target_compile_options(${layer}_tests PRIVATE -O0)
    use_precompiled(${layer}_tests test_headers)
    add_dependencies(tests ${layer}_tests)
    add_test(NAME ${layer} COMMAND ${layer}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endif()
endforeach()
if(TARGET test_headers)
  target_compile_options(test_headers PRIVATE -O0)
endif()

# add_script_test(NAME SCRIPT [ARGUMENT...]) runs a Python script against the binary.
function(add_script_test name script)
  add_test(NAME ${name}
           COMMAND Python3::Interpreter -B ${script} --binary "${CMAKE_BINARY_DIR}/sqlexplain" ${ARGN}
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

file(GLOB_RECURSE case_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" testdata/*.sql)
list(FILTER case_files EXCLUDE REGEX "/inputs/")
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  # Neighbouring releases run nearly the same code, and each is slow here.
  set(some_releases --spark 2.4 3.1 3.2 3.4 4.1)
endif()
foreach(case_file IN LISTS case_files)
  add_script_test(${case_file} scripts/check-expected ${case_file} ${some_releases})
endforeach()

foreach(name IN ITEMS docs findings_page properties rule_coverage sweep)
  add_script_test(${name} scripts/tests/${name}.py)
endforeach()
file(GLOB end_to_end_tests CONFIGURE_DEPENDS app/tests/test_*.py)
foreach(script IN LISTS end_to_end_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "\\1" name "${script}")
  add_script_test(app/${name} "${script}")
endforeach()
if(CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME install COMMAND scripts/tests/install.sh "${CMAKE_BINARY_DIR}"
                                $<$<BOOL:${SQLEXPLAIN_STATIC}>:static>
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  add_test(NAME pages COMMAND scripts/tests/pages.sh "${CMAKE_BINARY_DIR}/sqlexplain"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(pages PROPERTIES SKIP_RETURN_CODE 77)
endif()

# The sanitizers' own exit code is 1, which sqlexplain uses for rejected SQL.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600
                     ENVIRONMENT "PYTHONPATH=scripts;ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")

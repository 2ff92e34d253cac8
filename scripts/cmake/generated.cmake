# The sources of lib/report that the build writes.

add_library(sqlexplain_generated OBJECT)
target_include_directories(sqlexplain_generated PRIVATE lib "${PROJECT_SOURCE_DIR}")
target_sources(sqlexplain_report PRIVATE $<TARGET_OBJECTS:sqlexplain_generated>)

# generate(NAME DEFINITION INPUT...) runs the script NAME.cmake when an input changes.
function(generate name definition)
  set(script "${PROJECT_SOURCE_DIR}/scripts/cmake/${name}.cmake")
  set(output "${CMAKE_BINARY_DIR}/generated/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-D${definition}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    VERBATIM)
  target_sources(sqlexplain_generated PRIVATE "${output}")
endfunction()

file(GLOB page_files CONFIGURE_DEPENDS lib/report/web/src/*)
generate(embed_pages "FOLDER=${PROJECT_SOURCE_DIR}/lib/report/web/src" ${page_files})
file(GLOB_RECURSE error_sources CONFIGURE_DEPENDS lib/*.[ch]pp rules/*.[ch]pp)
generate(list_errors "ROOT=${PROJECT_SOURCE_DIR}" ${error_sources})

# The sources that the build writes.

# generate(LAYER NAME DEFINITION INPUT...) runs the script NAME.cmake when an input changes. The
# result has a target of its own, so that the layer's other sources need not wait for it.
function(generate layer name definition)
  set(script "${PROJECT_SOURCE_DIR}/scripts/cmake/${name}.cmake")
  set(output "${CMAKE_BINARY_DIR}/generated/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-D${definition}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    VERBATIM)
  add_library(${name} OBJECT "${output}")
  target_include_directories(${name} PRIVATE lib "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE found::fmt)
  target_sources(sqlexplain_${layer} PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

file(GLOB page_files CONFIGURE_DEPENDS lib/report/web/src/*)
generate(report embed_pages "FOLDER=${PROJECT_SOURCE_DIR}/lib/report/web/src" ${page_files})
file(GLOB_RECURSE error_sources CONFIGURE_DEPENDS lib/*.[ch]pp rules/*.[ch]pp)
generate(report list_errors "ROOT=${PROJECT_SOURCE_DIR}" ${error_sources})

find_path(SQLEXPLAIN_ZONES zone1970.tab PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/zoneinfo DOC "The time zones to build in, from the package tzdata"
          REQUIRED)
generate(types embed_zones "FOLDER=${SQLEXPLAIN_ZONES}" "${SQLEXPLAIN_ZONES}/zone1970.tab")

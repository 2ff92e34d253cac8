# add_layer(FOLDER [LIBRARY...]) makes a library of the folder's sources. It links the layers that
# were added before it, and the build fails if it includes a header of any other.
function(add_layer folder)
  cmake_path(GET folder FILENAME layer)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  list(FILTER files EXCLUDE REGEX "/${layer}/(.*/)?tests/")

  get_property(earlier GLOBAL PROPERTY SQLEXPLAIN_LAYERS)
  set(stamp "${CMAKE_BINARY_DIR}/layers/${layer}.checked")
  set(checker "${PROJECT_SOURCE_DIR}/scripts/cmake/check_includes.cmake")
  list(JOIN earlier "|" allowed)
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}"
            "-DALLOWED=${layer}|${allowed}" "-DSTAMP=${stamp}" -P "${checker}"
    DEPENDS ${files} "${checker}"
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)

  # As a source of the library, the check would hold it back until the earlier ones are built.
  add_custom_target(check_${layer}_includes ALL DEPENDS "${stamp}")

  add_library(sqlexplain_${layer} STATIC ${files})
  set_target_properties(sqlexplain_${layer} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(sqlexplain_${layer} PUBLIC "${PROJECT_SOURCE_DIR}/lib" "${PROJECT_SOURCE_DIR}")
  target_link_libraries(sqlexplain_${layer} PRIVATE ${ARGN})
  compile_in_units(sqlexplain_${layer} ${files})
  if(earlier)
    list(GET earlier -1 previous)
    target_link_libraries(sqlexplain_${layer} PUBLIC sqlexplain_${previous})
  endif()
  set_property(GLOBAL APPEND PROPERTY SQLEXPLAIN_LAYERS ${layer})
endfunction()

# What pip, `cmake --install` and `cpack` deliver.
if(SKBUILD)
  install(TARGETS sqlexplain DESTINATION "${SKBUILD_SCRIPTS_DIR}")
  return()
endif()

include(GNUInstallDirs)

configure_file(docs/sqlexplain.1.in sqlexplain.1 @ONLY)
install(TARGETS sqlexplain)
install(FILES "${CMAKE_BINARY_DIR}/sqlexplain.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES scripts/completion.bash RENAME sqlexplain
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY "${CMAKE_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The sqlexplain maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explains Spark SQL plans and upgrades without Spark")
set(CPACK_PACKAGE_FILE_NAME "sqlexplain-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Shows what each rule of Spark's analyzer does to a statement, which casts it\n"
    "adds, and what breaks or changes on another release.")
list(JOIN CPACK_DEBIAN_PACKAGE_DESCRIPTION "" CPACK_DEBIAN_PACKAGE_DESCRIPTION)
if(NOT SQLEXPLAIN_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)

# The component "program": the executable, its manual and its examples.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# A Qt outside the system's folders must still be found after installing.
set_target_properties(hitscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS hitscope)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/recorders DESTINATION ${CMAKE_INSTALL_DATADIR}/hitscope
  PATTERN __pycache__ EXCLUDE)

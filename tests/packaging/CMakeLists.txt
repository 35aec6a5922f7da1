set(scripts consumers_test)
if(UNIX AND NOT APPLE)
  list(APPEND scripts installed_test)
endif()
foreach(name ${scripts})
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
  # Installing writes a manifest into the build folder.
  set_tests_properties(${name} PROPERTIES RESOURCE_LOCK install ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endforeach()

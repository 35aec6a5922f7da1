file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hitscope ${sources})
target_link_libraries(hitscope PRIVATE hitscope_window)
target_compile_definitions(hitscope PRIVATE HITSCOPE_VERSION="${PROJECT_VERSION}")
hitscope_optimise(hitscope -Og)
hitscope_unity(hitscope)
hitscope_reuse_precompiled(hitscope)
set_target_properties(hitscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
hitscope_product(hitscope)
file(GLOB recorders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} recorders/hitscope*)
qt_add_resources(hitscope recorders PREFIX / FILES ${recorders})
add_subdirectory(examples)
add_dependencies(hitscope example-game)
if(HITSCOPE_INSTALL AND UNIX AND NOT APPLE)
  # The man page is made with the program, so that installing and cpack work after any build of it.
  add_custom_command(TARGET hitscope POST_BUILD BYPRODUCTS hitscope.1.gz
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/man_page.sh $<TARGET_FILE:hitscope> > hitscope.1
    COMMAND gzip -9nf hitscope.1 VERBATIM)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(box2d REQUIRED)
find_package(Bullet MODULE REQUIRED)
add_library(bullet INTERFACE)
target_include_directories(bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bullet INTERFACE ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
# Tests spend their time in the product's libraries, so they get the lightest optimisation under which they can
# share its precompiled header. That also needs -Wpedantic, which sets a macro.
add_compile_options($<${hitscope_is_release}:-Og> $<$<CXX_COMPILER_ID:GNU,Clang>:-Wpedantic>)

add_library(core_support STATIC support/cases.cpp support/folders.cpp support/shape_source.cpp support/shapes.cpp)
target_link_libraries(core_support PUBLIC hitscope_formats Qt6::Test)
target_compile_definitions(core_support PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
hitscope_unity(core_support)
hitscope_reuse_precompiled(core_support)

add_library(test_main OBJECT support/suite.cpp)
target_link_libraries(test_main PRIVATE core_support)
hitscope_reuse_precompiled(test_main)

# One program for the files that match the patterns, and a test for each file. Those under ui/window get an
# X server of their own; the rest get none.
function(hitscope_tests program support)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  add_executable(${program} ${sources})
  target_link_libraries(${program} PRIVATE test_main ${support})
  hitscope_moc(${program} ${sources})
  hitscope_unity(${program} ui/window "^core/.*shape")
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    if(source MATCHES "^ui/window/")
      add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x1000x24 -noreset" $<TARGET_FILE:${program}> ${name})
      # Two xvfb-run that start together can pick the same display.
      set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display ENVIRONMENT QT_QPA_PLATFORM=xcb)
    else()
      add_test(NAME ${name} COMMAND ${program} ${name})
      set_tests_properties(${name} PROPERTIES LABELS ${program} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
  endforeach()
endfunction()

hitscope_tests(core_tests core_support core/*_test.cpp)
hitscope_reuse_precompiled(core_tests)
target_sources(core_tests PRIVATE core/rules/shapes/reference.cpp)
target_link_libraries(core_tests PRIVATE box2d::box2d bullet Boost::headers)
# These references do the work themselves, by brute force.
set_source_files_properties(core/geometry/pair_search_test.cpp core/rules/shapes/reference.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)

if(HITSCOPE_DOCUMENT)
  hitscope_tests(document_tests "core_support;hitscope_document" ui/document/*_test.cpp ui/text/*_test.cpp)
  hitscope_reuse_precompiled(document_tests)
  if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_sources(document_tests PRIVATE support/visible_hand_offs.cpp)
    target_link_options(document_tests PRIVATE
      LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei,--wrap=_ZN11QThreadPool11waitForDoneEi)
  endif()
endif()

if(HITSCOPE_PROGRAM)
  find_program(XVFB_RUN xvfb-run REQUIRED)
  add_library(test_support STATIC support/driver.cpp support/pixels.cpp support/program.cpp support/svg.cpp)
  target_link_libraries(test_support PUBLIC hitscope_window core_support)
  target_compile_definitions(test_support PUBLIC PROGRAM="$<TARGET_FILE:hitscope>"
    QT_HEADERS="${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}")
  hitscope_unity(test_support)
  hitscope_reuse_precompiled(test_support)
  add_dependencies(test_support hitscope)
  hitscope_tests(program_tests test_support app/*_test.cpp ui/lessons/*_test.cpp ui/picture/*_test.cpp
    ui/window/*_test.cpp architecture_test.cpp)
  hitscope_reuse_precompiled(program_tests)
endif()
add_subdirectory(bench)
add_subdirectory(fuzz)
if(HITSCOPE_PROGRAM)
  add_subdirectory(portable)
endif()
if(HITSCOPE_PROGRAM AND HITSCOPE_INSTALL)
  add_subdirectory(packaging)
endif()

# The checks that need no Qt. tests/outside/run.sh configures this folder alone, for other systems.
cmake_minimum_required(VERSION 3.22)
if(NOT TARGET hitscope_core)
  project(portable LANGUAGES CXX)
  add_subdirectory(../.. hitscope)
  add_executable(first_release ../packaging/consumer/first_release.cpp)
  target_link_libraries(first_release PRIVATE hitscope_core)
endif()

add_library(portable_shapes STATIC ../support/shape_source.cpp)
target_link_libraries(portable_shapes PUBLIC hitscope_core)
# The questions must be rounded alike everywhere too.
target_compile_options(portable_shapes PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)

add_executable(portable_answers answers.cpp)
target_link_libraries(portable_answers PRIVATE portable_shapes)

add_executable(platform_check platform_check.cpp)
target_link_libraries(platform_check PRIVATE hitscope_platform)
target_compile_features(platform_check PRIVATE cxx_std_20)

if(NOT PROJECT_NAME STREQUAL portable)
  add_test(NAME systems_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/systems_test.sh ${CMAKE_CURRENT_BINARY_DIR})
endif()

cmake_minimum_required(VERSION 3.22)
project(hitscope VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Show whether two axis-aligned boxes hit, and why")

# Inside another project, the default is the core alone.
option(HITSCOPE_PROGRAM "Build the program" ${PROJECT_IS_TOP_LEVEL})
option(HITSCOPE_FORMATS "Build the file formats, which need QtCore" ${PROJECT_IS_TOP_LEVEL})
option(HITSCOPE_DOCUMENT "Build ui/text and ui/document, which need no window, even without the program" OFF)
option(HITSCOPE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(HITSCOPE_TESTS "Build the tests and benchmarks" OFF)
option(HITSCOPE_WERROR "Treat warnings in the product's source as errors" OFF)
option(HITSCOPE_UNITY "Compile related files together, with precompiled headers" ON)
if(HITSCOPE_PROGRAM)
  set(HITSCOPE_DOCUMENT ON)
endif()
if(HITSCOPE_DOCUMENT OR HITSCOPE_TESTS)
  set(HITSCOPE_FORMATS ON)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(QT_NO_KEYWORDS)

find_package(Boost 1.74 REQUIRED CONFIG)
if(HITSCOPE_FORMATS)
  find_package(ZLIB REQUIRED)
  find_package(PkgConfig REQUIRED)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
endif()
if(HITSCOPE_DOCUMENT)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui)
endif()
if(HITSCOPE_PROGRAM)
  pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Qml 3DCore 3DRender)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
if(PROJECT_IS_TOP_LEVEL)
  # The target "generated" runs moc and builds nothing, for the lint.
  set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
  set(CMAKE_GLOBAL_AUTOGEN_TARGET_NAME generated)
endif()
# moc needs no library to be built first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(app/cmake/quick_build.cmake)

# Every target of the product goes through this.
function(hitscope_product target)
  
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:strict)
  else()
    # A fused multiply-add would round differently from the engines whose arithmetic the rules repeat.
    target_compile_options(${target} PRIVATE -ffp-contract=off
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
      -Woverloaded-virtual $<$<BOOL:${HITSCOPE_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlapping copies inside std::string where there are none.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

add_subdirectory(core)
if(HITSCOPE_DOCUMENT)
  add_subdirectory(ui)
endif()
if(HITSCOPE_PROGRAM)
  add_subdirectory(app)
endif()
if(HITSCOPE_INSTALL)
  add_subdirectory(app/packaging)
endif()
if(HITSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

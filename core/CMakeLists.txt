file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS geometry/*.cpp rules/*.cpp scene/*.cpp)
add_library(hitscope_core STATIC ${core_sources})
add_library(hitscope::core ALIAS hitscope_core)
target_link_libraries(hitscope_core PRIVATE $<BUILD_INTERFACE:Boost::headers>)
# The flags are linked rather than Threads::Threads, so that the installed package needs no other package.
find_package(Threads REQUIRED)
target_link_libraries(hitscope_core PRIVATE ${CMAKE_THREAD_LIBS_INIT})
target_compile_features(hitscope_core PUBLIC cxx_std_20)
# A game that builds the core may use -ffast-math, under which NaN would pass for a number.
target_compile_options(hitscope_core PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-fast-math>)
# Nothing reads errno after a square root, and setting it costs a branch at each.
target_compile_options(hitscope_core PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno>)
# Without this, GCC would inline no function of the library into another.
target_compile_options(hitscope_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
hitscope_product(hitscope_core)
hitscope_unity(hitscope_core decimal)
if(Boost_VERSION VERSION_LESS 1.81)
  # These versions use std::unary_function, which libc++ has removed.
  target_compile_definitions(hitscope_core PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:BOOST_NO_CXX98_FUNCTION_BASE=>)
endif()
# Only a standard library that cannot read doubles needs this. See rules/from_chars.h.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_to_chars version HITSCOPE_HAS_FROM_CHARS)
if(NOT HITSCOPE_HAS_FROM_CHARS)
  find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
  target_include_directories(hitscope_core SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
endif()

add_library(hitscope_platform STATIC EXCLUDE_FROM_ALL platform/platform.cpp)
hitscope_product(hitscope_platform)
hitscope_optimise(hitscope_platform -Og)
if(NOT HITSCOPE_FORMATS)
  return()
endif()

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
file(GLOB_RECURSE formats_sources CONFIGURE_DEPENDS formats/*.cpp)
add_library(hitscope_formats STATIC ${formats_sources})
target_link_libraries(hitscope_formats PUBLIC hitscope_core Qt6::Core PRIVATE ZLIB::ZLIB PkgConfig::zstd)
hitscope_product(hitscope_formats)
hitscope_unity(hitscope_formats importers pasted)
hitscope_optimise(hitscope_formats -O1)
# Every row of a recording passes through these. GCC 12 crashes if they use a header precompiled at another level.
set_source_files_properties(formats/recording/quick_rows.cpp formats/recording/row_builder.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<${hitscope_is_release}:-O2>)
target_precompile_headers(hitscope_formats PRIVATE <QCoreApplication> <QDir> <QJsonDocument> <QRegularExpression> <QTimer>
  <algorithm> <cmath> <map> <set> formats/box_file.h scene/pair_report.h)
if(HITSCOPE_PROGRAM)
  # The program's libraries and the tests reuse this precompiled header, so it holds what they share too.
  target_precompile_headers(hitscope_formats PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QPainter>)
  target_include_directories(hitscope_formats SYSTEM PRIVATE
    $<TARGET_PROPERTY:Qt6::Widgets,INTERFACE_INCLUDE_DIRECTORIES>)
endif()

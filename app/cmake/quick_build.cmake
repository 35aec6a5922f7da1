# What keeps a first build short. Most of a file's compile time goes into the headers and templates that it
# shares with its neighbours, so headers are precompiled and files are compiled in groups. HITSCOPE_UNITY=OFF
# turns both off, which is how the lint shows that each file includes what it uses.

if(NOT HITSCOPE_UNITY)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(HITSCOPE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC need not collect its garbage until it holds 1 GB, which few of the groups reach.
  add_compile_options("SHELL:--param ggc-min-heapsize=1000000")
endif()

# Usage: hitscope_unity(TARGET [PATTERN...])
# The files whose paths match a pattern are one group, and the rest are another. Editing a file compiles its
# group again, so a group should stay at about ten seconds. File-local names must differ within a group.
function(hitscope_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HITSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    set(group rest)
    foreach(pattern ${ARGN})
      if(path MATCHES "${pattern}")
        string(MAKE_C_IDENTIFIER ${pattern} group)
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Precompiles the headers that nearly every file with Qt reaches, and any more that are named.
function(hitscope_precompile target)
  target_precompile_headers(${target} PRIVATE
    <QCoreApplication> <QDir> <QRegularExpression> <QTimer> <algorithm> <cmath> <deque> <set> <variant>
    ${PROJECT_SOURCE_DIR}/core/scene/pair_report.h ${PROJECT_SOURCE_DIR}/core/scene/recording.h ${ARGN})
endfunction()

function(hitscope_reuse_precompiled target owner)
  if(HITSCOPE_UNITY)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

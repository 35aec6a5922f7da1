# What keeps a first build short. Most of a file's compile time goes into the headers and templates that it
# shares with its neighbours, so headers are precompiled and files are compiled in groups. HITSCOPE_UNITY=OFF
# turns both off, which is how the lint shows that each file includes what it uses.

set(HITSCOPE_EDITED "" CACHE STRING "Files that are being edited, and so are compiled alone. The run scripts set it")

if(NOT HITSCOPE_UNITY)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(HITSCOPE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC need not collect its garbage until it holds 1 GB, which few of the groups reach.
  add_compile_options("SHELL:--param ggc-min-heapsize=1000000")
endif()

# A release is -O3 throughout unless a target asks for less, which compiles much faster.
set(hitscope_is_release $<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>)
function(hitscope_optimise target level)
  target_compile_options(${target} PRIVATE $<${hitscope_is_release}:${level}>)
endfunction()

# Usage: hitscope_unity(TARGET [PATTERN...])
# The files whose paths match a pattern are one group, and the rest are another. The first edit of a file
# compiles its group again, so no group should take much over half a minute.
# File-local names must differ within a group.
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
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    if(path IN_LIST HITSCOPE_EDITED)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

# One precompiled header serves every target that uses Qt. core/CMakeLists.txt says what it holds.
function(hitscope_reuse_precompiled target)
  if(HITSCOPE_UNITY)
    target_precompile_headers(${target} REUSE_FROM hitscope_formats)
  endif()
endfunction()

# Runs moc on these files of a target. A header x.h gives moc_x.cpp, and x.cpp gives x.moc, for x.cpp to include
# if it has a Q_OBJECT. AUTOMOC would have moc parse every header that they include, and it needs none of them.
function(hitscope_moc target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc)
  file(MAKE_DIRECTORY ${folder})
  foreach(source ${ARGN})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM name)
    if(source MATCHES "\\.h$")
      set(output ${folder}/moc_${name}.cpp)
    else()
      set(output ${folder}/${name}.moc)
    endif()
    add_custom_command(OUTPUT ${output} COMMAND Qt6::moc --no-notes ${source} -o ${output} DEPENDS ${source} VERBATIM)
    list(APPEND outputs ${output})
  endforeach()
  add_custom_target(${target}_moc DEPENDS ${outputs})
  add_dependencies(${target} ${target}_moc)
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
  # The target "generated" runs moc and builds nothing, for the lint.
  if(NOT TARGET generated)
    add_custom_target(generated)
  endif()
  add_dependencies(generated ${target}_moc)
endfunction()

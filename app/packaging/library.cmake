# The component "library": the Qt-free core, for find_package(hitscope).
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hitscope)
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/hitscope)

set_target_properties(hitscope_core PROPERTIES EXPORT_NAME core)
install(TARGETS hitscope_core EXPORT hitscope INCLUDES DESTINATION ${include_dir})
# A header is installed unless a comment in it says otherwise, in words that may run over two lines.
foreach(folder geometry rules scene)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/${folder}/*.h)
  foreach(header ${headers})
    file(READ ${PROJECT_SOURCE_DIR}/${header} text)
    string(REGEX REPLACE "\r?\n/+" "" text "${text}")
    if(NOT text MATCHES "This header is not installed")
      cmake_path(GET header PARENT_PATH place)
      install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${include_dir}/${place})
    endif()
  endforeach()
endforeach()

install(EXPORT hitscope NAMESPACE hitscope:: FILE hitscopeConfig.cmake DESTINATION ${package_dir})
# The core only ever grows, so a caller who asks for an earlier version can use this one.
write_basic_package_version_file(hitscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitscopeConfigVersion.cmake DESTINATION ${package_dir})

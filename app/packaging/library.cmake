# The component "library": the Qt-free core, for find_package(hitscope).
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hitscope)
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/hitscope)

set_target_properties(hitscope_core PROPERTIES EXPORT_NAME core)
install(TARGETS hitscope_core EXPORT hitscope INCLUDES DESTINATION ${include_dir})
set(private_headers "apartness|axis_terms|change_search|comparable_ends|convex|convex_hull|frame_walk|from_chars|gjk|halving_sweep|motion|path_search|path_tree|placed|proxies|proxy_contact|quick_judge|row_cursor|run_list|scenery|separation|shape_conversion|shape_edits|shape_pairs|shape_prefetch|shapes_evidence|slips|straight_sweep|trigonometry|variation|vector_clones|walk_ahead|witness")
foreach(folder geometry rules scene)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/${folder} DESTINATION ${include_dir}/core FILES_MATCHING PATTERN *.h
    REGEX "/(${private_headers})\\.h$" EXCLUDE)
endforeach()

install(EXPORT hitscope NAMESPACE hitscope:: FILE hitscopeConfig.cmake DESTINATION ${package_dir})
# The core only ever grows, so a caller who asks for an earlier version can use this one.
write_basic_package_version_file(hitscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitscopeConfigVersion.cmake DESTINATION ${package_dir})

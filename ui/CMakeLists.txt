# Usage: hitscope_ui_library(FOLDER [MOC] [HOT] LINKS library... [GROUPS pattern...])
# One library a folder; each links only what its folder may include.
function(hitscope_ui_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 "" "MOC;HOT" "" "LINKS;GROUPS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  if(NOT HITSCOPE_QT3D)
    list(FILTER sources EXCLUDE REGEX "/view3d/qt3d/")
  endif()
  add_library(hitscope_${folder} STATIC ${sources})
  target_link_libraries(hitscope_${folder} PUBLIC ${_LINKS})
  hitscope_product(hitscope_${folder})
  # This code mostly waits for Qt. A HOT library has loops of its own, over boxes or pixels.
  hitscope_optimise(hitscope_${folder} $<IF:$<BOOL:${_HOT}>,-O1,-Og>)
  hitscope_unity(hitscope_${folder} ${_GROUPS})
  hitscope_reuse_precompiled(hitscope_${folder})
  if(_MOC)
    list(FILTER sources INCLUDE REGEX "\\.h$")
    hitscope_moc(hitscope_${folder} ${sources})
  endif()
endfunction()

hitscope_ui_library(text LINKS hitscope_formats)
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(japanese ${CMAKE_CURRENT_SOURCE_DIR}/text/translations/ja.ts)
add_custom_command(OUTPUT ja.qm COMMAND ${LRELEASE} -silent ${japanese} -qm ja.qm DEPENDS ${japanese} VERBATIM)
qt_add_resources(hitscope_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/ja.qm)

hitscope_ui_library(document MOC LINKS hitscope_platform hitscope_text Qt6::Gui)
target_link_libraries(hitscope_document PRIVATE Qt6::Concurrent ZLIB::ZLIB)
if(NOT HITSCOPE_PROGRAM)
  return()
endif()

hitscope_ui_library(picture HOT LINKS hitscope_text Qt6::Gui)

hitscope_ui_library(view3d HOT LINKS hitscope_picture)
if(HITSCOPE_QT3D)
  target_link_libraries(hitscope_view3d PRIVATE Qt6::3DCore Qt6::3DRender)
endif()

hitscope_ui_library(figure HOT LINKS hitscope_view3d)
target_link_libraries(hitscope_figure PRIVATE PkgConfig::cgif PkgConfig::deflate)
qt_add_resources(hitscope_figure web_page PREFIX / FILES figure/page/page.css figure/page/player.js)

hitscope_ui_library(lessons LINKS hitscope_figure hitscope_platform)
target_link_libraries(hitscope_lessons PRIVATE Qt6::Qml PkgConfig::md4c)
file(GLOB lesson_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/course/*.md
  lessons/course/ja/*.md lessons/starters/* lessons/programs/harness/* lessons/handout/page/*)
qt_add_resources(hitscope_lessons lessons PREFIX / FILES ${lesson_files})

hitscope_ui_library(window MOC LINKS hitscope_document hitscope_lessons Qt6::Widgets GROUPS "browser|editors|replay|results")
# The manual, and the files that it links to, keep their paths from the top of the project.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/* ${PROJECT_SOURCE_DIR}/app/examples/*)
list(FILTER manual EXCLUDE REGEX "/(\\.godot/|CMakeLists\\.txt$)")
qt_add_resources(hitscope_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

# One library a folder; each links only what its folder may include.
function(hitscope_ui_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(hitscope_${folder} STATIC ${sources})
  target_link_libraries(hitscope_${folder} PUBLIC ${ARGN})
  hitscope_product(hitscope_${folder})
endfunction()

hitscope_ui_library(picture hitscope_formats Qt6::Gui)
target_precompile_headers(hitscope_picture PRIVATE <QCoreApplication> <QPainter> <algorithm> <variant>)

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(japanese ${CMAKE_CURRENT_SOURCE_DIR}/picture/translations/ja.ts)
add_custom_command(OUTPUT ja.qm COMMAND ${LRELEASE} -silent ${japanese} -qm ja.qm DEPENDS ${japanese} VERBATIM)
qt_add_resources(hitscope_picture translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/ja.qm)

hitscope_ui_library(view3d hitscope_picture)
target_link_libraries(hitscope_view3d PRIVATE Qt6::3DCore Qt6::3DRender)

hitscope_ui_library(figure hitscope_view3d)
target_link_libraries(hitscope_figure PRIVATE PkgConfig::cgif)

hitscope_ui_library(lessons hitscope_figure)
target_link_libraries(hitscope_lessons PRIVATE Qt6::Qml)
set_target_properties(hitscope_lessons PROPERTIES AUTOMOC ON)
file(GLOB lesson_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/course/*.md
  lessons/course/ja/*.md lessons/starters/*.js)
qt_add_resources(hitscope_lessons lessons PREFIX / FILES ${lesson_files})

hitscope_ui_library(document hitscope_picture)
set_target_properties(hitscope_document PROPERTIES AUTOMOC ON)

hitscope_ui_library(window hitscope_document hitscope_lessons Qt6::Widgets)
set_target_properties(hitscope_window PROPERTIES AUTOMOC ON)
target_precompile_headers(hitscope_window PRIVATE <QtWidgets>)

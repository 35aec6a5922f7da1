# What a freedesktop system and its shell learn of the program.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES hitscope.desktop DESTINATION ${data}/applications)
install(FILES hitscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES hitscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME hitscope.xml)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME hitscope)

add_custom_command(OUTPUT hitscope.1.gz
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:hitscope> > hitscope.1
  COMMAND gzip -9nf hitscope.1
  DEPENDS hitscope man_page.sh VERBATIM)
add_custom_target(man_page ALL DEPENDS hitscope.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

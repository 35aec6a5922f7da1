# What a freedesktop system and its shell learn of the program.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES hitscope.desktop DESTINATION ${data}/applications)
install(FILES hitscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES hitscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME hitscope.xml)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME hitscope)

install(FILES ${PROJECT_BINARY_DIR}/app/hitscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

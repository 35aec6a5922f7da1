# One Debian package for each component.
# The maintainer is DEBFULLNAME <DEBEMAIL> as they are when CMake runs, or else whoever runs it.
execute_process(COMMAND sh -c [[printf %s "${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>"]]
  OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_MAINTAINER)
# Without this, folders would get the permissions of the user's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "show whether two hitboxes hit, and why")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME hitscope)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so shlibdeps cannot see them. Without the fonts, figures would differ between machines.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, libqt6svg6, qt6-translations-l10n, libqt6opengl6, libgl1-mesa-dri, libglx-mesa0, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "python3, lua5.4")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"Hitscope judges x, y and z separately, draws each answer, and ANDs them.
It repeats the arithmetic of game engines, scans recordings for hits, teaches
the method in a short course, and renders figures for documentation.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libhitscope-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"The core of Hitscope as a static C++20 library, with its headers and its
CMake package. It does not need Qt.")

include(CPack)

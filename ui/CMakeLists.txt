file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "highlighter_")

add_library(tfbuild_ui STATIC ${sources})
set_target_properties(tfbuild_ui PROPERTIES AUTOMOC ON)
target_link_libraries(tfbuild_ui PUBLIC tfbuild_core Qt6::Concurrent Qt6::DBus Qt6::Svg Qt6::Widgets)
target_precompile_headers(tfbuild_ui PRIVATE <QtConcurrentRun> <QtWidgets>)

file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(tfbuild_ui manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual_files} ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

# Debian 12 and Ubuntu 24.04 have KDE's highlighter only for Qt 5, so there its program is used.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_sources(tfbuild_ui PRIVATE widgets/highlighter_library.cpp)
    target_link_libraries(tfbuild_ui PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(tfbuild_ui PRIVATE widgets/highlighter_program.cpp)
    set(HIGHLIGHTER_PACKAGE libkf5syntaxhighlighting-tools PARENT_SCOPE)
endif()

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(tfbuild ${commands})
target_precompile_headers(tfbuild PRIVATE <QCommandLineParser> <QDir> <QJsonArray> <QJsonObject>)
target_link_libraries(tfbuild PRIVATE tfbuild_core)

if(NOT TFBUILD_GUI)
    return()
endif()

# A library, so that the tests drive the very window that users get.
add_library(tfbuild_window STATIC gui/main_window.cpp gui/menus.cpp)
target_link_libraries(tfbuild_window PUBLIC tfbuild_wizards)
target_precompile_headers(tfbuild_window REUSE_FROM tfbuild_ui)

add_executable(tfbuild-gui gui/main.cpp)
find_package(Fontconfig REQUIRED)
target_link_libraries(tfbuild-gui PRIVATE tfbuild_window Fontconfig::Fontconfig)
# The window starts tfbuild as the runner of each build.
add_dependencies(tfbuild-gui tfbuild)

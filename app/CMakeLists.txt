file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_library(tfbuild_commands OBJECT ${commands})
target_precompile_headers(tfbuild_commands PRIVATE <QCommandLineParser> <QDir> <QJsonArray> <QJsonObject>)
target_link_libraries(tfbuild_commands PUBLIC tfbuild_core)

add_executable(tfbuild)
target_link_libraries(tfbuild PRIVATE tfbuild_commands tfbuild_catalogue)
# The code loads libgit2 at its first call. Only this link tells the packaging that the app needs it.
target_link_options(tfbuild PRIVATE LINKER:--no-as-needed)

if(NOT TFBUILD_GUI)
    return()
endif()

# A library, so that the tests drive the very window that users get.
add_library(tfbuild_window STATIC gui/main_window.cpp gui/menus.cpp)
target_link_libraries(tfbuild_window PUBLIC tfbuild_wizards)
target_precompile_headers(tfbuild_window REUSE_FROM tfbuild_ui)

add_executable(tfbuild-gui gui/main.cpp)
find_package(Fontconfig REQUIRED)
target_link_libraries(tfbuild-gui PRIVATE tfbuild_window tfbuild_catalogue Fontconfig::Fontconfig)
target_link_options(tfbuild-gui PRIVATE LINKER:--as-needed)
# The window starts tfbuild as the runner of each build.
add_dependencies(tfbuild-gui tfbuild)

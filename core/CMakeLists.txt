file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^recipes/")

# What core and the recipes use, and keep from the rest.
add_library(tfbuild_core_libraries INTERFACE)
target_compile_definitions(tfbuild_core_libraries INTERFACE TFBUILD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tfbuild_core_libraries INTERFACE
    PkgConfig::archive PkgConfig::git2 PkgConfig::re2 spdlog::spdlog tomlplusplus::tomlplusplus ZLIB::ZLIB
    ${CMAKE_DL_LIBS})

add_library(tfbuild_core STATIC ${sources})
target_include_directories(tfbuild_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tfbuild_core
    PUBLIC Qt6::Core tfbuild_resources tfbuild_translations
    PRIVATE tfbuild_core_libraries)
target_precompile_headers(tfbuild_core PRIVATE
    <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QMap> <QRegularExpression> <QVersionNumber>
    <algorithm> <any> <functional> <memory> <optional> <variant>)

# Every byte of a log passes through these.
set_source_files_properties(log/line_scanner.cpp log/log_text.cpp log/word_finder.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

foreach(folder IN LISTS RECIPE_FOLDERS)
    add_recipe(${folder})
endforeach()
add_catalogue(tfbuild_catalogue ${RECIPE_FOLDERS})

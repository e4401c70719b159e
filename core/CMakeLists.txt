file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/recipes/[^/]+/resources/")

add_library(tfbuild_core STATIC ${sources})
target_include_directories(tfbuild_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(tfbuild_core SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
target_compile_definitions(tfbuild_core PRIVATE TFBUILD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tfbuild_core
    PUBLIC Qt6::Core tfbuild_resources tfbuild_translations
    PRIVATE PkgConfig::archive PkgConfig::git2 PkgConfig::re2 spdlog::spdlog tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_precompile_headers(tfbuild_core PRIVATE
    <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QMap> <QRegularExpression> <QVersionNumber>
    <algorithm> <functional> <memory> <optional>)

# Every byte of a log passes through these.
set_source_files_properties(log/log_text.cpp log/word_finder.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

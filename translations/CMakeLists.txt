file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

add_library(tfbuild_translations STATIC ${EMPTY_SOURCE})
target_link_libraries(tfbuild_translations PUBLIC Qt6::Core)
qt_add_lrelease(tfbuild_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tfbuild_translations i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

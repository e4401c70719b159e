file(GLOB_RECURSE files CONFIGURE_DEPENDS *)
list(FILTER files EXCLUDE REGEX "/CMakeLists.txt$|__pycache__")

add_library(tfbuild_resources STATIC ${EMPTY_SOURCE})
target_link_libraries(tfbuild_resources PUBLIC Qt6::Core)
add_resources(tfbuild_resources ${CMAKE_CURRENT_SOURCE_DIR} ${files})

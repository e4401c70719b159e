add_custom_target(tests)

find_package(Qt6 REQUIRED COMPONENTS Network Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(tfbuild_test_support STATIC ${support})
target_link_libraries(tfbuild_test_support PUBLIC tfbuild_window Qt6::Network Qt6::Test)
target_compile_definitions(tfbuild_test_support PUBLIC
    PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(tfbuild_test_support PRIVATE <QTest> <QtWidgets>)
add_dependencies(tfbuild_test_support tfbuild tfbuild-gui manual)

function(add_test_program name source catalogue)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE tfbuild_test_support ${catalogue})
    target_precompile_headers(${name} REUSE_FROM tfbuild_test_support)
    add_dependencies(tests ${name})
endfunction()

# The label says when a suite runs: fast always, real with --real, full with --full.
function(add_suites label timeout catalogue)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test_program(${name} ${source} ${catalogue})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT ${timeout}
            SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped"
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=${timeout}000")
    endforeach()
endfunction()

add_suites(fast 300 tfbuild_catalogue core/tst_*.cpp app/tst_*.cpp ui/tst_*.cpp wizards/tst_*.cpp)
add_suites(real 2400 tfbuild_catalogue real/tst_*.cpp)
add_suites(full 4500 tfbuild_catalogue full/tst_*.cpp)

add_test(NAME manners_at_double_scale COMMAND tst_manners)
set_tests_properties(manners_at_double_scale PROPERTIES LABELS real TIMEOUT 600
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/ui/large_screen.json;QT_SCALE_FACTOR=2;LC_ALL=C.UTF-8")

add_test(NAME kf6_highlighter COMMAND ${PROJECT_SOURCE_DIR}/scripts/test-kf6)
set_tests_properties(kf6_highlighter PROPERTIES LABELS real TIMEOUT 2400 SKIP_RETURN_CODE 77)

foreach(name without-root other-processors)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/systems/${name}.sh)
    set_tests_properties(${name} PROPERTIES LABELS full TIMEOUT 5400 SKIP_RETURN_CODE 77 RUN_SERIAL ON)
endforeach()

# The app as it would be with one more folder in core/recipes.
add_recipe(${CMAKE_CURRENT_SOURCE_DIR}/new_recipe/toy)
add_catalogue(catalogue_with_toy ${RECIPE_FOLDERS} ${CMAKE_CURRENT_SOURCE_DIR}/new_recipe/toy)
add_executable(tfbuild_with_toy)
set_target_properties(tfbuild_with_toy PROPERTIES
    OUTPUT_NAME tfbuild RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/with_toy)
target_link_libraries(tfbuild_with_toy PRIVATE tfbuild_commands catalogue_with_toy)
add_suites(fast 300 catalogue_with_toy new_recipe/tst_*.cpp)
add_dependencies(tst_new_recipe tfbuild_with_toy)

add_test_program(pictures pictures/pictures.cpp tfbuild_catalogue)

add_test_program(benchmark benchmark/benchmark.cpp tfbuild_catalogue)
add_executable(empty_window benchmark/empty_window.cpp)
set_target_properties(empty_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_library(first_frame MODULE benchmark/first_frame.cpp)
add_dependencies(benchmark empty_window first_frame)

# Only the fuzz preset can link it; elsewhere it is compiled, so that it stays linted.
add_library(fuzz_entry OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC tfbuild_core)
add_dependencies(tests fuzz_entry)
add_executable(fuzz ${EMPTY_SOURCE})
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fuzz PRIVATE fuzz_entry tfbuild_catalogue)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

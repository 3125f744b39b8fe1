find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

judge_sources(unit_sources unit)
add_executable(judge-tests ${unit_sources})
target_link_libraries(judge-tests PRIVATE judge_core $<TARGET_NAME_IF_EXISTS:judge_online> Catch2::Catch2WithMain)
target_precompile_headers(judge-tests PRIVATE ../cmake/precompiled.hpp unit/catch.hpp)
# Unoptimised, the assertion macros compile three times as fast.
target_compile_options(judge-tests PRIVATE -O0)
set_target_properties(judge-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
add_dependencies(judge-tests judge)

set(environment JUDGE_PROGRAM=$<TARGET_FILE:judge> XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache
    PYTHONDONTWRITEBYTECODE=1)

# Each file of Catch2 tests is one CTest test, by the tag that -# gives it.
foreach(source IN LISTS unit_sources)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME unit.${name} COMMAND judge-tests "-#" "[#${name}]")
    set_tests_properties(unit.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endforeach()

file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(source IN LISTS command_tests)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME cli.${name} COMMAND Python3::Interpreter -m unittest -v ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1500)
endforeach()

add_test(NAME solutions COMMAND judge test --rerun WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(solutions PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1500)

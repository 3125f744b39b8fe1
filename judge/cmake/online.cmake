# The commands that use the network are a program of their own, so that `judge` loads none of these libraries.

find_package(CURL 7.68 REQUIRED)
find_package(LibArchive REQUIRED)

judge_sources(online_sources sites import online)
list(FILTER online_sources EXCLUDE REGEX "/online/main.cpp$")
add_library(judge_online STATIC ${online_sources})
target_precompile_headers(judge_online PRIVATE cmake/precompiled.hpp)
target_link_libraries(judge_online PUBLIC judge_core CURL::libcurl LibArchive::LibArchive)

add_executable(judge-online online/main.cpp)
target_link_libraries(judge-online PRIVATE judge_online)
set_target_properties(judge-online PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
add_dependencies(judge judge-online)

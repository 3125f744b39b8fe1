# Compiler settings, and the one way in which the project's targets take them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# -O3 takes half as long again to build, and the hot paths are system calls and memcmp.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_library(judge_warnings INTERFACE)
target_include_directories(judge_warnings INTERFACE ${PROJECT_SOURCE_DIR}/judge)
target_compile_options(judge_warnings INTERFACE
    -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # GCC's optimiser raises these inside std::string, std::optional and std::variant, wrongly.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow>
    $<$<BOOL:${JUDGE_WERROR}>:-Werror>)

add_library(judge_options INTERFACE)
target_link_libraries(judge_options INTERFACE judge_warnings)
if(JUDGE_SANITIZE)
    target_compile_options(judge_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(judge_options INTERFACE -fsanitize=address,undefined)
endif()

# The sources of the given folders, so that a new file needs no edit here.
function(judge_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp")
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

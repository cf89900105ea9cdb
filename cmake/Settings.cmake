# Compiler settings for this project's own targets. None of them reaches a project that uses nonet.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(WIN32 AND NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "On Windows, build nonet with clang. MSVC lacks the vector extensions, and GCC "
                      "misaligns the stack for AVX.")
endif()

if(NONET_SANITIZE)
  add_compile_options(-fsanitize=${NONET_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${NONET_SANITIZE})
endif()

if(NONET_BUILD_FUZZER)
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/covered.txt)
endif()

function(nonet_enable_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
                         $<$<BOOL:${NONET_WARNINGS_AS_ERRORS}>:-Werror>)
  # g++ 12 reports overlaps in std::string's own operator+ that cannot happen (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # clang 19 warns of a call inside libstdc++ 12's own stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# Outside the engines, -O3 only makes the build longer. A build for a few tests may ask for less.
function(nonet_optimise_less target)
  if(NONET_OUTER_FLAGS)
    target_compile_options(${target} PRIVATE ${NONET_OUTER_FLAGS})
  elseif(CMAKE_CXX_FLAGS_RELEASE MATCHES -O3)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
endfunction()

# Most of the time for a small file goes to the headers, so each folder of a target is compiled as
# one unit. The vector targets, and the textbook methods, share names and stay apart. With
# WITH_SUBFOLDERS a folder of src/ is one unit in all, since JSON and fmt cost seconds in each.
function(nonet_compile_by_folder target)
  if(NOT NONET_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/(simd|textbook)/")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(WITH_SUBFOLDERS IN_LIST ARGN)
      string(REGEX MATCH "^src/[a-z]+" folder ${folder})
    endif()
    string(MAKE_C_IDENTIFIER "${folder}" name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# Each dependency comes from the system where it is installed, and otherwise from a pinned release.
# The library itself has only utfcpp, which is a few headers and is not passed on to its users.

include(FetchContent)

macro(nonet_require package repository commit)
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} SYSTEM ${ARGN})
  FetchContent_MakeAvailable(${package})
endmacro()

# The folder of its own, where there is one, lets a cross compiler use the host's copy.
find_path(NONET_UTF8_FOLDER utf8/unchecked.h PATH_SUFFIXES utf8cpp HINTS /usr/include
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT NONET_UTF8_FOLDER)
  FetchContent_Declare(utfcpp GIT_REPOSITORY https://github.com/nemtrif/utfcpp.git
    GIT_TAG b26a5f718f4f370af1852a0d5c6ae8fa031ba7d0 GIT_SUBMODULES "" SOURCE_SUBDIR source)  # 4.0.6
  FetchContent_MakeAvailable(utfcpp)
  set(NONET_UTF8_FOLDER ${utfcpp_SOURCE_DIR}/source)
endif()
add_library(nonet_utf8 INTERFACE)
target_include_directories(nonet_utf8 SYSTEM INTERFACE ${NONET_UTF8_FOLDER})

# A cross build may name a folder that has the headers of all three.
if(NONET_HEADERS)
  foreach(library CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${NONET_HEADERS})
  endforeach()
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
elseif(NONET_BUILD_CLI)
  # 2.4.2. From 2.5 on, its help has another form, which the man page cannot be made from.
  nonet_require(CLI11 CLIUtils/CLI11 6c7b07a878ad834957b98d0f9ce1dbe0cb204fc9 FIND_PACKAGE_ARGS 2.1)
  set(FMT_INSTALL OFF)
  nonet_require(fmt fmtlib/fmt 40626af88bd7df9a5fb80be7b25ac85b122d6c21 FIND_PACKAGE_ARGS 9)  # 11.2.0
  nonet_require(nlohmann_json nlohmann/json 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03
                FIND_PACKAGE_ARGS 3.10)  # 3.11.3
endif()

if(NONET_BUILD_CLI)
  find_package(Threads REQUIRED)
  include(${CMAKE_CURRENT_LIST_DIR}/Compression.cmake)
endif()

# The compiler for WebAssembly sees the host's headers, and needs no more of these libraries.
if(NONET_WASM)
  add_library(fmt::fmt-header-only INTERFACE IMPORTED)
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY
                             FMT_STATIC_THOUSANDS_SEPARATOR=44)  # A comma, and so no locales.
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
  target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO)
  # These two would add much to the module. JavaScript unpacks gzip before it calls, and stb
  # unpacks the zlib data of a link.
  add_library(nonet_compression INTERFACE)
  target_compile_definitions(nonet_compression INTERFACE NONET_WITHOUT_ZLIB NONET_WITHOUT_ZSTD)
endif()

if(NONET_BUILD_TESTS)
  set(INSTALL_GTEST OFF)
  nonet_require(GTest google/googletest 6910c9d9165801d8827d628cb72eb7ea9dd538c5
                FIND_PACKAGE_ARGS)  # 1.16.0
endif()

# The library. It links with the standard library alone.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS grid/*.cpp search/*.cpp logic/*.cpp generate/*.cpp
     variant/*.cpp base/characters.cpp base/source.cpp puzzle/*.cpp read/text/*.cpp read/games/*.cpp write/text/*.cpp)
set(in_library ${sources})
add_library(nonet STATIC ${sources})
add_library(nonet::nonet ALIAS nonet)
target_include_directories(nonet PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_compile_features(nonet PUBLIC cxx_std_20)
target_compile_options(nonet PRIVATE -fno-exceptions)
set_target_properties(nonet PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_link_libraries(nonet PRIVATE $<BUILD_INTERFACE:nonet_utf8>)
nonet_enable_warnings(nonet)
nonet_compile_by_folder(nonet)

# What these hold must be freed if a caller's visitor throws.
if(NOT NONET_WASM)
  set_source_files_properties(variant/solve.cpp variant/solver.cpp PROPERTIES COMPILE_OPTIONS -fexceptions)
endif()

# Unoptimised, the kernel is many times slower, which a project without a build type would get.
if(NOT NONET_SANITIZE)
  file(GLOB kernels CONFIGURE_DEPENDS search/simd/*.cpp)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O3)
endif()

# Nothing is built while a folder uses one that comes after it.
file(GLOB_RECURSE checked CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *pp
     ${PROJECT_SOURCE_DIR}/cli/*pp ${PROJECT_SOURCE_DIR}/python/core/*pp)
add_custom_target(nonet_layers
  COMMAND ${CMAKE_COMMAND} "-DFILES=${checked}" -P cmake/Layers.cmake
  COMMENT "Checking the order of the folders" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_dependencies(nonet nonet_layers)

if(NOT NONET_BUILD_CLI AND NOT NONET_WASM)
  return()
endif()

if(WIN32)
  set(other_systems "posix|linux|macos")
elseif(APPLE)
  set(other_systems "windows|linux")
else()
  set(other_systems "windows|macos")
endif()

# Makes the library nonet_NAME of some folders, for the front ends. It is never installed.
function(nonet_inner_library folder folders)
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  list(REMOVE_ITEM sources ${in_library})
  list(FILTER sources EXCLUDE REGEX "/src/os/(${other_systems})/")
  add_library(nonet_${folder} STATIC ${sources})
  target_include_directories(nonet_${folder} PUBLIC .)
  target_link_libraries(nonet_${folder} PRIVATE fmt::fmt-header-only ${ARGN})
  set_target_properties(nonet_${folder} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden)
  nonet_optimise_less(nonet_${folder})
  nonet_enable_warnings(nonet_${folder})
  nonet_compile_by_folder(nonet_${folder} WITH_SUBFOLDERS)
endfunction()

nonet_inner_library(jobs "base;read;write;teach;jobs" nonet_compression nonet_utf8
                    PUBLIC nonet::nonet nlohmann_json::nlohmann_json)
if(NOT NONET_WASM)
  nonet_inner_library(stream "os;stream" PUBLIC nonet_jobs Threads::Threads)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
file(GLOB page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} write/page/*.html
     write/*/*.css write/page/*.js)
nonet_embed_text(nonet_jobs ${page} teach/judge/ko.po)
nonet_embed_list(nonet_jobs jobs)
nonet_embed_list(nonet_jobs read/formats)

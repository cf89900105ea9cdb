# The target nonet_compression: zlib and libzstd.
#
# They are named by -l and not by path, so that the linker takes the archives for the static command
# and the shared libraries for a module, which cannot hold a system's archives.

option(NONET_REQUIRE_COMPRESSION "Fetch zlib or zstd if it is not installed; if OFF, do without" ON)

include(CheckCXXSourceCompiles)
add_library(nonet_compression INTERFACE)

# Links with the library if it is installed. Otherwise sets `fetch`, or does without it.
function(nonet_find_library package name call)
  set(CMAKE_REQUIRED_LIBRARIES ${name})
  set(CMAKE_REQUIRED_QUIET ON)
  check_cxx_source_compiles("#include <${package}.h>\nint main() { return !${call}(); }"
                            NONET_HAS_${name})
  string(TOUPPER ${package} upper)
  set(fetch OFF PARENT_SCOPE)
  if(NONET_HAS_${name})
    target_link_libraries(nonet_compression INTERFACE ${name})
  elseif(NONET_REQUIRE_COMPRESSION OR FETCHCONTENT_SOURCE_DIR_${upper})
    set(fetch ON PARENT_SCOPE)
  else()
    message(WARNING "${package} is not installed, so this build refuses its files.")
    target_compile_definitions(nonet_compression INTERFACE NONET_WITHOUT_${upper})
  endif()
endfunction()

set(CMAKE_POSITION_INDEPENDENT_CODE ON)

nonet_find_library(zlib z zlibVersion)
if(fetch)
  set(ZLIB_BUILD_EXAMPLES OFF CACHE BOOL "")
  set(SKIP_INSTALL_ALL ON)
  nonet_require(zlib madler/zlib 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf)  # 1.3.1
  set_target_properties(zlib PROPERTIES EXCLUDE_FROM_ALL ON)
  target_include_directories(nonet_compression SYSTEM INTERFACE ${zlib_SOURCE_DIR} ${zlib_BINARY_DIR})
  target_link_libraries(nonet_compression INTERFACE zlibstatic)
endif()

nonet_find_library(zstd zstd ZSTD_versionNumber)
if(fetch)
  foreach(part BUILD_PROGRAMS BUILD_SHARED BUILD_TESTS BUILD_COMPRESSION BUILD_DICTBUILDER
               LEGACY_SUPPORT MULTITHREAD_SUPPORT)
    set(ZSTD_${part} OFF CACHE BOOL "")
  endforeach()
  nonet_require(zstd facebook/zstd 794ea1b0afca0f020f4e57b6732332231fb23c70
                SOURCE_SUBDIR build/cmake)  # 1.5.6
  target_include_directories(nonet_compression SYSTEM INTERFACE ${zstd_SOURCE_DIR}/lib)
  target_link_libraries(nonet_compression INTERFACE libzstd_static)
endif()

unset(CMAKE_POSITION_INDEPENDENT_CODE)

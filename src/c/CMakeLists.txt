# The C interface, as a shared library.
add_library(nonet_c SHARED nonet.cpp)
add_library(nonet::c ALIAS nonet_c)
target_link_libraries(nonet_c PRIVATE nonet::nonet)
target_include_directories(nonet_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_definitions(nonet_c PRIVATE NONET_VERSION="${PROJECT_VERSION}")
set_target_properties(nonet_c PROPERTIES OUTPUT_NAME nonet-c EXPORT_NAME c
                      SOVERSION 1 VERSION 1.0.0 LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/nonet.map)
target_include_directories(nonet_c PRIVATE ..)
nonet_optimise_less(nonet_c)
nonet_enable_warnings(nonet_c)

# JSON takes the command's libraries, which a project that only depends on nonet is spared.
if(NONET_BUILD_CLI)
  target_sources(nonet_c PRIVATE jobs.cpp)
  target_link_libraries(nonet_c PRIVATE nonet_jobs)
endif()

# Hidden visibility alone would still export the standard library's templates.
if(WIN32)
  set_target_properties(nonet_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
elseif(APPLE)
  target_link_options(nonet_c PRIVATE "LINKER:-exported_symbol,_nonet_*")
else()
  target_link_options(nonet_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/nonet.map")
endif()

# A project that has nonet as a dependency builds this only if it links with it.
if(NOT NONET_INSTALL)
  set_target_properties(nonet_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

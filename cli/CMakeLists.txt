file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(nonet_cli ${sources})
target_include_directories(nonet_cli PRIVATE .)
target_link_libraries(nonet_cli PRIVATE nonet_stream CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS NONET_VERSION="${PROJECT_VERSION}")
set_target_properties(nonet_cli PROPERTIES OUTPUT_NAME nonet
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
nonet_optimise_less(nonet_cli)
nonet_enable_warnings(nonet_cli)
nonet_compile_by_folder(nonet_cli)

# Windows gives a thread a stack of 1 MB, and the others 8.
if(MINGW)
  target_link_options(nonet_cli PRIVATE -static LINKER:--stack,8388608)
elseif(WIN32)
  target_link_options(nonet_cli PRIVATE LINKER:/STACK:8388608)
endif()

# Loading shared libraries would double the time that one puzzle takes.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT NONET_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static NONET_LINK_STATICALLY)
  if(NONET_LINK_STATICALLY)
    target_link_options(nonet_cli PRIVATE -static)
  endif()
endif()

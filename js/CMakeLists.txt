# The WebAssembly module. The preset `wasm` builds it, and js/build wraps it as the package.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(nonet_wasm ${sources})
target_link_libraries(nonet_wasm PRIVATE nonet_jobs)
set_target_properties(nonet_wasm PROPERTIES OUTPUT_NAME nonet.wasm)
nonet_enable_warnings(nonet_wasm)
nonet_compile_by_folder(nonet_wasm)

# With the stack first in memory, running out of it is a trap and not silent damage.
target_link_options(nonet_wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--compress-relocations)

# A page must download all this, so only the library is compiled for speed.
foreach(target nonet_jobs nonet_wasm)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_target_properties(nonet nonet_jobs PROPERTIES POSITION_INDEPENDENT_CODE OFF)

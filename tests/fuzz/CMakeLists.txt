# Only the parts of the library that reading needs, since instrumented code is slow to compile.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/grid/*.cpp
     ${PROJECT_SOURCE_DIR}/src/text/*.cpp ${PROJECT_SOURCE_DIR}/src/formats/read/*.cpp)

add_executable(reader_fuzzer reader_fuzzer.cpp ${sources})
target_include_directories(reader_fuzzer PRIVATE .. ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reader_fuzzer PRIVATE nlohmann_json::nlohmann_json nonet_compression nonet_utf8)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
nonet_enable_warnings(reader_fuzzer)

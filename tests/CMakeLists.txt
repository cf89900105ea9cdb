file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC nonet::nonet)
nonet_enable_warnings(test_support)
nonet_compile_by_folder(test_support)

# Builds FOLDER/*_test.cpp into the program FOLDER_test, linked with any further targets named.
function(nonet_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_test ${sources})
  target_link_libraries(${folder}_test PRIVATE test_support GTest::gtest_main ${ARGN})
  # Optimising the assertion macros takes far longer than running them.
  target_compile_options(${folder}_test PRIVATE -O1)
  nonet_enable_warnings(${folder}_test)
  nonet_compile_by_folder(${folder}_test)
  add_test(NAME ${folder} COMMAND ${folder}_test --gtest_brief=1)
endfunction()

# The checker of steps, and a program that runs it on a file of puzzles.
file(GLOB sources CONFIGURE_DEPENDS logic/proof/*.cpp)
add_library(test_proof STATIC ${sources})
target_link_libraries(test_proof PUBLIC test_support)
nonet_enable_warnings(test_proof)
nonet_compile_by_folder(test_proof)
add_executable(check_proofs logic/check_proofs.cpp)
target_link_libraries(check_proofs PRIVATE test_proof)
nonet_enable_warnings(check_proofs)

nonet_test_folder(grid)
nonet_test_folder(logic test_proof)
nonet_test_folder(search)
target_compile_definitions(search_test PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}")
nonet_test_folder(generate)
nonet_test_folder(variant)

# Programs that were written against the release.
add_executable(released_c released/program.c)
target_link_libraries(released_c PRIVATE nonet::c)
if(NONET_SANITIZE)
  # Only a C++ link brings the part of the sanitizers that the library needs.
  set_target_properties(released_c PROPERTIES LINKER_LANGUAGE CXX)
endif()
add_test(NAME released_c COMMAND released_c)
add_executable(released_cpp released/program.cpp)
target_link_libraries(released_cpp PRIVATE nonet::nonet)
add_test(NAME released_cpp COMMAND released_cpp)

if(NONET_BUILD_CLI)
  nonet_test_folder(c nonet::c)
  nonet_test_folder(stream nonet_stream)
  nonet_test_folder(teach nonet_jobs)
  nonet_test_folder(text nonet_jobs)

  # The command is tested from outside, as a user runs it.
  find_program(PYTEST NAMES pytest pytest-3 REQUIRED)
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py released/test_*.py)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "NONET=$<TARGET_FILE:nonet_cli>;LC_MESSAGES=C;PYTHONDONTWRITEBYTECODE=1;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli")
  endforeach()
endif()

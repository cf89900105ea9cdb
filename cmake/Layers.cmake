# A script that fails if a folder includes one that comes after it, or reaches the system when that
# is not its job. Usage, at the top of the project: cmake "-DFILES=A;B" -P cmake/Layers.cmake
cmake_minimum_required(VERSION 3.25)

set(folders grid text search logic generate variant formats teach os stream)
# The folder behind each public header that is not named after it.
set(behind_solve search)
set(behind_explain logic)
set(behind_hint logic)
set(behind_rate logic)
set(behind_equivalent generate)
# Headers of libraries and of the compiler, which look like the system's but are not.
set(portable "fmt/|nanobind/|nonet/|utf8|zlib|zstd|[a-z]*intrin|arm_neon|wasm_simd128|cpuid")
set(impure "filesystem|fstream|iostream|cstdio|csignal|thread|mutex|future|condition_variable")
list(FIND folders os os_rank)

foreach(file IN LISTS FILES)
  string(REGEX MATCH "^src/([a-z]+)/" ignored ${file})
  list(FIND folders "${CMAKE_MATCH_1}" rank)
  if(rank EQUAL -1)
    list(LENGTH folders rank)  # A front end.
  endif()
  file(STRINGS ${file} includes REGEX "^#include")
  foreach(include IN LISTS includes)
    set(used "")
    if(include MATCHES "\"([a-z]+)/" OR include MATCHES "<nonet/([a-z]+)")
      set(used ${CMAKE_MATCH_1} ${behind_${CMAKE_MATCH_1}})
      list(GET used -1 used)
    elseif(include MATCHES "<(${impure})>")
      set(used os)
    elseif(include MATCHES "\\.h>" AND NOT include MATCHES "<(${portable})" AND NOT rank EQUAL os_rank)
      message(SEND_ERROR "${file}: ${include}: only src/os/ includes a system header")
    endif()
    list(FIND folders "${used}" used_rank)
    if(used_rank GREATER rank)
      message(SEND_ERROR "${file}: ${include} belongs to src/${used}/, which comes after it")
    endif()
  endforeach()
endforeach()

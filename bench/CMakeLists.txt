add_executable(one_at_a_time EXCLUDE_FROM_ALL one_at_a_time.cpp)
target_include_directories(one_at_a_time PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(one_at_a_time PRIVATE nonet::nonet)
nonet_enable_warnings(one_at_a_time)

add_executable(hunt EXCLUDE_FROM_ALL hunt.cpp)
target_include_directories(hunt PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hunt PRIVATE nonet::nonet)
nonet_enable_warnings(hunt)

add_executable(hints EXCLUDE_FROM_ALL hints.cpp)
target_link_libraries(hints PRIVATE nonet::nonet)
nonet_enable_warnings(hints)

add_executable(reasoning EXCLUDE_FROM_ALL reasoning.cpp)
target_link_libraries(reasoning PRIVATE nonet_jobs)
nonet_enable_warnings(reasoning)

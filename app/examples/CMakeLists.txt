add_executable(example-game game.cpp)
set_target_properties(example-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
hitscope_product(example-game)
target_include_directories(example-game PRIVATE ${PROJECT_SOURCE_DIR}/app/recorders)

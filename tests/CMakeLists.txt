if(WIN32)
    add_compile_options(-O1) # They are built beside an optimised program, and need not take as long.
endif()

foreach(folder support base text llm manuscript checks files formats memory store story ask interview review rewrite workspace kills cli ui live bench fuzz)
    add_subdirectory(${folder})
endforeach()

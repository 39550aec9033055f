foreach(folder support base text llm manuscript checks files formats memory store story ask interview review rewrite workspace kills cli ui live bench fuzz)
    add_subdirectory(${folder})
endforeach()

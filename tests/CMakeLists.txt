foreach(folder support base text llm manuscript checks files store review workspace kills cli ui live bench)
    add_subdirectory(${folder})
endforeach()

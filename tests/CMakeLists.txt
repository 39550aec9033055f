foreach(folder support base text llm manuscript checks files memory store review workspace kills cli ui live bench)
    add_subdirectory(${folder})
endforeach()

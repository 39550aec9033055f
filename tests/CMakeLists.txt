foreach(folder support base text llm manuscript checks review live bench)
    add_subdirectory(${folder})
endforeach()

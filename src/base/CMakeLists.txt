stet_add_module(Base
    SOURCES
        backgroundjob.h
        chainedjob.h
        clock.cpp clock.h
        job.h
        json.h
        names.h
        once.h
        resource.cpp resource.h
        result.cpp result.h
        resultcache.cpp resultcache.h
        retryjob.h
        searchindex.h
        serialworker.cpp serialworker.h
        sharedfolder.h
        signaljob.h
        tr.cpp tr.h
    PUBLIC Qt6::Core Qt6::Concurrent tl::expected nlohmann_json::nlohmann_json
    PRIVATE stet_resources
    PCH core
)
target_compile_definitions(stet_base PUBLIC STET_VERSION="${PROJECT_VERSION}")

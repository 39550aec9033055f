stet_add_module(Llm
    SOURCES
        access.cpp access.h
        callaccount.cpp callaccount.h
        callqueue.cpp callqueue.h
        callrecord.h
        catalogue.cpp catalogue.h
        chatjob.cpp chatjob.h
        embedjob.cpp embedjob.h
        endpoint.cpp endpoint.h
        fault.cpp fault.h
        listedmodel.h
        listjob.cpp listjob.h
        modelclient.cpp modelclient.h
        modeltext.cpp modeltext.h
        provider.cpp provider.h
        pulljob.cpp pulljob.h
        replyfilter.cpp replyfilter.h
        replyjob.cpp replyjob.h
        replyreader.cpp replyreader.h
        request.cpp request.h
        sendpreview.cpp sendpreview.h
        tools.h
        http/eventreader.cpp http/eventreader.h
        http/httpjob.cpp http/httpjob.h
        http/transport.cpp http/transport.h
        json/jsonscanner.cpp json/jsonscanner.h
        json/jsonschema.cpp json/jsonschema.h
        json/jsonvalues.cpp json/jsonvalues.h
        json/schemas.cpp json/schemas.h
        providers/adapter.cpp providers/adapter.h
        providers/anthropicadapter.cpp
        providers/ollamaadapter.cpp
        providers/openaiadapter.cpp
    PUBLIC Stet::Base
    PRIVATE Stet::Text Qt6::Network valijson::valijson
    PCH json
)

stet_add_module(Llm
    SOURCES
        access.cpp access.h
        adapter.cpp adapter.h
        anthropicadapter.cpp
        boundedformat.h
        callaccount.cpp callaccount.h
        callqueue.cpp callqueue.h
        callrecord.h
        catalogue.cpp catalogue.h
        chatjob.cpp chatjob.h
        embedjob.cpp embedjob.h
        endpoint.cpp endpoint.h
        eventreader.cpp eventreader.h
        fault.cpp fault.h
        httpjob.cpp httpjob.h
        json.cpp json.h
        jsonscanner.cpp jsonscanner.h
        jsonschema.cpp jsonschema.h
        listedmodel.h
        listjob.cpp listjob.h
        modelclient.cpp modelclient.h
        modeltext.cpp modeltext.h
        ollamaadapter.cpp
        openaiadapter.cpp
        provider.cpp provider.h
        pulljob.cpp pulljob.h
        replyfilter.cpp replyfilter.h
        replyjob.cpp replyjob.h
        replyreader.cpp replyreader.h
        request.cpp request.h
        sendpreview.cpp sendpreview.h
        tools.h
        transport.cpp transport.h
    PUBLIC Stet::Base
    PRIVATE Stet::Text Qt6::Network valijson::valijson
    PCH core
)

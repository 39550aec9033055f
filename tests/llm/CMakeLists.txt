stet_add_tests(NAMES provider streams LINK Stet::Llm PCH core)
stet_add_tests(NAMES modelclient LINK Stet::TestServers PCH core)

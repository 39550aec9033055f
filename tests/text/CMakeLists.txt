stet_add_tests(NAMES anchor edit gist sentences smallestedit words LINK Stet::Text PCH core)

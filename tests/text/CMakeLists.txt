stet_add_tests(NAMES anchor edit sentences smallestedit words LINK Stet::Text PCH core)

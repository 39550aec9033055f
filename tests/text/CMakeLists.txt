stet_add_tests(NAMES anchor contentwords edit sentences smallestedit words LINK Stet::Text PCH core)

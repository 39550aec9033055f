stet_add_tests(NAMES accepting anchor contentwords edit sentences smallestedit words LINK Stet::Text PCH core)

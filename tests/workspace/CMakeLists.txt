stet_add_tests(NAMES activity advisors books decisions document documentfile exchange interviewer keys merging moves persistence proofing rewriter LINK Stet::TestFixtures PCH widgets)

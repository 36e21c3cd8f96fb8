// cmocka, with the headers that it needs first, and assertions for doubles.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Inclusive, and fails on NaN.
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        const double actual_ = (value), low_ = (low), high_ = (high);                              \
        if (!(actual_ >= low_ && actual_ <= high_))                                                \
            fail_msg("%s is %.9g, outside %.9g to %.9g", #value, actual_, low_, high_);            \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

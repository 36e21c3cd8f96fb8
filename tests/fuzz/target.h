// What the targets share. A target aborts if a reader breaks its contract.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Each target defines this, for libFuzzer or replay.c to call. It returns 0.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void check_text(const char *text)
{
    g_assert_nonnull(text);
    g_assert_true(g_utf8_validate(text, -1, NULL));
}

// One line for the player, which names the file and holds nothing that a terminal would obey.
static inline void check_message(const char *message, const char *file_name)
{
    check_text(message);
    g_assert_nonnull(strstr(message, file_name));
    for (const char *at = message; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            g_error("a control character is in: %s", g_strescape(message, NULL));
}

static inline void check_refusal(const GError *error, const char *file_name)
{
    g_assert_nonnull(error);
    check_message(error->message, file_name);
}

static inline void check_same_text(GBytes *first, GBytes *second)
{
    g_autofree char *a = g_strndup(g_bytes_get_data(first, NULL), g_bytes_get_size(first));
    g_autofree char *b = g_strndup(g_bytes_get_data(second, NULL), g_bytes_get_size(second));
    g_assert_cmpstr(a, ==, b);
}

// A home folder that is empty at the start of each test. GLib reads the variables only once, so
// every test in a program gets the same path.
#pragma once

#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "store/file.h"
#include "testing.h"

#define home_test(name) cmocka_unit_test_setup_teardown(name, make_home, remove_home)

static inline int make_home(__attribute__((unused)) void **state)
{
    static char *home;
    if (!home) {
        home = g_dir_make_tmp("warren-XXXXXX", NULL);
        g_setenv("HOME", home, true);
        g_unsetenv("XDG_CONFIG_HOME");
        g_unsetenv("XDG_DATA_HOME");
    }
    return g_mkdir_with_parents(home, 0700);
}

static inline int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                               __attribute__((unused)) int kind,
                               __attribute__((unused)) struct FTW *place)
{
    return remove(path);
}

static inline int remove_home(__attribute__((unused)) void **state)
{
    return nftw(g_get_home_dir(), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static inline void put_text(const char *path, const char *text)
{
    assert_true(file_make_folder(path, NULL));
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static inline char *text_of(const char *path)
{
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static inline void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = text_of(path);
    assert_string_equal(text, expected);
}

// Frees the text.
static inline void assert_mentions(char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text ? text : "");
    g_free(text);
}

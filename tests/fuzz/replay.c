// Stands in for libFuzzer under any compiler: each file of a folder is one test of the target.
#include "target.h"
#include "testing.h"

static void try_file(void **path)
{
    g_autofree char *contents = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(*path, &contents, &size, NULL));
    assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)contents, size), 0);
}

int main(int count, char **arguments)
{
    g_assert_cmpint(count, ==, 2);
    g_autoptr(GDir) folder = g_dir_open(arguments[1], 0, NULL);
    g_assert_nonnull(folder);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) tests = g_array_new(false, false, sizeof(struct CMUnitTest));
    for (const char *name; (name = g_dir_read_name(folder));) {
        char *path = g_build_filename(arguments[1], name, NULL);
        struct CMUnitTest test = {strrchr(path, '/') + 1, try_file, .initial_state = path};
        g_ptr_array_add(paths, path);
        g_array_append_val(tests, test);
    }
    return _cmocka_run_group_tests("inputs", (void *)tests->data, tests->len, NULL, NULL);
}

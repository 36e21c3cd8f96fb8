// For the readers that find their own file among the player's.
#pragma once

#include "../store/scratch.h"
#include "store/folders.h"

// Makes a home folder that holds nothing else. `remove_home` ends it.
static inline void make_home_with(const char *name, const uint8_t *data, size_t size)
{
    make_home(NULL);
    g_autofree char *path = data_path(name);
    g_assert_true(file_make_folder(path, NULL));
    g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

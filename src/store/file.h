// Reading whole files, and writing them atomically.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define FILE_MAX_MIB 16

// "-" is standard input. Refuses more than FILE_MAX_MIB, so that an endless stream is an error.
GBytes *file_read(const char *path, GError **error);

// The same with another limit.
GBytes *file_read_up_to(const char *path, int max_mib, GError **error);

// Of the contents, to tell later whether they have changed. NULL unless it is a plain file that can
// be read. The caller frees it.
char *file_checksum(const char *path);

// Whether it is a plain file that is marked read-only, or that this user may not write.
bool file_is_read_only(const char *path);

// Leaves either the old contents or the new, never a mixture. A private file stays private, a
// symbolic link stays a link, and a device or a pipe is written in place. A read-only file is
// refused, with a message that suggests another name.
bool file_write(const char *path, GBytes *contents, GError **error);

// The same under an `unused_path`, which no other running game can take meanwhile. It makes the
// folder. The caller frees `path`, even after a failure.
bool file_write_unused(const char *stem, const char *ending, GBytes *contents, char **path,
                       GError **error);

// For a file that another program is to write. Makes an empty `partial` one, which is to be renamed
// to `target` when whole. That gives the same guarantees as `file_write`. The caller frees both
// names.
bool file_make_partial(const char *path, char **partial, char **target, GError **error);

// Makes the folder that is to hold a file, and those above it.
bool file_make_folder(const char *path, GError **error);

// Why a file failed, as a sentence to show in the game. The caller frees it.
char *file_notice(const char *path, const GError *error);

// Case does not matter.
bool file_has_extension(const char *path, const char *ending);

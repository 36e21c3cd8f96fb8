// From the bytes of a user's file to text, and from text to lines.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

// Takes UTF-8, or UTF-16 with a byte order mark, and drops such marks. Bytes that are not UTF-8
// pass, so that an old editor's comments survive; control characters do not. The caller frees the
// text. The message names the cause, but no file.
char *text_decode(GBytes *contents, GError **error);

// Cuts the first line off `rest`, in place, and returns it without its LF, CRLF or CR. NULL once
// nothing is left.
char *text_take_line(char **rest);

// Whether it is one of some words, which bars separate: "yes|true|1".
bool text_is_one_of(const char *text, const char *words);

// For a message that quotes a user's file: one line of valid UTF-8, with no control characters. The
// caller frees it.
char *text_sanitise(const char *bytes);

// Removes, in place, the controls that embed, override or isolate a direction. One that is left
// open would turn round whatever follows on the line.
void text_remove_direction_controls(char *text);

// What to put after a user's text within a line, so that numbers which follow stay to its right: a
// left-to-right mark if it has Hebrew, Arabic or the like, and otherwise nothing.
const char *text_direction_guard(const char *text);

// The one lasting copy of a text, from any thread. GLib's own pool leaks a table each time that it
// grows, and the lands' names are without number.
const char *text_intern(const char *text);

// The ending of a regular noun that follows a count: "%d medal%s".
static inline const char *text_plural(ptrdiff_t count)
{
    return count == 1 ? "" : "s";
}

// A user's gamecontrollerdb.txt, made fit for GLFW. That reports success whatever it is given, and
// passes over an indented line, a line with a byte-order mark, or a control after a space.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Adds each good line to `clean`, in the one form that GLFW reads. The error starts with
// "line N: " and describes the first bad one, unless the whole is not text.
bool pad_mappings_clean(const char *text, GString *clean, GError **error);

// The text of a key file. It is kept line by line, because GKeyFile refuses a whole file for one
// bad line or a ; comment, and a save must leave alone what it does not understand.
//
// Sections and keys match in any case, and a space or a hyphen in them matches an underscore.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define INI_MAX_WARNINGS 8

typedef struct {
    char *text;
    int number;    // from 1; 0 if it was added since parsing
    char *section; // that it opens or lies in; "" above the first
    char *key;     // NULL unless the line is an entry
    char *value;   // without outer spaces, quotes and any comment
} IniLine;

typedef struct {
    char *name; // for warnings
    GPtrArray *lines;
    GHashTable *entries; // from section and key to IniLine
    const char *newline;
    GQueue warnings; // sentences for the player
} Ini;

Ini *ini_new(const char *name);
void ini_free(Ini *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ini, ini_free)

// UTF-8, or UTF-16 with a byte order mark. A line that cannot be parsed is kept, with a warning.
// NULL if the contents are not a key file at all.
Ini *ini_parse(const char *name, GBytes *contents);

// Always UTF-8, with the line endings that it came with.
GBytes *ini_format(const Ini *ini);

// The last line that gives this key, or NULL.
const IniLine *ini_find(const Ini *ini, const char *section, const char *key);

// Changes only the value in an existing line, or adds a line to the section. Nothing is escaped, so
// put a player's text through g_uri_escape_string.
void ini_set(Ini *ini, const char *section, const char *key, const char *value);

// Adds a comment to the end of a section, which is made if need be.
void ini_comment(Ini *ini, const char *section, const char *comment);

// Adds a warning that names the file and the line. Past INI_MAX_WARNINGS, one stands for the rest.
void ini_warn(Ini *ini, const IniLine *line, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Valid UTF-8 in lower case, without outer spaces of any width. The caller frees it.
char *ini_fold(const char *text);

// A key file on the disk. A save is never a copy of what was loaded: it takes a lock, reads the
// file afresh and replays the edits, so that another running game or a text editor loses nothing.
#pragma once

#include "store/ini.h"
#include "store/saver.h"

// Where each file gives its format's version.
#define INI_VERSION_SECTION "warren"
#define INI_VERSION_KEY "version"

typedef struct IniFile IniFile;

// Runs on the saver's thread, and again at each later save until one succeeds.
typedef void IniEdit(Ini *ini, const void *data);

// A save raises the file's version to this one. A file of a later version is never written.
IniFile *ini_file_new(const char *path, int version, Saver *saver);

// Tries once more to save any edits that failed, and waits for the saver.
void ini_file_free(IniFile *file);

// Never fails. If the file is missing or cannot be read, the result is empty. A damaged file is set
// aside under a new name. Either fault leaves a warning in the result.
Ini *ini_file_load(const IniFile *file);

// Whether what was loaded comes from a later version of the game.
bool ini_file_is_newer(const IniFile *file, const Ini *ini);

// Saves an edit in the background, with a copy of its data. A file that cannot be read or set aside
// is never overwritten. A run of failures gives one notice.
void ini_file_edit(IniFile *file, IniEdit *edit, const void *data, size_t size);

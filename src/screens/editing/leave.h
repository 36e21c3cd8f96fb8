// Leaving a level without losing work. If any screen has unsaved changes, the player first chooses
// to save them, discard them or stay. While that question is open, further requests are dropped.
#pragma once

#include "screens/shell/shell.h"

// `then` replaces the level. It runs after any save, so that it reads what was saved. `data` may be
// NULL, and is freed with g_free whatever the answer.
void leave_level(Shell *shell, void (*then)(Shell *shell, void *data), void *data);

// Sets `wants_to_quit`.
void leave_to_quit(Shell *shell);

// The same, before `then` puts something else in an editor.
void leave_document(Screen *editor, void (*then)(Screen *editor, void *data), void *data);

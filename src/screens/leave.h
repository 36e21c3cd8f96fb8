// Leaving a level without losing work. If any screen has unsaved changes, the player first chooses
// to save them, discard them or stay. While that question is open, further requests are dropped.
#pragma once

#include "screens/shell.h"

// Replaces every screen with a level, and one over it unless that is NULL. Takes over both.
void leave_for(Shell *shell, Screen *level, Screen *over);

// Sets `wants_to_quit`.
void leave_to_quit(Shell *shell);

// The same question about one editor, before `then` puts something else in it. `data` may be NULL,
// and is freed with g_free whatever the answer.
void leave_document(Screen *editor, void (*then)(Screen *editor, void *data), void *data);

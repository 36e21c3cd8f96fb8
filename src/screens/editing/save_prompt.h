// The prompt that guards unsaved work. If any screen has unsaved changes, the player first chooses
// to save them, discard them or stay. While it is open, further requests are dropped.
#pragma once

#include "screens/shell/shell.h"

// `then` replaces the level. It runs after any save, so that it reads what was saved. `data` may be
// NULL, and is freed with g_free whatever the answer.
void save_prompt_before_leaving(Shell *shell, void (*then)(Shell *shell, void *data), void *data);

// The same, before setting `wants_to_quit`.
void save_prompt_before_quitting(Shell *shell);

// The same, for one editor, before `then` replaces its document.
void save_prompt_before_replacing(Screen *editor, void (*then)(Screen *editor, void *data),
                                  void *data);

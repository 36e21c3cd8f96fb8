// An editor's hotkeys go by what a key prints, where the game's actions go by position.
#pragma once

#include "input/input.h"

// Copies the input, with its keys renamed so that KEY_Z is the one that prints Z. Labels and
// bindings are renamed to match. Every key gets exactly one name, so no press has two meanings.
//
// A character that the layout lacks keeps its place on a US keyboard, or takes a spare key if that
// place is taken. 0 to 3 always keep theirs. No hotkey gets a key that is bound to a general action
// or to one of `commands`, which ends with ACTION_COUNT or is NULL.
void hotkeys_translate(Input *translated, const Input *input, const Action *commands);

// For help, such as "[  ]": each word that is one key becomes what that key prints in a translated
// input. The caller frees the text.
char *hotkeys_label(const Input *translated, const char *us_label);

// The screens that lie over a level.
#pragma once

#include "screens/shell.h"

Screen *pause_menu_new(void);
Screen *city_page_new(void);
Screen *race_page_new(Shell *shell);
Screen *accident_page_new(void);
Screen *settings_page_new(void);
Screen *controls_page_new(void);

// The keys of the level, as they are bound.
Screen *help_screen_new(void);

// Starts from the level's own camera.
Screen *photo_screen_new(Shell *shell);

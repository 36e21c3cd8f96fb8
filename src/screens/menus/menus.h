// The menus that lie over a level, as entries for the table of screens.
#pragma once

#include "screens/shell/shell.h"

void pause_menu_open(Shell *shell, const ScreenArgs *args);
void city_page_open(Shell *shell, const ScreenArgs *args);
void race_page_open(Shell *shell, const ScreenArgs *args);
void garage_page_open(Shell *shell, const ScreenArgs *args);
void logbook_page_open(Shell *shell, const ScreenArgs *args);
void accident_page_open(Shell *shell, const ScreenArgs *args);
void settings_page_open(Shell *shell, const ScreenArgs *args);
void controls_page_open(Shell *shell, const ScreenArgs *args);
void joystick_setup_open(Shell *shell, const ScreenArgs *args);

// Lists the keys of the level, as they are bound.
void help_screen_open(Shell *shell, const ScreenArgs *args);

// Starts from the level's own camera.
void photo_screen_open(Shell *shell, const ScreenArgs *args);

// Shows the level's last big crash or jump again, or else its last seconds.
void instant_replay_open(Shell *shell, const ScreenArgs *args);

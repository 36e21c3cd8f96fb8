#include "screens/screen_table.h"

#include "screens/challenge/challenge_dialogs.h"
#include "screens/challenge/challenge_opening.h"
#include "screens/city/town_loader.h"
#include "screens/menus/menus.h"
#include "screens/race/race_screen.h"
#include "screens/studio/studio_screen.h"
#include "screens/track/track_editor.h"

ScreenOpener *const SCREEN_TABLE[SCREEN_COUNT] = {
    [SCREEN_PAUSE_MENU] = pause_menu_open,
    [SCREEN_CITY_PAGE] = city_page_open,
    [SCREEN_RACE_PAGE] = race_page_open,
    [SCREEN_ACCIDENT_PAGE] = accident_page_open,
    [SCREEN_SETTINGS_PAGE] = settings_page_open,
    [SCREEN_CONTROLS_PAGE] = controls_page_open,
    [SCREEN_JOYSTICK_SETUP] = joystick_setup_open,
    [SCREEN_HELP] = help_screen_open,
    [SCREEN_PHOTO] = photo_screen_open,
    [SCREEN_GARAGE] = garage_page_open,
    [SCREEN_INSTANT_REPLAY] = instant_replay_open,
    [SCREEN_LOGBOOK] = logbook_page_open,
    [SCREEN_CHALLENGE_CHOICE] = challenge_choice_open,
    [SCREEN_CHALLENGE_SAVING] = challenge_saving_open,
    [SCREEN_CITY] = town_loader_open_seed,
    [SCREEN_REAL_TOWN] = town_loader_open_file,
    [SCREEN_TRACK_EDITOR] = track_editor_open,
    [SCREEN_STUDIO] = studio_screen_open,
    [SCREEN_VENUE] = town_loader_open_venue,
    [SCREEN_CHALLENGE] = challenge_open,
    [SCREEN_RACE] = race_screen_open,
    [SCREEN_REPLAY] = studio_replay_open,
};

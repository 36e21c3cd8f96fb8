// The vehicles and paints that medals unlock.
#pragma once

#include "profile/logbook.h"
#include "profile/settings.h"

typedef struct {
    int medals;
    Setting setting;  // SETTING_VEHICLE or SETTING_PAINT
    const char *name; // of its value
} Unlock;

// How many more medals a value of one of those settings takes; 0 if the player may use it.
int unlock_shortfall(const Logbook *logbook, Setting setting, int value);

// The first that is still locked, or NULL.
const Unlock *unlock_next(const Logbook *logbook);

// "Van in 3 more medals", or that nothing is left. The caller frees it.
char *unlocks_outlook(const Logbook *logbook);

// The titles of all that has come since the player had so many medals, or NULL if nothing has. The
// caller frees it.
char *unlocks_since(const Logbook *logbook, int medals);

// Grants the vehicle and the paint that stored settings name, so that nobody loses either.
void unlocks_keep_chosen(Logbook *logbook, const Settings *settings);

// Keeps the Logbook's entry for the world that is being driven in. A world counts as visited only
// once the car has gone some way, so that merely starting the game leaves the last drive on offer.
#pragma once

#include "city/city.h"
#include "screens/shell/shell.h"

// `(DriveLog){0}` has gone nowhere yet.
typedef struct {
    double driven;           // metres
    double noted, portrayed; // what that was at the last entry, and the last call for a picture
    double since_noted;      // seconds
} DriveLog;

// `level` is the city's screen, and `path` the file of a real town.
void drive_log_step(DriveLog *log, Screen *level, const City *city, const char *path);

// Notes where the drive has ended, and makes it the one that the menu offers to continue.
void drive_log_end(const DriveLog *log, const Screen *level, const City *city, const char *path);

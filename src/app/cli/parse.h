// Parsers for the values in options and scripts. No locale is consulted.
// Each error says what is wrong with the text, and leaves it to the caller to say where it was.
#pragma once

#include <glib.h>

#include "core/geometry.h"
#include "core/geometry/lon_lat.h"
#include "draw/quality.h"
#include "input/event.h"

// Decimal notation only: no "nan", "inf" or "0x10".
bool parse_number(const char *text, double *number, GError **error);

bool parse_count(const char *text, int least, int most, int *count, GError **error);

// Gives the index of the text among `names`, which is NULL-terminated. Case does not matter.
bool parse_choice(const char *text, const char *const *names, int *choice, GError **error);

// "1280x720".
bool parse_size(const char *text, Size *size, GError **error);

// "HH:MM", to hours from 0 up to 24.
bool parse_hour(const char *text, double *hour, GError **error);

// "X,Z" or "X,Z,HEADING", in metres and degrees.
bool parse_pose(const char *text, Pose *pose, bool *has_heading, GError **error);

// "LAT,LON" or "LAT,LON,HEADING", all in degrees.
bool parse_place(const char *text, LonLat *place, double *heading, bool *has_heading,
                 GError **error);

bool parse_quality(const char *text, Quality *quality, GError **error);

// Refuses a name that promises some format other than PNG.
bool check_picture_name(const char *path, GError **error);

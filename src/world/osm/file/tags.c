#include "world/osm/file/tags.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define FOOT 0.3048 // metres
#define INCH 0.0254
#define MAX_NUMBER 1e6 // nothing in a town is measured in more

typedef struct {
    const char *name; // the last of a table has none
    double factor;
} Unit;

static const Unit NO_UNITS[] = {{"", 1}, {NULL}};

static const Unit LENGTHS[] = {
    {"", 1},       {"m", 1},     {"meter", 1}, {"meters", 1},  {"metre", 1},
    {"metres", 1}, {"м", 1},     {"cm", 0.01}, {"km", 1000},   {"ft", FOOT},
    {"'", FOOT},   {"′", FOOT},  {"’", FOOT},  {"foot", FOOT}, {"feet", FOOT},
    {"in", INCH},  {"\"", INCH}, {"″", INCH},  {"''", INCH},   {NULL},
};

static const Unit SPEEDS[] = {
    {"", 1 / 3.6},    {"km/h", 1 / 3.6},        {"kmh", 1 / 3.6}, {"kph", 1 / 3.6},
    {"mph", 0.44704}, {"knots", 1852 / 3600.0}, {NULL},
};

const char *osm_tag(OsmTags tags, const char *key)
{
    for (int i = 0; i < tags.count; i++)
        if (tags.items[i].key[0] == key[0] && strcmp(tags.items[i].key, key) == 0)
            return tags.items[i].value;
    return NULL;
}

bool osm_tag_is(OsmTags tags, const char *key, const char *values)
{
    const char *value = osm_tag(tags, key);
    if (!value)
        return false;
    for (;; values++) {
        size_t length = strcspn(values, "|");
        if (strncmp(value, values, length) == 0 && !value[length])
            return true;
        values += length;
        if (!*values)
            return false;
    }
}

// Digits, with a point or a comma before any decimals. NAN if there are none.
static double take_decimal(const char **text)
{
    const char *at = *text;
    double digits = 0, divisor = 1;
    for (; g_ascii_isdigit(*at); at++)
        digits = digits * 10 + (*at - '0');
    if ((*at == '.' || *at == ',') && g_ascii_isdigit(at[1]))
        for (at++; g_ascii_isdigit(*at); at++) {
            digits = digits * 10 + (*at - '0');
            divisor *= 10;
        }
    double number = at > *text ? digits / divisor : NAN;
    *text = at;
    return number;
}

// The factor of the unit that follows a number, or NAN if it is not in the table.
static double take_unit(const char **text, const Unit *units)
{
    const char *name = *text + strspn(*text, " ");
    size_t length = strcspn(name, "0123456789 ;|,.-+(");
    *text = name + length + strspn(name + length, " ");
    for (; units->name; units++)
        if (strlen(units->name) == length && g_ascii_strncasecmp(name, units->name, length) == 0)
            return units->factor;
    return NAN;
}

static double parse_quantity(const char *text, const Unit *units)
{
    if (!text)
        return NAN;
    text += strspn(text, " ~+");
    bool negative = *text == '-';
    text += negative;
    double number = take_decimal(&text), factor = take_unit(&text, units);
    number *= factor;
    if (factor == FOOT && g_ascii_isdigit(*text))
        number += take_decimal(&text) * INCH;
    if (!(number <= MAX_NUMBER))
        return NAN;
    return negative ? -number : number;
}

double osm_tag_number(OsmTags tags, const char *key)
{
    return parse_quantity(osm_tag(tags, key), NO_UNITS);
}

double osm_tag_metres(OsmTags tags, const char *key)
{
    double metres = parse_quantity(osm_tag(tags, key), LENGTHS);
    return metres >= 0 ? metres : NAN;
}

double osm_tag_speed(OsmTags tags, const char *key)
{
    double speed = parse_quantity(osm_tag(tags, key), SPEEDS);
    return speed > 0 ? speed : NAN;
}

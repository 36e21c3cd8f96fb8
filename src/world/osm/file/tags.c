#include "world/osm/file/tags.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "core/length_unit.h"
#include "core/text.h"

#define MAX_NUMBER 1e6       // nothing in a town is measured in more
#define HOUR 3600.0          // seconds
#define NAUTICAL_MILE 1852.0 // metres

// What to multiply by for the unit after a number, which may be empty. 0 if it is unknown.
typedef double UnitSize(const char *spelling);

static double no_unit(const char *spelling)
{
    return *spelling ? 0 : 1;
}

static double length_unit(const char *spelling)
{
    return *spelling ? length_unit_size(spelling) : 1;
}

static double speed_unit(const char *spelling)
{
    if (!*spelling || text_is_one_of(spelling, "km/h|kmh|kph"))
        return 1000 / HOUR;
    if (g_str_equal(spelling, "mph"))
        return METRES_PER_MILE / HOUR;
    return g_str_equal(spelling, "knots") ? NAUTICAL_MILE / HOUR : 0;
}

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
    return value && text_is_one_of(value, values);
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

// The size of the unit that follows a number, or NAN if it is unknown.
static double take_unit(const char **text, UnitSize *size_of)
{
    const char *start = *text + strspn(*text, " ");
    size_t length = strcspn(start, "0123456789 ;|,.-+(");
    *text = start + length + strspn(start + length, " ");
    g_autofree char *spelling = g_ascii_strdown(start, (gssize)length);
    double size = size_of(spelling);
    return size > 0 ? size : NAN;
}

static double parse_quantity(const char *text, UnitSize *size_of)
{
    if (!text)
        return NAN;
    text += strspn(text, " ~+");
    bool negative = *text == '-';
    text += negative;
    double number = take_decimal(&text), factor = take_unit(&text, size_of);
    number *= factor;
    if (factor == METRES_PER_FOOT && g_ascii_isdigit(*text))
        number += take_decimal(&text) * METRES_PER_INCH;
    if (!(number <= MAX_NUMBER))
        return NAN;
    return negative ? -number : number;
}

double osm_tag_number(OsmTags tags, const char *key)
{
    return parse_quantity(osm_tag(tags, key), no_unit);
}

double osm_tag_metres(OsmTags tags, const char *key)
{
    double metres = parse_quantity(osm_tag(tags, key), length_unit);
    return metres >= 0 ? metres : NAN;
}

double osm_tag_speed(OsmTags tags, const char *key)
{
    double speed = parse_quantity(osm_tag(tags, key), speed_unit);
    return speed > 0 ? speed : NAN;
}

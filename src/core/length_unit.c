#include "core/length_unit.h"

#include "core/text.h"

const LengthUnit LENGTH_UNITS[] = {
    {"metres", 1, "m|mtr|mtrs|metre|metres|meter|meters|м"},
    {"yards", 0.9144, "yd|yds|yard|yards"},
    {"feet", METRES_PER_FOOT, "ft|foot|feet|'|′|’"},
    {"tenths of a metre", 0.1, "dm|decimetre|decimetres|decimeter|decimeters"},
    {"inches", METRES_PER_INCH, "in|inch|inches|\"|″|''"},
    {"centimetres", 0.01, "cm|centimetre|centimetres|centimeter|centimeters"},
    {"millimetres", 0.001, "mm|millimetre|millimetres|millimeter|millimeters"},
    {"kilometres", 1000, "km|kilometre|kilometres|kilometer|kilometers"},
    {"miles", METRES_PER_MILE, "mi|mile|miles"},
    {0},
};

double length_unit_size(const char *spelling)
{
    g_autofree char *lower = g_ascii_strdown(spelling, -1);
    for (const LengthUnit *unit = LENGTH_UNITS; unit->name; unit++)
        if (text_is_one_of(lower, unit->spellings))
            return unit->size;
    return 0;
}

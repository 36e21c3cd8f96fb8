#include "profile/unlocks.h"

#include <assert.h>

#include "core/text.h"
#include "vehicle/paints.h"
#include "vehicle/vehicles.h"

// In rising order. A home town yields about 40 medals in an hour: see docs/playing.md.
static const Unlock UNLOCKS[] = {
    {1, SETTING_VEHICLE, "rally"}, {3, SETTING_PAINT, "red"},       {6, SETTING_PAINT, "blue"},
    {9, SETTING_PAINT, "white"},   {12, SETTING_PAINT, "yellow"},   {15, SETTING_VEHICLE, "van"},
    {19, SETTING_PAINT, "orange"}, {23, SETTING_PAINT, "green"},    {27, SETTING_PAINT, "grey"},
    {31, SETTING_PAINT, "navy"},   {35, SETTING_VEHICLE, "muscle"}, {40, SETTING_PAINT, "maroon"},
    {45, SETTING_PAINT, "teal"},   {50, SETTING_PAINT, "beige"},    {55, SETTING_PAINT, "lime"},
    {60, SETTING_PAINT, "purple"}, {65, SETTING_PAINT, "pink"},     {70, SETTING_PAINT, "black"},
    {75, SETTING_VEHICLE, "bus"},
};

static const Unlock *const END = UNLOCKS + G_N_ELEMENTS(UNLOCKS);

static int shortfall(const Logbook *logbook, const Unlock *unlock)
{
    return logbook_has_grant(logbook, unlock->name)
               ? 0
               : MAX(0, unlock->medals - logbook_medals(logbook));
}

int unlock_shortfall(const Logbook *logbook, Setting setting, int value)
{
    for (const Unlock *unlock = UNLOCKS; unlock < END; unlock++)
        if (unlock->setting == setting && g_str_equal(unlock->name, SETTINGS[setting].names[value]))
            return shortfall(logbook, unlock);
    return 0;
}

const Unlock *unlock_next(const Logbook *logbook)
{
    for (const Unlock *unlock = UNLOCKS; unlock < END; unlock++)
        if (shortfall(logbook, unlock) > 0)
            return unlock;
    return NULL;
}

// "Rally car" or "Red paint".
static char *unlock_title(const Unlock *unlock)
{
    const SettingSpec *spec = &SETTINGS[unlock->setting];
    int value = 0;
    while (value < spec->max && !g_str_equal(spec->names[value], unlock->name))
        value++;
    assert(g_str_equal(spec->names[value], unlock->name));
    return unlock->setting == SETTING_VEHICLE ? g_strdup(VEHICLES[GARAGE[value]].title)
                                              : g_strconcat(PAINT_TITLES[value], " paint", NULL);
}

char *unlocks_outlook(const Logbook *logbook)
{
    const Unlock *next = unlock_next(logbook);
    if (!next)
        return g_strdup("Everything is unlocked");
    g_autofree char *title = unlock_title(next);
    int more = shortfall(logbook, next);
    return g_strdup_printf("%s in %d more medal%s", title, more, text_plural(more));
}

char *unlocks_since(const Logbook *logbook, int medals)
{
    GString *titles = g_string_new(NULL);
    for (const Unlock *unlock = UNLOCKS; unlock < END; unlock++) {
        if (unlock->medals <= medals || unlock->medals > logbook_medals(logbook) ||
            logbook_has_grant(logbook, unlock->name))
            continue;
        g_autofree char *title = unlock_title(unlock);
        g_string_append_printf(titles, "%s%s", titles->len ? ", " : "", title);
    }
    return g_string_free(titles, titles->len == 0);
}

void unlocks_keep_chosen(Logbook *logbook, const Settings *settings)
{
    for (Setting setting = SETTING_VEHICLE; setting <= SETTING_PAINT; setting++)
        if (unlock_shortfall(logbook, setting, settings->values[setting]) > 0)
            logbook_grant(logbook, SETTINGS[setting].names[settings->values[setting]]);
}

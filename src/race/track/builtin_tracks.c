#include "race/track/builtin_tracks.h"

#include "core/asset.h"
#include "race/track/track_xml.h"

const BuiltinTrack BUILTIN_TRACKS[] = {
    {.name = "kidney", .blurb = "Wide and flowing, with one bend the other way"},
    {.name = "eight", .blurb = "Two loops and a crossroads: look both ways"},
    {.name = "speedway", .blurb = "A flat-out triangle with room for three abreast"},
    {.name = "harbour", .blurb = "Narrow streets, square corners and a chicane"},
    {.name = "serpent", .blurb = "Esses and switchbacks that never let the wheel rest"},
    {.name = "grand-prix", .blurb = "Long straights, hard braking and every kind of corner"},
};

const int BUILTIN_TRACK_COUNT = G_N_ELEMENTS(BUILTIN_TRACKS);

bool builtin_track_load(const char *name, Track *track)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        if (g_ascii_strcasecmp(name, BUILTIN_TRACKS[i].name) != 0)
            continue;
        g_autofree char *path = g_strdup_printf("levels/tracks/%s.xml", BUILTIN_TRACKS[i].name);
        const Asset *asset = asset_find(path);
        g_autoptr(GBytes) bytes = g_bytes_new_static(asset->bytes, asset->size);
        return track_from_xml(track, path, bytes, NULL);
    }
    return false;
}

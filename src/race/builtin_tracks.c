#include "race/builtin_tracks.h"

#include "core/asset.h"
#include "race/track_xml.h"

const BuiltinTrack BUILTIN_TRACKS[] = {
    {"kidney", "Wide and flowing, with one bend the other way"},
    {"eight", "Two loops and a crossroads: look both ways"},
    {"speedway", "A flat-out triangle with room for three abreast"},
    {"harbour", "Narrow streets, square corners and a chicane"},
    {"serpent", "Esses and switchbacks that never let the wheel rest"},
    {"grand-prix", "Long straights, hard braking and every kind of corner"},
};

const int BUILTIN_TRACK_COUNT = G_N_ELEMENTS(BUILTIN_TRACKS);

bool builtin_track(const char *name, Track *track)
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

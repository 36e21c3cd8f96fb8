// `warren list`.
#include "accident/lessons.h"
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "race/track/builtin_tracks.h"

static void add(GString *text, json_t *list, const char *name, const char *about)
{
    g_string_append_printf(text, "  %-17s %s\n", name, about);
    json_array_append_new(list, json_pack("{s:s, s:s}", "name", name, "about", about));
}

bool list_run(const Options *options, GError **error)
{
    g_autoptr(GString) text = g_string_new("Tracks, for warren race:\n");
    json_t *tracks = json_array();
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++)
        add(text, tracks, BUILTIN_TRACKS[i].name, BUILTIN_TRACKS[i].blurb);
    g_string_append(text, "\nScenes, for warren accident:\n");
    json_t *scenes = json_array();
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int part = 0; part < LESSON_PARTS; part++) {
            g_autofree char *name = lesson_scene_name(lesson, part);
            add(text, scenes, name, LESSONS[lesson].parts[part]);
        }
    }
    json_t *all = json_pack("{s:o, s:o}", "tracks", tracks, "scenes", scenes);
    if (options->json)
        return output_json(all, error);
    json_decref(all);
    return output_text(text->str, error);
}
